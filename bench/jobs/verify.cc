#include "bench/jobs/verify.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/analyze/claims.h"
#include "bench/process/calibrate.h"
#include "bench/support/errors.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// An input may hold this share of the limit of work, since it has to be made too.
constexpr std::int64_t kWorkPerItem = 100;
// A series whose claims do not all hold is tried again, with this many times the work; and once
// more, if that is undecided too and its inputs gave out long before its work.
constexpr std::int64_t kFurtherFactor = 8;
constexpr std::int64_t kLeastTellingSize = 8;
constexpr std::size_t kTellingSizes = 10;
// Only a loop that is not counted can outlast this.
constexpr double kHangSeconds = 60;
// What a step is taken to last, where work cannot be counted.
constexpr double kNanosecondsPerStep = 1;
// A counted call that takes this long does work that is not counted, which no limit on steps ends.
constexpr double kOverlongStepNanoseconds = 50;
constexpr double kLeastOverlongNanoseconds = 3e8;
// The clock only has to show whether a step takes ever longer.
constexpr double kRoughSampleSeconds = 2e-5;

// Measures one series at sizes of its own choosing.
class GrowthSampler {
 public:
  GrowthSampler(Subject& subject, const SeriesPlan& plan, const VerifyOptions& options)
      : subject_(subject), plan_(plan), options_(options), too_large_(plan.problem->max_size + 1) {}

  // Doubles the size, or for an exponential the cost. Then, as a wrong claim or a steep one leaves
  // few points, it fills the widest gaps.
  Series Sample() {
    const Growth& growth = plan_.approach->ClaimsOn(plan_.shape).at(Metric::kTime).growth;
    const std::int64_t step =
        std::max(1.0, std::round(std::log(2) / (growth.LogAt(21) - growth.LogAt(20) + 1e-9)));
    for (std::int64_t size = 1; size < too_large_;
         size += growth.IsExponential() && size < 64 * step ? step : size)
      Try(size);
    while (const std::optional<std::int64_t> size = InWidestGap()) Try(*size);

    Series series{.id = plan_.id()};
    for (const auto& [size, point] : points_) series.points.push_back(point);
    return series;
  }

  const std::string& fault() const { return fault_; }
  bool met_overlong_call() const { return met_overlong_call_; }
  double TopWork() const {
    return points_.empty() ? 0
                           : points_.rbegin()->second.values.Of(Metric::kWork).value_or(kAnyWork);
  }

 private:
  CaseId IdAt(std::int64_t size) const {
    return {plan_.problem->name, plan_.approach->name, plan_.shape, size};
  }

  std::optional<std::int64_t> InWidestGap() const {
    std::vector<std::int64_t> sizes;
    for (const auto& [size, point] : points_) {
      if (size >= kLeastTellingSize || points_.rbegin()->first < 4 * kLeastTellingSize)
        sizes.push_back(size);
    }
    if (sizes.size() >= kTellingSizes || !fault_.empty()) return std::nullopt;
    sizes.push_back(too_large_);
    std::optional<std::int64_t> middle;
    double widest = 1;
    for (std::size_t i = 1; i < sizes.size(); ++i) {
      const double gap = static_cast<double>(sizes[i]) / sizes[i - 1];
      if (sizes[i] - sizes[i - 1] < 2 || gap < widest) continue;
      widest = gap;
      middle = std::clamp<std::int64_t>(std::llround(sizes[i - 1] * std::sqrt(gap)),
                                        sizes[i - 1] + 1, sizes[i] - 1);
    }
    return middle;
  }

  void Try(std::int64_t size) {
    try {
      const Point& taken = points_[size] = Measure(size);
      const std::optional<double> work = taken.values.Of(Metric::kWork);
      const bool slow = taken.time() > (work ? std::max(kLeastOverlongNanoseconds,
                                                        *work * kOverlongStepNanoseconds)
                                             : options_.max_work * kNanosecondsPerStep);
      met_overlong_call_ |= slow && work;
      if (slow || taken.items * kWorkPerItem > options_.max_work)
        too_large_ = std::min(too_large_, size + 1);
    } catch (const CaseStopped& stop) {
      if (IsFault(stop.reason()) && stop.in_generator())
        throw JobError(absl::StrCat(plan_.problem->name, "/", plan_.shape,
                                    ": at n = ", FormatCount(size), " ", stop.what()));
      if (IsFault(stop.reason())) fault_ = "at n = " + FormatCount(size) + " it " + stop.what();
      too_large_ = size;
      points_.erase(points_.lower_bound(size), points_.end());
      session_.reset();
    }
  }

  Point Measure(std::int64_t size) {
    const Case c{.id = IdAt(size), .seed = options_.seed};
    const Deadline deadline(kHangSeconds);
    const std::optional<WorkCount> count = subject_.CountWork(c, options_.max_work, {}, deadline);

    if (!session_) session_ = subject_.Launch({.launches_per_exec = 1000});
    const Prepared prepared = session_->Prepare(c, count ? kHangSeconds : 2, deadline);
    std::vector<double> times;
    if (count) {
      const std::int64_t calls = 1 + kRoughSampleSeconds / std::max(1e-6, prepared.seconds);
      times = {std::ranges::min(session_->Time(calls, 2, deadline).cpu_ns)};
    } else {
      times = session_->Time(Calibrate(*session_, prepared, 0.002, deadline), 5, deadline).cpu_ns;
    }

    Values values = session_->MeasureMemory(deadline);
    values.Set(Metric::kTime, std::move(times));
    if (count) values.Add(Metric::kWork, count->work);
    if (count && values.Has(Metric::kStack)) values.Set(Metric::kStack, {1.0 * count->depth_bytes});
    const bool threads = !values.Has(Metric::kStack);
    return {.at = {size}, .values = std::move(values), .items = prepared.items, .threads = threads};
  }

  Subject& subject_;
  const SeriesPlan& plan_;
  const VerifyOptions& options_;
  std::unique_ptr<Session> session_;

  std::map<std::int64_t, Point> points_;
  std::int64_t too_large_;
  std::string fault_;
  bool met_overlong_call_ = false;
};

std::vector<ClaimCheck> CheckSeries(Subject& subject, const SeriesPlan& plan,
                                    const VerifyOptions& first_options) {
  const Claims& claims = plan.approach->ClaimsOn(plan.shape);
  VerifyOptions options = first_options;
  for (int round = 1;; ++round, options.max_work *= kFurtherFactor) {
    GrowthSampler sampler(subject, plan, options);
    const Series series = sampler.Sample();
    std::vector<ClaimCheck> checks;
    for (const auto& [metric, claim] : claims) checks.push_back(CheckClaim(series, metric, claim));
    if (!sampler.fault().empty()) {
      for (ClaimCheck& check : checks) {
        check.holds = false;
        check.detail = sampler.fault();
      }
      return checks;
    }
    const bool time_undecided =
        !std::ranges::find(checks, Metric::kTime, &ClaimCheck::metric)->holds;
    const bool worth_another =
        round == 1 ? std::ranges::count(checks, true, &ClaimCheck::holds) < std::ssize(checks)
                   : round == 2 && time_undecided &&
                         sampler.TopWork() * kFurtherFactor < first_options.max_work;
    // For an exponential, more work would buy few sizes.
    if (!worth_another || claims.at(Metric::kTime).growth.IsExponential() ||
        sampler.met_overlong_call() || options.max_work > kAnyWork / kFurtherFactor)
      return checks;
  }
}

}  // namespace

std::vector<ClaimCheck> Verify(Subject& subject, const std::vector<SeriesPlan>& plans,
                               const VerifyOptions& options, Progress& progress) {
  std::vector<ClaimCheck> checks;
  for (const SeriesPlan& plan : plans) {
    progress.Show(static_cast<double>(&plan - plans.data()) / plans.size(),
                  plan.problem->name + "/" + plan.approach->name);
    const std::vector<ClaimCheck> found = CheckSeries(subject, plan, options);
    checks.insert(checks.end(), found.begin(), found.end());
  }
  return checks;
}

}  // namespace ladder::bench
