#include "bench/cli/programs.h"

#include <algorithm>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/cli/flags.h"
#include "bench/harness/programs/language.h"
#include "bench/harness/programs/outside_program.h"
#include "bench/jobs/selection.h"
#include "bench/report/printable.h"
#include "bench/results/catalogue.h"
#include "bench/support/errors.h"
#include "bench/support/folder.h"
#include "bench/support/quoting.h"

namespace ladder::bench {

namespace {

double ParseTolerance(const std::string& text) {
  double tolerance = 0;
  if (absl::SimpleAtod(text, &tolerance) && tolerance >= 0 && tolerance < 1) return tolerance;
  throw UsageError('"' + OneLine(text, 80) + "\" is not a number from 0 up to 1, such as 1e-6");
}

}  // namespace

Flag Programs::AsFlag() {
  return RepeatedFlag(
      "--program", "FILE|NAME=COMMAND",
      "Add a source file or a command that reads the input and prints the answer. With no "
      "problem, `run` just times them",
      [this](const std::string& text) {
        const OutsideProgram program = OutsideProgram::Parse(text);
        if (FindNamed(commands_.programs, program.name))
          throw UsageError("the name \"" + OneLine(program.name, 80) + "\" is taken");
        commands_.programs.push_back(program);
      });
}

std::vector<Flag> Programs::ProblemFlags() {
  return {
      {"--generator", "COMMAND",
       "With no PROBLEM: prints an input for the programs, given {size} and {seed}",
       [this](const std::string& text) { commands_.generators.emplace_back(text); }},
      {"--reference", "NAME", "The program that is right (default: the majority)",
       Store(commands_.reference)},
      {"--checker", "COMMAND", "Judges an answer, as testlib's checkers or Kattis's validators do",
       [this](const std::string& text) { commands_.checker.emplace(text); }},
      {"--tolerance", "NUMBER",
       "Decimals this near agree, such as 1e-6: absolutely up to 1, and relatively beyond",
       Store(commands_.tolerance, ParseTolerance)},
      {"--validator", "COMMAND",
       "Reads an input that has been cut down, and fails if the problem rules it out",
       Store(commands_.validator)}};
}

std::vector<Flag> Programs::AssignmentFlags() {
  std::vector<Flag> flags = ProblemFlags();
  flags[0].help =
      "With no PROBLEM: prints an input, given {size} and {seed}. Give one for each shape";
  flags[0].repeatable = true;
  flags[1] = {"--reference", "FILE|COMMAND", "With no PROBLEM: the solution that is right",
              [this](const std::string& text) {
                commands_.reference = "reference";
                commands_.programs = {OutsideProgram::Parse("reference=" + text)};
              }};
  return flags;
}

void Programs::BuildSources() {
  for (OutsideProgram& program : commands_.programs) {
    if (program.command.empty()) BuildOwn(program);
  }
}

std::int64_t Programs::LeastSize(const Deadline& deadline) const {
  std::int64_t least = 1;
  for (const Generator& generator : commands_.generators)
    least = std::max(least, generator.Examine(deadline));
  return least;
}

Harness& Programs::Untimed(std::int64_t least_size) {
  BuildSources();
  return harness_.emplace(commands_, least_size, Platform());
}

void Programs::RequireNoSources(const Subject& subject) {
  if (subject.HasSources())
    throw UsageError(
        "--generator and --input make a problem of the programs, so leave out source files and "
        "--compiler");
}

const ProblemCommands& Programs::AsProblem(const std::vector<std::string>& problems, bool alone) {
  const std::vector<std::string> names = Names();
  if (!problems.empty())
    throw UsageError("--generator and --input make a problem of the programs, so leave out " +
                     OneLine(problems[0], 80));
  if (names.size() < (alone || commands_.checker ? 1 : 2))
    throw UsageError(alone ? "give a --program to measure"
                           : "give --program twice or more, or once with a --checker");

  if (commands_.checker && commands_.tolerance > 0)
    throw UsageError("a --checker has its own tolerance, so leave out --tolerance");
  if (!commands_.reference.empty() && std::ranges::count(names, commands_.reference) == 0) {
    throw UsageError(absl::StrCat("--reference: there is no program \"",
                                  OneLine(commands_.reference, 80),
                                  "\". Choose from: ", Printable(absl::StrJoin(names, ", "))));
  }
  for (const Generator& generator : commands_.generators) {
    if (!generator.takes_size() && (alone || !generator.takes_seed()))
      throw UsageError(
          "--generator: put {size} where the size goes, as in 'python3 gen.py {size} {seed}'");
  }
  BuildSources();
  return commands_;
}

CheckReport Programs::Check(ProgramsCheck options, const std::function<OutFolder&()>& out,
                            Progress& progress) const {
  // A finding is worth more than its file, and the generator can make the input again.
  const auto save = [&](const Finding& finding) -> std::string {
    try {
      out().Replace({{"failing-input.txt", finding.input}});
      return out().path() / "failing-input.txt";
    } catch (const UsageError& error) {
      progress.Note(absl::StrCat("The input is not saved: ", error.what(), "."));
      return "";
    }
  };
  options.on_first_failure = [&](const Finding& first) {
    const std::string file = save(first);
    progress.Note(Printable(absl::StrCat(absl::StrJoin(first.suspects, " and "), " ", first.summary,
                                         ", on the input of `", first.made_by, "`:")) +
                  "\n" + RenderAttempts(first.attempts, "    ") +
                  (file.empty() ? "" : "It is saved as " + file + ". ") +
                  "Looking for a smaller one.");
  };
  CheckReport report = CheckPrograms(commands_, options, progress);
  for (Finding& finding : report.findings) finding.file = save(finding);
  return report;
}

Invocation Programs::InvocationOf(const std::string& program) const {
  Invocation invocation = {program, ""};
  if (commands_.checker)
    invocation.program_flags = " --checker=" + ShellWord(commands_.checker->command());
  if (commands_.tolerance > 0)
    invocation.program_flags = absl::StrCat(" --tolerance=", commands_.tolerance);
  for (const OutsideProgram& each : commands_.programs) {
    invocation.flag_of_program[each.name] =
        " --program=" + ShellWord(each.Typed()) +
        (each.name == commands_.reference ? " --reference=" + ShellWord(each.name) : "");
  }
  return invocation;
}

Harness& Programs::AddedTo(Harness& suite, const std::vector<std::string>& problems) {
  if (commands_.IsJudged() || !commands_.reference.empty() || !commands_.validator.empty())
    throw UsageError(
        "--reference, --checker, --tolerance and --validator go with --generator; a problem of the "
        "suite has its own judge");
  if (commands_.programs.empty()) return suite;
  const std::vector<const ProblemInfo*> chosen =
      SelectProblems(suite.Describe().catalogue, problems);
  if (chosen.size() != 1)
    throw UsageError("--program needs the name of one problem, or a --generator");
  if (chosen.front()->approaches.empty())
    throw JobError(chosen.front()->name + " has no approach to check a program against");
  BuildSources();
  harness_.emplace(commands_, suite, chosen.front()->name).TimeStarts();
  return *harness_;
}

Harness& Programs::Alone(std::int64_t least_size, const Platform& machine) {
  harness_.emplace(commands_, least_size, machine).TimeStarts();
  return *harness_;
}

std::vector<std::string> Programs::Names() const {
  std::vector<std::string> names;
  names.reserve(commands_.programs.size());
  for (const OutsideProgram& program : commands_.programs) names.push_back(program.name);
  return names;
}

std::string Programs::ForShell() const {
  std::string flags;
  for (const OutsideProgram& program : commands_.programs)
    flags += " --program=" + ShellWord(program.Typed());
  return flags;
}

}  // namespace ladder::bench
