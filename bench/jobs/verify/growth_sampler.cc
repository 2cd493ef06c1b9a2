#include "bench/jobs/verify/growth_sampler.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

// An input may hold this share of the limit of work, since it has to be made too.
constexpr std::int64_t kWorkPerItem = 100;
constexpr std::int64_t kLeastTellingSize = 8;
// What a step is taken to last, where work cannot be counted.
constexpr double kNanosecondsPerStep = 1;
// A counted call that takes this long does work that is not counted, which no limit on steps ends.
constexpr double kOverlongStepNanoseconds = 50;
constexpr double kLeastOverlongNanoseconds = 3e8;
// The clock only has to show whether a step takes ever longer.
constexpr double kRoughSampleSeconds = 2e-5;
constexpr double kFineSampleSeconds = 0.002;  // Where it must show the growth itself.

}  // namespace

// Doubles the size, or for an exponential the cost. Then, as a wrong claim or a steep one leaves
// few points, it fills the widest gaps.
Series GrowthSampler::Sample(std::size_t telling_sizes) {
  const Growth growth = plan_.approach->ClaimAlong(plan_.shape, Metric::kTime, stretch_.line)
                            .value_or(Claim())
                            .growth;
  const std::int64_t step =
      std::max(1.0, std::round(std::log(2) / (growth.LogAt(21) - growth.LogAt(20) + 1e-9)));
  for (std::int64_t size = stretch_.first; size < too_large_;
       size += growth.IsExponential() && size < 64 * step ? step : size)
    Try(size);
  while (const std::optional<std::int64_t> size = InWidestGap(telling_sizes)) Try(*size);

  Series series{.id = plan_.id()};
  for (const auto& [size, point] : points_) series.points.push_back(point);
  return series;
}

double GrowthSampler::TopWork() const {
  return points_.empty() ? 0 : points_.rbegin()->second.values.Of(Metric::kWork).value_or(kAnyWork);
}

std::optional<std::int64_t> GrowthSampler::InWidestGap(std::size_t telling_sizes) const {
  std::vector<std::int64_t> sizes;
  for (const auto& [size, point] : points_) {
    if (size >= kLeastTellingSize || points_.rbegin()->first < 4 * kLeastTellingSize)
      sizes.push_back(size);
  }
  if (sizes.size() >= telling_sizes || !fault_.empty()) return std::nullopt;
  sizes.push_back(too_large_);
  std::optional<std::int64_t> middle;
  double widest = 1;
  for (std::size_t i = 1; i < sizes.size(); ++i) {
    const double gap = static_cast<double>(sizes[i]) / sizes[i - 1];
    if (sizes[i] - sizes[i - 1] < 2 || gap < widest) continue;
    widest = gap;
    middle = std::clamp<std::int64_t>(std::llround(sizes[i - 1] * std::sqrt(gap)), sizes[i - 1] + 1,
                                      sizes[i] - 1);
  }
  return middle;
}

void GrowthSampler::Try(std::int64_t size) {
  try {
    const Point& taken = points_[size] = Measure(size);
    const std::optional<double> work = taken.values.Of(Metric::kWork);
    const bool slow =
        taken.time() > (work ? std::max(kLeastOverlongNanoseconds, *work * kOverlongStepNanoseconds)
                             : options_.max_work * kNanosecondsPerStep);
    met_overlong_call_ |= slow && work;
    if (!slow && (stretch_.is_bounded || taken.items * kWorkPerItem <= options_.max_work)) return;
    too_large_ = std::min(too_large_, size + 1);
  } catch (const CaseStopped& stop) {
    const std::string what = "at " + plan_.problem->Phrase(stretch_.line.At(size));
    if (IsFault(stop.reason()) && stop.in_generator())
      throw JobError(
          absl::StrCat(plan_.problem->name, "/", plan_.shape, ": ", what, " ", stop.what()));
    if (IsFault(stop.reason())) fault_ = what + " it " + stop.what();
    too_large_ = size;
    points_.erase(points_.lower_bound(size), points_.end());
  }
  reached_the_end_ = false;
}

Point GrowthSampler::Measure(std::int64_t size) {
  Case c{.id = {plan_.problem->name, plan_.approach->name, plan_.shape, stretch_.line.At(size)},
         .seed = options_.seed,
         .wants_phases = true};
  const Deadline deadline(kHangSeconds);
  const std::optional<WorkCount> count = harness_.CountWork(c, options_.max_work, {}, deadline);

  c.one_input = count.has_value();  // Others may be far harder than the one that was counted.
  Point point = harness_
                    .Try(c,
                         {.call_seconds = count ? kHangSeconds : 2,
                          .samples = count ? 2 : 5,
                          .sample_seconds = count ? kRoughSampleSeconds : kFineSampleSeconds,
                          .meters_memory = true},
                         deadline)
                    .reading.point;

  Values& values = point.values;
  values.Set(Metric::kTime, values.Samples(Metric::kCpuTime));
  for (const Metric metric : {Metric::kTime, Metric::kBuildTime, Metric::kQueryTime}) {
    if (count && values.Has(metric)) values.Set(metric, {std::ranges::min(values.Samples(metric))});
  }
  if (count) {
    values.Add(Metric::kWork, count->work);
    values.Add(count->phases);
    if (values.Has(Metric::kStack)) values.Set(Metric::kStack, {1.0 * count->depth_bytes});
  }
  point.at = {size};
  return point;
}

}  // namespace ladder::bench
