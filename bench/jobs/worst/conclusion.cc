#include "bench/jobs/worst/conclusion.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/worst/judge.h"
#include "bench/analyze/worst/name_pattern.h"
#include "bench/results/protocol.h"
#include "bench/support/clock.h"
#include "bench/support/units.h"

namespace ladder::bench::worst {
namespace {

// In a probe of its own, where no earlier call can have helped it or hindered it. With the input
// comes the value to be fitted, which for the stack is the counted depth.
std::optional<std::pair<WorstInput, double>> CountAfresh(const EndedSearch& search,
                                                         const Candidate& candidate) {
  const std::optional<TextInput> text = search.scorer.TextOf(candidate.specimen);
  if (!text) return std::nullopt;
  const Case c = {.id = {search.plan.problem->name, search.plan.approach->name, "", text->size},
                  .input = std::make_shared<TextInput>(*text),
                  .one_input = true};
  const Deadline deadline(kHangSeconds);
  try {
    const std::optional<WorkCount> count =
        search.harness.CountWork(c, 2 * search.options.counting.max_work, {}, deadline);
    WorstInput input = {.size = text->size, .text = text->text};
    if (search.options.metric == Metric::kWork) {
      input.value = count->work;
    } else {
      const TrialPlan plan = {.call_seconds = kHangSeconds, .meters_memory = true};
      input.value =
          search.harness.Try(c, plan, deadline).reading.point.values.Of(search.options.metric);
    }
    if (!input.value) return std::nullopt;
    const double fitted =
        search.options.metric == Metric::kStack ? count->depth_bytes : *input.value;
    return std::pair(std::move(input), fitted);
  } catch (const CaseStopped& stop) {
    if (IsFault(stop.reason())) search.faults.Record(candidate.specimen, false, stop);
    return std::nullopt;
  }
}

std::string NameOfPattern(const EndedSearch& search, const Level& level) {
  const InputRecipe& recipe = level.elites[0].recipe;
  if (&level.Best() == &level.patterned && recipe.Complexity() == 0)
    return "the shape " + search.options.shapes[recipe.shape];
  const FlatValue& input = level.Best().specimen.flat;
  std::string name = NamePattern(input, search.scorer.parts());
  if (level.material.IsUnusual(input))
    name += std::string(name.empty() ? "" : ", with ") + "values or lengths that no shape makes";
  return name;
}

// The limit that the metric's own growth runs into.
std::pair<StopReason, double> LimitOf(const WorstOptions& options) {
  if (options.metric == Metric::kHeap) return {StopReason::kMemory, MemoryLimits().memory_bytes};
  if (options.metric == Metric::kStack) return {StopReason::kStack, MemoryLimits().stack_bytes};
  return {StopReason::kTime, options.counting.max_work};
}

// An input past a limit has no value to be fitted, but it must not be passed over.
void LookAtOverrun(const EndedSearch& search, WorstCase& found, const std::optional<Claim>& claim,
                   const Level& top) {
  constexpr double kFarSooner = 4;
  const std::optional<Trials::Overrun>& overrun = search.trials.overrun();
  if (!overrun || !overrun->reason || found.worst.holds == false) return;
  const std::optional<TextInput> text = search.scorer.TextOf(overrun->specimen);
  if (!text) return;
  const std::string what = absl::StrCat("on an input at ", search.plan.problem->Phrase(text->size),
                                        " it ", overrun->detail);
  const auto [reason, limit] = LimitOf(search.options);
  if (overrun->reason != reason) {
    if (overrun->reason != StopReason::kTime)
      found.notes.push_back("The sizes end early: " + what + ".");
    return;
  }
  const std::optional<Growth> growth = claim ? claim->growth : found.worst.fit.growth;
  if (!growth) return;
  const double foretold = top.Best().score.value *
                          std::exp(growth->LogAt(overrun->size) - growth->LogAt(top.material.size));
  if (kFarSooner * foretold > limit) return;
  found.outlier = {.size = text->size, .text = text->text};
  found.worst.holds.reset();
  found.worst.doubt =
      absl::StrCat(what, ", where the smaller ones foretold ",
                   FormatValue(std::round(foretold), UnitOf(search.options.metric)));
}

void AddFaults(const EndedSearch& search, WorstCase& found) {
  found.findings = search.faults.findings();
  found.compared = search.faults.compared();
  if (found.worst.holds == true && (!found.findings.empty() || search.trials.HasFailedTooOften())) {
    found.worst.holds.reset();
    found.worst.doubt = "the inputs on which it fails have no cost to be judged by";
  }
  std::ranges::copy(search.faults.Notes(), std::back_inserter(found.notes));
  if (search.trials.unrepeated_crashes() > 0) {
    found.notes.push_back(
        "It crashed after earlier calls, on inputs that it takes when asked afresh. It may keep "
        "state or write out of bounds: try a build with sanitizers.");
  }
  if (search.trials.HasFailedTooOften())
    found.notes.emplace_back("The search ended early, since so many calls failed.");
  if (4 * search.trials.refused() > 3 * search.trials.tries()) {
    found.notes.emplace_back(
        "Most of the inputs that were made were not valid. A .mutate that keeps to the "
        "problem's rules would search better.");
  }
}

}  // namespace

void Conclude(const EndedSearch& search, const std::optional<Claim>& claim, WorstCase& found) {
  std::vector<SearchedSize> sizes;
  std::vector<const Level*> levels;
  for (const auto& [size, level] : search.levels) {
    if (level.elites.empty()) continue;
    auto best = CountAfresh(search, level.Best());
    const auto patterned =
        &level.Best() == &level.patterned ? best : CountAfresh(search, level.patterned);
    if (!best || !patterned) continue;
    if (patterned->second > best->second) best = patterned;
    const std::int64_t reached = best->first.size[0];
    if (reached < 1 || (!sizes.empty() && reached <= sizes.back().size)) continue;
    sizes.push_back({1.0 * reached, level.usual, patterned->second, best->second, level.tries,
                     level.TriesToFind()});
    levels.push_back(&level);
    found.inputs.push_back(best->first);
    found.inputs.back().gain = GainOver(level.usual, best->second);
  }
  found.worst = JudgeWorst(sizes, search.options.metric, found.usual, claim);
  if (found.worst.fell_behind) {
    found.notes.push_back(absl::StrCat("Nothing that keeps up this growth was found at ",
                                       found.parameter, " = ",
                                       FormatCount(found.inputs[found.worst.sizes].size[0]),
                                       " or beyond, where each try takes longer."));
  }
  found.inputs.resize(found.worst.sizes);
  levels.resize(found.worst.sizes);
  for (const Level* level : levels) {
    if (found.interrupted_by == 0) search.trials.CrossCheck(level->Best().specimen, *level);
  }
  if (!levels.empty()) {
    found.pattern = NameOfPattern(search, *levels.back());
    LookAtOverrun(search, found, claim, *levels.back());
  }
  AddFaults(search, found);
}

}  // namespace ladder::bench::worst
