#include "bench/jobs/check/check.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/cli/programs.h"
#include "bench/cli/subject.h"
#include "bench/harness/harness.h"
#include "bench/harness/programs/problem_commands.h"
#include "bench/jobs/check/check_cases.h"
#include "bench/jobs/outside/check_programs.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/selection.h"
#include "bench/report/text/findings.h"
#include "bench/results/catalogue.h"
#include "bench/results/finding.h"
#include "bench/results/formats/case_file.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

int ExitCodeOf(const std::vector<CheckReport>& reports) {
  int code = kAllWell;
  for (const CheckReport& report : reports) {
    if (!report.findings.empty()) return kFinding;
    if (!report.hardly_checked.empty()) code = kJobFailed;
  }
  return code;
}

class CheckCommand final : public Command {
 public:
  Help Describe() const override {
    return {"check", "Cross-check the approaches, or hold them against known answers",
            "check can-i-win --cases cases.jsonl"};
  }

  std::vector<Flag> Flags() override {
    std::vector<Flag> flags = {
        ProblemsFlag(problems_),
        {"--cases", "FILE", "JSON Lines of `input` and `expected`, for one problem", Store(cases_)},
        {"--time-limit", "TIME", "For one approach on one input (default: 2s)",
         Store(options_.call_seconds, ParseSeconds)},
        {"--budget", "TIME",
         "Spread over all sizes; no input is begun after it (default: none; 20s with --generator; "
         "with --cases, 45s for the lower rungs)",
         Store(budget_, ParseSeconds)},
        programs_.AsFlag(),
        SeedFlag(options_.seed),
        {"--input", "FILE", "With no PROBLEM: try the programs on this input alone", Store(input_)},
        {"--max-size", "N", "The most that a --generator is asked for (default: 1e6)",
         Store(of_programs_.max_size, ParseSize)},
        OutFlag(out_),
        JsonFlag(json_)};
    return subject_.Around(Joined(flags, programs_.ProblemFlags()));
  }

  int Run(const Environment& environment) override {
    if (programs_.HasGenerator() || input_) {
      Programs::RequireNoSources(subject_);
      return RunOnPrograms(environment.program);
    }
    Harness& suite = programs_.AddedTo(subject_.OpenSuite(environment.suite, problems_), problems_);
    const std::vector<const ProblemInfo*> problems =
        SelectProblems(suite.Describe().catalogue, problems_);
    if (cases_ && problems.size() != 1) throw UsageError("--cases needs the name of one problem");
    const Invocation invocation{
        environment.program,
        cases_ ? "--cases " + ShellWord(*cases_) : "--seed " + std::to_string(options_.seed),
        programs_.ForShell() + subject_.ForShell()};

    std::vector<CheckReport> reports;

    const Deadline budget(budget_);
    for (const ProblemInfo* problem : problems) {
      options_.deadline = Deadline(budget.SecondsLeft() / (problems.size() - reports.size()));
      const CheckReport& report = reports.emplace_back(Check(suite, *problem));

      if (!json_)
        std::cout << RenderFindings(report, invocation) << RenderCheckSummary(report) << std::flush;
    }
    if (json_) std::cout << RenderCheckJson(reports, invocation);
    return ExitCodeOf(reports);
  }

 private:
  int RunOnPrograms(const std::string& program) {
    constexpr double kUsualSeconds = 20;
    if (cases_)
      throw UsageError("--cases needs the name of one problem, and no --generator or --input");
    const ProblemCommands& commands = programs_.AsProblem(problems_);
    CheckReport report;
    if (input_) {
      report = CheckProgramsOn(commands,
                               *input_ == "-" || !std::filesystem::is_regular_file(*input_)
                                   ? ReadTextFile(*input_)
                                   : Contents(*input_),
                               options_.call_seconds);
      for (Finding& finding : report.findings) finding.file = *input_;
    } else {
      Progress progress;
      of_programs_.seed = options_.seed;
      of_programs_.call_seconds = options_.call_seconds;
      of_programs_.deadline = Deadline(std::isfinite(budget_) ? budget_ : kUsualSeconds);
      of_programs_.least_size = programs_.LeastSize(of_programs_.deadline);
      std::optional<OutFolder> out;  // Checks that pass write nothing, and so may run side by side.
      const auto open_out = [&]() -> OutFolder& {
        return out ? *out : out.emplace(OutFolder(out_, {}));
      };
      report = programs_.Check(of_programs_, open_out, progress);
      if (report.inputs == 0) throw JobError("no input could be checked within the budget");
    }
    const Invocation invocation = programs_.InvocationOf(program);
    std::cout << (json_ ? RenderCheckJson({report}, invocation)
                        : RenderFindings(report, invocation) + RenderCheckSummary(report));
    return ExitCodeOf({report});
  }

  CheckReport Check(Harness& suite, const ProblemInfo& problem) const {
    Progress progress;
    if (!cases_) return CrossCheck(suite, problem, options_, progress);
    return CheckCases(suite, problem, ParseCaseFile(ReadDataFile(*cases_), DisplayName(*cases_)),
                      options_, progress);
  }

  std::vector<std::string> problems_;
  std::optional<std::string> cases_;
  std::optional<std::string> input_;
  std::filesystem::path out_ = "out";
  ProgramsCheck of_programs_;
  double budget_ = kForever;
  CheckOptions options_;
  Subject subject_;
  Programs programs_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewCheckCommand() { return std::make_unique<CheckCommand>(); }

}  // namespace ladder::bench
