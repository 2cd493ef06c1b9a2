#include "bench/jobs/worst/trials.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/str_cat.h>

#include "bench/measure/solver_pool.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "ladder/values.h"

namespace ladder::bench::worst {
namespace {

// What sending an input to a worker costs, in steps.
constexpr double kStepsPerRequest = 40'000;
constexpr double kStepsPerItem = 60;

// A call hangs if a neighbour takes under this part of the limit, and it takes over so many times
// the limit. No class but the steepest grows so much in one step.
constexpr std::int64_t kJumpFactor = 25;
constexpr int kMostFailures = 30;

}  // namespace

std::optional<Score> Trials::Count(const Specimen& specimen, const SizeBounds& bounds,
                                   std::int64_t limit) {
  const Deadline deadline(3 + 1e-8 * limit);
  const absl::Cleanup look_at_clock = [&] { was_blocked_ = deadline.Passed(); };
  effort_ += kStepsPerRequest + limit;
  const std::optional<Score> score = scorer_.Count(specimen, bounds, limit, deadline.SecondsLeft());
  const std::int64_t bulk = CountValues(specimen.flat) + std::ssize(specimen.text);
  effort_ += kStepsPerItem * bulk + (score ? score->work : 0) - limit;
  return score;
}

Specimen Trials::Generate(std::size_t shape, std::int64_t size, std::uint64_t sample) {
  const std::string& name = options_.shapes[shape];
  Arguments at = stretch_.line.At(size);
  at.resize(plan_.problem->ParametersOn(name), size);
  try {
    return scorer_.Generate(name, at, options_.counting.seed + sample);
  } catch (const CaseStopped& stop) {
    if (!IsFault(stop.reason())) throw;
    throw JobError(absl::StrCat(plan_.problem->name, "/", name, ": at ", plan_.problem->Phrase(at),
                                " ", stop.what()));
  }
}

std::optional<Level> Trials::Open(std::int64_t size, const Level* below) {
  constexpr std::int64_t kMostSamples = 8;
  constexpr std::int64_t kSampledItems = 1024;
  Level level = {.material = {.size = size,
                              .parts = scorer_.parts(),
                              .domains = {scorer_.parts().begin(), scorer_.parts().end()},
                              .has_parameters = plan_.problem->parameters.size() > 1}};
  if (below) level.material.domains = below->material.domains;
  std::vector<Specimen> samples;
  try {
    for (std::size_t i = 0; i < options_.shapes.size(); ++i)
      level.shapes.push_back(Generate(i, size, 0));
    samples = {level.shapes[0]};
    while (std::ssize(samples) < std::min(kMostSamples, kSampledItems / size))
      samples.push_back(Generate(0, size, samples.size()));
  } catch (const CaseStopped&) {
    overrun_ = {.size = size};
    return std::nullopt;
  }
  for (const Specimen& shape : level.shapes) {
    level.material.shapes.push_back(shape.flat);
    level.material.Learn(shape.flat);
  }
  for (const Specimen& sample : samples) level.material.Learn(sample.flat);

  // A shape may make a size other than the one that it is asked for.
  level.bounds = {.least = size / 2 + 1, .most = stretch_.line.At(size)};
  level.bounds.most.resize(plan_.problem->parameters.size(), 1);
  const InputRecipe plain = {.parts = std::vector<PartRecipe>(scorer_.parts().size())};
  std::vector<double> values;
  for (const Specimen& sample : samples) {
    const SizeBounds bounds = std::exchange(level.bounds, {});
    const std::optional<Score> score = Try(sample, &plain, level);
    level.bounds = bounds;
    if (overrun_ && overrun_->size <= size) return std::nullopt;
    if (!score) continue;
    values.push_back(score->value);
    level.bounds.least = std::min(level.bounds.least, score->size[0]);
    std::ranges::transform(bounds.most, score->size, level.bounds.most.begin(), std::ranges::max);
  }
  // An approach may decline the small sizes, too.
  if (values.empty() && below && !below->elites.empty()) {
    overrun_ = {.size = size};
    return std::nullopt;
  }
  for (const double value : values) level.usual += value / values.size();
  return level;
}

Specimen Trials::SpecimenOf(const InputRecipe& recipe, const Level& level) const {
  if (recipe.Complexity() == 0) return level.shapes[recipe.shape];
  return {.flat = Make(recipe, level.material)};
}

std::optional<Score> Trials::Try(const Specimen& specimen, const InputRecipe* recipe,
                                 Level& level) {
  ++tries_;
  ++level.tries;
  // The first stop may be due to what earlier calls have left behind.
  for (std::optional<StopReason> first;;) {
    try {
      const std::optional<Score> score = Count(specimen, level.bounds, options_.counting.max_work);
      refused_ += !score;
      if (first == StopReason::kCrash) {
        ++unrepeated_crashes_;
        ++failures_;
      }
      std::int64_t& most = most_work_[level.material.size];
      if (score) most = std::max(most, score->work);
      return score;
    } catch (const CaseStopped& stop) {
      if (!std::exchange(first, stop.reason()) && stop.reason() != StopReason::kTime) continue;
      if (!scorer_.TextOf(specimen)) {
        ++failures_;  // It is the problem's own code that cannot take it.
      } else if (IsFaultToStop(specimen, recipe, level, stop)) {
        const bool is_unusual = level.material.IsUnusual(specimen.flat);
        takes_unusual_ &= !is_unusual;
        failures_ += was_blocked_ && !is_unusual ? kMostFailures : 1;
      } else {
        overrun_ = {level.material.size, specimen, stop.reason(), stop.what()};
      }
      return std::nullopt;
    }
  }
}

bool Trials::IsFaultToStop(const Specimen& specimen, const InputRecipe* recipe, const Level& level,
                           const CaseStopped& stop) {
  const bool is_unusual = level.material.IsUnusual(specimen.flat);
  if (IsFault(stop.reason())) {
    faults_.Record(specimen, is_unusual, stop);
    return true;
  }
  const std::int64_t limit = options_.counting.max_work;
  const std::int64_t patience = std::min(limit, kAnyWork / kJumpFactor) * kJumpFactor;
  const Arguments size = stretch_.line.At(level.material.size);
  if (plan_.approach->WorstSteps(size) > limit) return false;
  for (const auto& [at, work] : most_work_) {
    if (at <= level.material.size && work > limit / kJumpFactor) return false;
  }
  if (faults_.Has(StopReason::kTime) || faults_.Has(StopReason::kStack) ||
      faults_.Has(StopReason::kMemory))
    return true;

  const std::optional<Specimen> failing =
      recipe && !was_blocked_ ? SmallestAfterJump(*recipe, specimen, level) : specimen;
  const std::optional<TextInput> text = failing ? scorer_.TextOf(*failing) : std::nullopt;
  // So much work may be no more than quadratic.
  if (!text || 20.0 * text->size[0] * text->size[0] > patience) return false;
  try {
    Count(*failing, {}, was_blocked_ ? limit : patience);
    return false;
  } catch (const CaseStopped& again) {
    faults_.Record(*failing, is_unusual, again);
    return true;
  }
}

// Halves its way to the size at which the recipe first passes the limit. Empty if its cost comes
// near the limit before that.
std::optional<Specimen> Trials::SmallestAfterJump(const InputRecipe& recipe, Specimen failing,
                                                  const Level& level) {
  const std::int64_t limit = options_.counting.max_work;
  Level smaller = {.material = level.material, .shapes = level.shapes};
  for (std::int64_t passes = stretch_.first - 1, fails = level.material.size; fails - passes > 1;) {
    const std::int64_t size = smaller.material.size = std::midpoint(passes, fails);
    smaller.shapes[recipe.shape] = Generate(recipe.shape, size, 0);
    smaller.material.shapes[recipe.shape] = smaller.shapes[recipe.shape].flat;
    Specimen specimen = SpecimenOf(recipe, smaller);
    try {
      if (Count(specimen, {}, limit).value_or(Score()).work > limit / kJumpFactor)
        return std::nullopt;
      passes = size;
    } catch (const CaseStopped&) {
      fails = size;
      failing = std::move(specimen);
    }
  }
  return failing;
}

void Trials::Skip(Level& level) {
  ++tries_;
  ++level.tries;
}

Specimen Trials::Mutate(const Specimen& specimen, std::uint64_t seed) {
  effort_ += kStepsPerRequest + kStepsPerItem * specimen.text.size();
  try {
    return scorer_.Mutate(specimen, seed);
  } catch (const CaseStopped& stop) {
    throw JobError(
        absl::StrCat("problem \"", plan_.problem->name, "\": its .mutate ", stop.what()));
  }
}

void Trials::CrossCheck(const Specimen& specimen, const Level& level) {
  const bool is_unusual = level.material.IsUnusual(specimen.flat);
  if (faults_.CrossCheck(specimen, is_unusual) && is_unusual) takes_unusual_ = false;
  const Score& costliest = level.Best().score;
  // It is made into text, and read and solved twice.
  effort_ += 4 * (kStepsPerRequest + 2 * kStepsPerItem * costliest.items) + costliest.work;
}

bool Trials::HasFailedTooOften() const { return failures_ >= kMostFailures; }

}  // namespace ladder::bench::worst
