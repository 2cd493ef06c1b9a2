#include "bench/jobs/compare/compare.h"

#include <algorithm>
#include <queue>
#include <random>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/changes.h"
#include "bench/jobs/compare/case_comparison.h"

namespace ladder::bench {
namespace {

constexpr double kSecondsForOutput = 0.15;

void SettleCases(std::vector<CaseComparison>& compared, const Deadline& deadline,
                 Progress& progress) {
  const auto had_more = [](const CaseComparison* a, const CaseComparison* b) {
    return std::pair(a->seconds_spent(), a) > std::pair(b->seconds_spent(), b);
  };
  std::priority_queue<CaseComparison*, std::vector<CaseComparison*>, decltype(had_more)> open(
      had_more);
  for (CaseComparison& each : compared) {
    if (!each.settled()) open.push(&each);
  }
  while (!open.empty()) {
    CaseComparison& each = *open.top();
    const double settled = 1 - static_cast<double>(open.size()) / compared.size();
    progress.Show(std::max(settled, deadline.ShareUsed()),
                  absl::StrCat(open.size(), " unsure; ", each.name()));
    open.pop();
    if (each.SecondsPerStep() >= deadline.SecondsLeft()) continue;
    each.Step(deadline);
    if (!each.settled()) open.push(&each);
  }
}

std::string CacheSizes(const Platform& platform) {
  return absl::StrJoin(platform.caches, "/", [](std::string* out, const Cache& cache) {
    absl::StrAppend(out, cache.size >> 10, "K");
  });
}

// Only what both sides know is held against them.
std::vector<std::string> Differences(Side& before, Side& after) {
  const Platform a = before.platform();
  const Platform b = after.platform();
  std::vector<std::string> notes;
  const auto note = [&](const char* what, const char* fact, const std::string& old_text,
                        const std::string& new_text) {
    if (old_text.empty() || new_text.empty() || old_text == new_text) return;
    notes.push_back(absl::StrCat("The sides come from different ", what, ": ", fact, " ", old_text,
                                 " against ", new_text, "."));
  };
  const auto number = [](int value) { return value > 0 ? std::to_string(value) : ""; };
  note("machines", "host", a.host, b.host);
  note("machines", "CPU", a.cpu, b.cpu);
  note("machines", "caches", CacheSizes(a), CacheSizes(b));
  if (before.saved() || after.saved())
    note("machines", "number of CPUs", number(a.num_cpus), number(b.num_cpus));
  // The clock that a machine reports wanders by itself.
  if (before.saved() && after.saved() &&
      std::abs(a.mhz_per_cpu - b.mhz_per_cpu) > a.mhz_per_cpu / 10) {
    note("machines", "MHz", number(a.mhz_per_cpu), number(b.mhz_per_cpu));
  }
  note("builds", "compiler", a.compiler, b.compiler);
  note("builds", "flags", a.flags, b.flags);
  note("builds", "library", a.library, b.library);
  note("builds", "vector target", a.vector_target, b.vector_target);
  if (before.catalogue() && after.catalogue() &&
      a.counted_target.empty() != b.counted_target.empty()) {
    notes.emplace_back(
        "One side comes from an earlier ladder, which did not count other threads, mmap, or the C "
        "library's string functions. Where those are used, heap and work differ for that alone.");
  }
  return notes;
}

}  // namespace

Comparison Compare(const LabelledSide& before, const LabelledSide& after,
                   const std::vector<Match>& matches, const CompareOptions& options,
                   const Deadline& budget, Progress& progress) {
  const std::size_t cases = std::ranges::count_if(matches, [](const Match& match) {
    return !match.old_name.empty() && !match.new_name.empty();
  });
  // The order must owe nothing to the machine's rhythms, nor repeat from one comparison to the
  // next.
  std::random_device entropy;
  ComparisonSetup setup{.sides = {before.side.get(), after.side.get()},
                        .threshold = options.threshold,
                        .timed = options.timed,
                        .cases = cases,
                        .trial_seconds = std::max(5.0, budget.SecondsLeft() / 8),
                        .pinned_cpu = options.pinned_cpu,
                        .test = PairedTest(cases, options.threshold),
                        .random = Random(entropy(), entropy())};
  std::vector<CaseComparison> compared;
  compared.reserve(matches.size());
  for (const Match& match : matches) compared.emplace_back(match, setup);
  const bool all_saved = before.side->saved() && after.side->saved();
  SettleCases(compared,
              Deadline(all_saved ? kForever : budget.SecondsLeft() * 0.99 - kSecondsForOutput),
              progress);

  Comparison comparison{.old_label = before.label,
                        .new_label = after.label,
                        .threshold = options.threshold,
                        .strict = options.strict,
                        .paired = setup.paired(),
                        .notes = Differences(*before.side, *after.side)};
  double budget_needed = 0;

  int unreached = 0;
  for (CaseComparison& each : compared) {
    double seconds = each.seconds_spent();
    for (Change& change : each.Changes()) {
      change.allowed = std::ranges::any_of(
          options.allow, [&](const Pattern& pattern) { return pattern.Matches(change.name); });
      if (change.seconds_to_settle)
        comparison.budget_to_settle = seconds = *change.seconds_to_settle;
      unreached += change.verdict == Verdict::kUnsure && !change.old_value ? 1 : 0;
      comparison.changes.push_back(std::move(change));
    }
    budget_needed += seconds;
  }
  if (comparison.budget_to_settle)
    comparison.budget_to_settle = budget_needed * cases / std::max<double>(1, cases - unreached);
  if (options.timed && !comparison.paired) {
    comparison.notes.push_back(absl::StrFormat(
        "Saved times cannot be paired, so these verdicts are cautious: each interval allows for "
        "%.0f%% of drift between runs. Compare two builds to see smaller changes.",
        100 * kDriftBetweenRuns));
  }
  SortWorstFirst(comparison.changes);
  return comparison;
}

}  // namespace ladder::bench
