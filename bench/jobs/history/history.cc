#include "bench/jobs/history/history.h"

#include <sys/utsname.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/history/conclusions.h"
#include "bench/jobs/history/commit_builds.h"
#include "bench/jobs/history/commit_range.h"
#include "bench/jobs/history/gate_probe.h"
#include "bench/jobs/history/search.h"
#include "bench/jobs/trees/git.h"
#include "bench/jobs/trees/toolchain.h"
#include "bench/process/interrupt.h"
#include "bench/results/formats/history_store.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

constexpr double kSecondsForHistoryOutput = 0.4;

Conditions ConditionsOf(const HistoryOptions& options, const Platform& machine) {
  std::vector<std::string> words;
  std::ranges::transform(options.arguments, std::back_inserter(words), ShellWord);
  Conditions conditions = {
      {"CPU", absl::StrCat(machine.num_cpus, " × ", machine.cpu, " with ", machine.vector_target)},
      {"compilers", DescribeToolchain(options.recipe.command)},
      {"build command", options.recipe.command},
      {"binary", options.recipe.binary},
      {"arguments", absl::StrJoin(words, " ")},
      {"metric", NameOf(options.compare.metric)},
      {"threshold", absl::StrCat(100 * options.compare.Threshold(), "%")},
      {"seed", absl::StrCat(options.compare.seed)},
      {"vector target", options.suite.vector_target}};
  // Only where there are any, so that a store from before these were known is still found.
  if (const SideCommands& commands = options.suite.commands; !commands.empty()) {
    conditions["commands"] = absl::StrCat(absl::StrJoin(commands.timed, "\n"), "\n--timings ",
                                          commands.timings, "\n--prepare ", commands.prepare);
  }
  for (const auto& [pattern, threshold] : options.compare.own_thresholds)
    absl::StrAppend(&conditions["threshold"], ", ", pattern.expression(), "=", 100 * threshold,
                    "%");
  return conditions;
}

std::string NameOfThisMachine() {
  utsname names{};
  uname(&names);
  return names.nodename;
}

void RequireComparison(const SpanResults& results, const CommitBuilds& builds,
                       const CaseChoice& choice) {
  if (results.empty())
    throw JobError("fewer than two of the commits can be measured. " + builds.last_failure());
  if (std::ranges::all_of(results, [](const auto& entry) { return entry.second.changes.empty(); }))
    throw JobError(choice.filter ? "no case matches --filter" : "the programs have no cases");
}

}  // namespace

HistoryOutcome MeasureHistory(const HistoryOptions& options, const Platform& machine,
                              Progress& progress) {
  const Deadline deadline(0.99 * options.budget - kSecondsForHistoryOutput);
  const Repository repository;
  HistoryOutcome outcome = {{.range = options.range,
                             .commits = CommitsOf(repository, options.range),
                             .threshold = options.compare.Threshold()}};
  History& history = outcome.history;
  const std::string origin = TryGit(repository.root(), {"remote", "get-url", "origin"}).out;
  history.commit_url = CommitUrlOf(origin.substr(0, origin.find('\n')));
  const Conditions conditions = ConditionsOf(options, machine);
  history.command = options.public_command;
  history.conditions = PublicConditions(conditions);

  const WaitLimit waits(deadline);
  HistoryStore store(options.out, conditions, NameOfThisMachine());
  CommitBuilds builds(repository, options, store, deadline, progress);
  GateProbe probe(history.commits, builds, options, store, deadline, progress);
  SpanResults results;
  const auto note_ending = [&](const std::string& why) {
    history.notes.push_back(why + " The same command goes on from here: " + history.command);
  };
  try {
    SearchHistory(history.commits.size(), history.threshold, probe, results);
    RequireComparison(results, builds, options.choice);
  } catch (const OutOfTime&) {
    note_ending("The budget ran out.");
  } catch (const Interrupted&) {
    outcome.ending = std::current_exception();
    note_ending("It was interrupted.");
  } catch (const JobError&) {
    if (std::ranges::all_of(results,
                            [](const auto& entry) { return entry.second.changes.empty(); }))
      throw;
    outcome.ending = std::current_exception();
    note_ending("An error ended it early.");
  }

  DrawConclusions(results, history);
  history.notes.insert(history.notes.end(), store.notes().begin(), store.notes().end());
  history.notes.insert(history.notes.end(), probe.notes().begin(), probe.notes().end());
  return outcome;
}

}  // namespace ladder::bench
