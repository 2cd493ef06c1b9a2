#include "bench/harness/benchmark/count_program.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bench/harness/valgrind.h"
#include "bench/process/child.h"
#include "bench/results/formats/run_log.h"
#include "bench/support/descriptor.h"

namespace ladder::bench {
namespace {

constexpr double kUnreachedSeconds = 1e7;
constexpr const char* kNoLog = "it does not pass on the library's log (--v=3)";

Program CountingCommand(const CommandWords& words, const BatchPlan& plan, int repetitions,
                        const Descriptor& dumps) {
  std::vector<std::string> names;
  names.reserve(plan.cases.size());
  for (const Case& c : plan.cases) names.push_back(c.Name());
  // Under valgrind, its table costs less to write than its JSON.
  Program command = CommandFor(words,
                               {.names = names,
                                .min_seconds = plan.run_seconds.value_or(kUnreachedSeconds),
                                .repetitions = repetitions,
                                .padding = plan.layout},
                               {"--v=3", "--benchmark_format=console"});
  // Not /dev/stderr: each child opens the path afresh, and would empty a file that it was sent to.
  const std::vector<std::string> valgrind = ValgrindCommand(dumps.Path(), plan.counted);
  command.argv.insert(command.argv.begin(), valgrind.begin(), valgrind.end());
  command.fixed_addresses = true;  // Or newer versions would start again, to have that.
  return command;
}

// The latest run is known in full only once the library has said what it will do next.
bool HasEnough(const RunLog& log, const BatchPlan& plan) {
  return !plan.run_seconds && !log.runs().empty() && log.knows_iterations() &&
         AreEnough(log.runs().begin()->second);
}

// A case may be left with a single run, which is too few.
CountedCases CountOnce(const CommandWords& words, const BatchPlan& plan, int repetitions,
                       const Deadline& deadline) {
  const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
  Collected errors(std::string::npos);
  Child child(CountingCommand(words, plan, repetitions, errors.ours),
              {{STDOUT_FILENO, nowhere.get()}, {STDERR_FILENO, errors.theirs.get()}});
  errors.theirs = Descriptor();

  RunLog log;
  while (!HasEnough(log, plan) && !deadline.Passed()) {
    const bool had_ended = child.HasEnded();
    if (!Collect({&errors}, deadline) && had_ended) break;
    std::string_view text = errors.text;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos && !HasEnough(log, plan);
         end = text.find('\n')) {
      log.Read(text.substr(0, end));
      text.remove_prefix(end + 1);
    }
    errors.text.erase(0, errors.text.size() - text.size());
    if (log.ShowsNoClock()) return {.trouble = kNoClockFunctions};
    if (log.IsHidden()) return {.trouble = kNoLog};
  }
  const bool was_stopped = HasEnough(log, plan) || deadline.Passed();
  const ExitStatus status = child.Finish();

  CountedCases counted;
  const bool latest_is_whole = HasEnough(log, plan) || (!was_stopped && status.ok());
  for (const auto& [name, runs] : log.runs()) {
    if (runs.back().stretches > 0 && (name != log.latest() || latest_is_whole))
      counted.runs[name] = runs;
  }
  if (was_stopped) return counted;
  const std::string why =
      status.ok() ? kNoLog : WhyValgrindFailed(EndingOf(status, log.chatter()), log.chatter());
  if (log.latest().empty()) return {.trouble = why};
  if (!status.ok()) {
    counted.troubles[log.latest()] = why;
  } else if (counted.runs.empty() && !plan.run_seconds) {
    counted.troubles[plan.cases.front().Name()] = "under valgrind it does not run its loop";
  }
  return counted;
}

}  // namespace

// A case has one run if it sets its own iterations, or if its first is slow and the library is too
// old to warm it up. A second repetition mends that, but is dear over many cases.
CountedCases CountProgram(const CommandWords& words, const BatchPlan& plan,
                          const Deadline& deadline) {
  if (!IsInstalled("valgrind")) return {.trouble = kNoValgrind};
  CountedCases counted = CountOnce(words, plan, plan.run_seconds ? 1 : 2, deadline);
  const auto is_short = [](const auto& entry) { return entry.second.size() < 2; };
  BatchPlan again = plan;
  again.cases.clear();
  for (const auto& entry : counted.runs) {
    if (is_short(entry)) again.cases.push_back({{"", entry.first, ""}});
  }
  if (plan.run_seconds && !again.cases.empty()) {
    CountedCases twice = CountOnce(words, again, 2, deadline);
    for (auto& [name, runs] : twice.runs) counted.runs[name] = std::move(runs);
  }
  std::erase_if(counted.runs, is_short);
  return counted;
}

}  // namespace ladder::bench
