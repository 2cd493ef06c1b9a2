#include "bench/jobs/run/run.h"

#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <iterator>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/cli/programs.h"
#include "bench/cli/run_benchmark.h"
#include "bench/cli/run_commands.h"
#include "bench/cli/subject.h"
#include "bench/harness/benchmark/benchmark_harness.h"
#include "bench/harness/harness.h"
#include "bench/harness/programs/problem_commands.h"
#include "bench/jobs/outside/check_programs.h"
#include "bench/jobs/pattern.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/publish.h"
#include "bench/jobs/selection.h"
#include "bench/measure/cpu_gauge.h"
#include "bench/process/child.h"
#include "bench/process/interrupt.h"
#include "bench/report/document/terminal.h"
#include "bench/report/text/findings.h"
#include "bench/report/text/table.h"
#include "bench/results/catalogue.h"
#include "bench/results/finding.h"
#include "bench/results/formats/journal.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/folder.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

constexpr double kQuickSeconds = 15;
constexpr double kSecondsForASeries = 2;  // With several parameters, it has two lines and a map.
constexpr double kSecondsForACase = 0.4;
constexpr int kMaxRepetitions = 10'000;

int ParseRepetitions(const std::string& text) {
  const std::int64_t count = ParseCount(text, 1);
  if (count > kMaxRepetitions) throw UsageError("the most is " + std::to_string(kMaxRepetitions));
  return static_cast<int>(count);
}

Shard ParseShard(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) throw UsageError("write it as K/N, such as 2/4");
  const Shard shard{ParseSize(text.substr(0, slash)), ParseSize(text.substr(slash + 1))};
  if (shard.index > shard.count) throw UsageError("in K/N, K goes from 1 to N");
  return shard;
}

// The same flags, which also note in `given` what they take.
std::vector<Flag> NotedIn(GivenFlags& given, std::vector<Flag> flags) {
  for (Flag& flag : flags) {
    flag.take = [&given, name = flag.name, take = flag.take](const std::string& text) {
      take(text);
      given.emplace_back(name, text);
    };
  }
  return flags;
}

// What is typed now wins.
void TakeAgain(const GivenFlags& earlier, GivenFlags& given, std::vector<Flag> flags) {
  for (const Flag& flag : NotedIn(given, std::move(flags))) {
    if (std::ranges::count(given, flag.name, &GivenFlags::value_type::first) > 0) continue;
    for (const auto& [name, value] : earlier) {
      if (name == flag.name) flag.take(value);
    }
  }
}

class RunCommand final : public Command {
 public:
  Help Describe() const override {
    return {"run",
            "Measure problems, a source file, a Google Benchmark program or commands, and draw the "
            "results",
            "run stone-game-iii --shape all --budget 1m"};
  }

  std::vector<Flag> Flags() override {
    std::vector<Flag> flags =
        Joined(NotedIn(given_.commands, CommandFlags()), NotedIn(given_.settings, SettingFlags()));
    flags.insert(
        flags.end(),
        {{"--filter", "REGEX", "Of a Google Benchmark program: only the cases whose names match",
          [this](const std::string& text) { filter_.emplace(text); }},
         PrepareFlag(prepare_),
         Switch("--resume", "Go on with the unfinished run in --out, with its flags", resume_),
         Switch("--details",
                "Print every table, and not only what to pick (default: if problems are named)",
                details_),
         OutFlag(out_),
         JsonFlag(json_)});
    return flags;
  }

  int Run(const Environment& environment) override {
    if (NamesAProgram(environment.suite)) return RunOnProgram();
    if (RacesCommands(environment.suite))
      return RunOnCommands(environment.suite.Describe().platform);
    if (!prepare_.empty())
      throw UsageError("--prepare is for commands that race with no problem and no generator");
    Progress progress;
    const std::optional<UnfinishedRun> unfinished = Journal::Load(out_);
    if (resume_ && unfinished) {
      TakeAgain(unfinished->flags.settings, given_.settings, SettingFlags());
      TakeAgain(unfinished->flags.commands, given_.commands, CommandFlags());
      options_.unfinished = &*unfinished;
    } else if (resume_ && std::filesystem::exists(out_ / "results.json")) {
      const Results finished = LoadResults(out_ / "results.json");
      progress.Note("The run in " + out_.string() + " is finished, so it is left as it is.");
      return Present(finished);
    } else if (resume_) {
      progress.Note("There is no run in " + out_.string() + ", so this one starts afresh.");
    }
    // With no sources, "--" may stand between the names of problems.
    if (!subject_.HasSources())
      std::ranges::copy(std::exchange(subject_.order.flags, {}),
                        std::back_inserter(options_.selection.problems));
    if (programs_.HasGenerator()) Programs::RequireNoSources(subject_);
    Harness& suite = subject_.Open(environment.suite, options_.selection.problems);
    if (!subject_.builds.empty() && !subject_.builds[0].is_suite)
      return RunOnBenchmark(suite, subject_.order.files[0], {});
    Validate(suite.Describe().catalogue);
    for (const SourceBuild& build : subject_.builds) options_.built += build.executable.filename();
    OutFolder out(out_, {"results.json", "results.csv", "index.html"});
    const Deadline budget(BudgetSeconds(suite.Describe()));
    const WaitLimit waits(budget);
    Harness& harness = programs_.HasGenerator()
                           ? UseGenerator(environment.suite, budget, out, progress)
                           : programs_.AddedTo(suite, options_.selection.problems);
    if (std::vector<std::string>& chosen = options_.selection.approaches; !chosen.empty())
      std::ranges::move(programs_.Names(), std::back_inserter(chosen));
    options_.budget_seconds = std::max(0.0, budget.SecondsLeft());
    Journal journal(out_, given_);
    options_.journal = &journal;
    const std::optional<int> pinned = options_.launch.pinned_cpu;
    options_.gauge = CpuGauge(pinned ? std::vector{*pinned} : AllowedCpus());

    const RunOutcome outcome = CheckAndMeasure(harness, options_, progress);
    const Results& results = outcome.results;
    progress.Clear();

    // Saved before anything is printed, since a closed pipe ends the process. A run that measured
    // nothing leaves earlier results alone.
    if (results.CountPoints() > 0) {
      Files files = ReportFiles(results);
      files["results.json"] = WriteResults(results);
      out.Replace(files, "report");
      if (outcome.interrupted_by == 0) journal.Remove();
    }
    for (const CheckReport& check : outcome.checks) {
      (json_ ? std::cerr : std::cout) << RenderFindings(
          check, programs_.HasGenerator()
                     ? programs_.InvocationOf(environment.program)
                     : Invocation{environment.program, "--seed " + std::to_string(options_.seed),
                                  programs_.ForShell() + subject_.ForShell()});
    }
    const int code = Present(results);
    if (results.CountPoints() > 0) progress.Note("Open " + (out_ / "index.html").string());

    if (outcome.interrupted_by != 0) {
      progress.Note("Interrupted. `run --resume` goes on from here.");
      throw Interrupted(outcome.interrupted_by);
    }
    if (code == kAllWell && results.CountPoints() == 0)
      throw JobError("nothing could be measured within the budget and the limits");
    return code;
  }

 private:
  // A file is raced for a quick answer, so it gets as much as its series need and no more.
  double BudgetSeconds(const Description& description) const {
    const double most = quick_ ? kQuickSeconds : options_.budget_seconds;
    if (budget_ || subject_.order.files.empty() || !options_.sizes.empty() || options_.input)
      return budget_.value_or(most);
    double seconds = kSecondsForACase * description.names.size();
    if (!description.catalogue.empty()) {
      for (const SeriesPlan& plan : SelectSeries(description.catalogue, options_.selection))
        seconds += kSecondsForASeries * (plan.problem->parameters.size() > 1 ? 3 : 1);
    }
    return std::clamp(seconds, 3 * kSecondsForASeries, most);
  }

  bool NamesAProgram(Harness& suite) const {
    const std::vector<std::string>& names = options_.selection.problems;
    return !subject_.HasSources() && names.size() == 1 &&
           !FindNamed(suite.Describe().catalogue, names[0]) &&
           (names[0].find('/') != std::string::npos || std::filesystem::is_regular_file(names[0]));
  }

  // In a suite of one problem they join that, unless they take a size.
  bool RacesCommands(Harness& suite) const {
    const std::vector<OutsideProgram>& programs = programs_.commands().programs;
    const auto has_size = [](const OutsideProgram& each) {
      return absl::StrContains(each.command, "{size}");
    };
    return !programs.empty() && !programs_.HasGenerator() && options_.selection.problems.empty() &&
           !resume_ && !subject_.HasSources() &&
           (suite.Describe().catalogue.size() != 1 || std::ranges::any_of(programs, has_size));
  }

  // `others` are the flags that suit `what`, beside those that suit anything.
  void RequireSuitedFlags(std::set<std::string> others, const std::string& what) const {
    others.insert({"--budget", "--quick", "--repetitions", "--time-limit", "--pin"});
    for (const GivenFlags* flags : {&given_.settings, &given_.commands}) {
      for (const auto& [flag, value] : *flags) {
        if (!others.contains(flag))
          throw UsageError(
              absl::StrCat(flag, " is not for ", what, "; --filter chooses its cases"));
      }
    }
    if (resume_) throw UsageError("--resume is not for " + what);
  }

  BenchmarkRun PlainRun(const std::string& name, const Description& description) const {
    return {name,
            {filter_, options_.repetitions, options_.call_seconds, options_.launch.pinned_cpu},
            BudgetSeconds(description),
            out_,
            json_};
  }

  int RunOnCommands(const Platform& machine) {
    RequireSuitedFlags({"--program", "--input", "--sizes", "--max-size"}, "a race of commands");
    programs_.BuildSources();
    return RunCommands({programs_.commands().programs, prepare_, options_.input, options_.sizes,
                        options_.max_size},
                       PlainRun("commands", {}), machine);
  }

  int RunOnProgram() const {
    const std::string& name = options_.selection.problems[0];
    if (!std::filesystem::is_regular_file(name))
      throw UsageError("there is no problem or program \"" + OneLine(name, 200) + '"');
    if (access(name.c_str(), X_OK) != 0) {
      throw UsageError(name +
                       " may not be run. If it is a program, try chmod +x; if it holds "
                       "timings, `report` draws them");
    }
    BenchmarkHarness program(std::filesystem::absolute(name), subject_.order.flags);
    return RunOnBenchmark(program, name, subject_.order.flags);
  }

  int RunOnBenchmark(Harness& program, const std::filesystem::path& name,
                     const std::vector<std::string>& arguments) const {
    RequireSuitedFlags({"PROBLEM", "FILE.cc", "--compiler", "--"}, "a Google Benchmark program");
    BenchmarkRun run =
        PlainRun(name.filename(), subject_.HasSources() ? program.Describe() : Description());
    run.options.arguments = arguments;
    return RunBenchmark(program, run);
  }

  Harness& UseGenerator(Harness& suite, const Deadline& budget, OutFolder& out,
                        Progress& progress) {
    programs_.AsProblem(options_.selection.problems, /*alone=*/true);
    if (options_.input)
      throw UsageError("--input takes the place of --generator, and needs the name of a problem");
    const ProgramsCheck usual;
    if (std::ranges::count(given_.settings, "--max-size", &GivenFlags::value_type::first) == 0)
      options_.max_size = usual.max_size;
    const std::int64_t least = programs_.LeastSize(budget);
    options_.check = [this, least, &out, &progress](const Deadline& deadline) {
      // Each measured case is checked too, so the large sizes can wait.
      return programs_.Check(
          {.seed = options_.seed,
           .least_size = least,
           .max_size = 100,
           .most_inputs = 100,
           .deadline = deadline},
          [&]() -> OutFolder& { return out; }, progress);
    };
    return programs_.Alone(least, suite.Describe().platform);
  }

  // Returns the exit code.
  int Present(const Results& results) const {
    const bool is_brief =
        !details_ && options_.selection.problems.empty() && results.catalogue.size() > 1;
    std::cout << (json_ ? WriteResults(results)
                        : ForTerminal(is_brief ? BriefDocument(results) : ResultsDocument(results)))
              << std::flush;
    return results.CountFaults() > 0 ? kFinding : kAllWell;
  }

  std::vector<Flag> CommandFlags() {
    std::vector<Flag> sources = subject_.SourceFlags();
    sources.back().help += ", or to a Google Benchmark program";
    return Joined(Joined(sources, {programs_.AsFlag()}), programs_.ProblemFlags());
  }

  std::vector<Flag> SettingFlags() {
    MemoryLimits& limits = options_.launch.limits;

    return {ProblemsFlag(options_.selection.problems),
            ListFlag("--approach", "A,...", "Only these approaches",
                     Append(options_.selection.approaches)),
            ListFlag("--shape", "S,...|all", "These shapes (default: each problem's first)",
                     Append(options_.selection.shapes)),
            SizesFlag(options_.sizes,
                      "These sizes, such as 1e6 or 100x5000 (default: climb until a limit is met)"),
            {"--input", "FILE", "Race one problem's approaches, or the commands, on this input",
             Store(options_.input)},
            {"--budget", "TIME",
             "The most that the command may take (default: 180s; for a file, 2s a series)",
             Store(budget_, ParseSeconds)},
            Switch("--quick", "A first look: a budget of 15s", quick_),
            {"--repetitions", "N",
             "Keep N samples of each case, from up to 4N rounds (default: 3, from 96)",
             Store(options_.repetitions, ParseRepetitions)},
            {"--time-limit", "TIME", "For one call (default: 1s, or less on a short budget)",
             Store(options_.call_seconds, ParseSeconds)},
            {"--memory-limit", "BYTES",
             "For one case, its inputs included (default: 1GiB, or half of all there is)",
             Store(limits.memory_bytes, ParseBytes)},
            {"--stack-limit", "BYTES", "For one call (default: 256MiB)",
             Store(limits.stack_bytes, ParseBytes)},
            {"--max-size", "N", "Where a climb ends if it meets no limit (default: 1e7)",
             Store(options_.max_size, ParseSize)},
            VectorTargetFlag(subject_.vector_target),
            PinFlag(options_.launch.pinned_cpu),
            {"--shard", "K/N", "Take the Kth of N shares of the charts",
             Store(options_.selection.shard, ParseShard)},
            SeedFlag(options_.seed)};
  }

  void Validate(const Catalogue& catalogue) const {
    constexpr std::int64_t kLeastStack = 64 << 10;
    if (filter_)
      throw UsageError(
          "--filter is for a Google Benchmark program; here, use --approach and --shape");
    if (options_.launch.limits.stack_bytes < kLeastStack)
      throw UsageError("--stack-limit: the least is 64KiB");
    if (!options_.input || programs_.HasGenerator()) return;
    if (SelectProblems(catalogue, options_.selection.problems).size() != 1)
      throw UsageError("--input needs the name of one problem");
    if (!options_.sizes.empty() || !options_.selection.shapes.empty())
      throw UsageError("--input takes the place of --sizes and --shape");
  }

  RunOptions options_;
  Subject subject_;
  Programs programs_;
  std::optional<Pattern> filter_;
  RunFlags given_;
  std::string prepare_;
  bool resume_ = false;
  std::optional<double> budget_;
  bool quick_ = false;
  bool details_ = false;
  std::filesystem::path out_ = "out";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewRunCommand() { return std::make_unique<RunCommand>(); }

}  // namespace ladder::bench
