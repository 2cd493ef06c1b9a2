#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/cli/bounds.h"
#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/cli/programs.h"
#include "bench/cli/subject.h"
#include "bench/jobs/grade/grade_class.h"
#include "bench/process/interrupt.h"
#include "bench/process/sandbox.h"
#include "bench/report/document/terminal.h"
#include "bench/report/grade/grade_report.h"
#include "bench/results/formats/grade_files.h"
#include "bench/support/errors.h"
#include "bench/support/folder.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// Too many to try, and few enough for a spreadsheet to show whole.
constexpr std::uint64_t kSeeds = 1'000'000'000'000'000;

class GradeCommand final : public Command {
 public:
  Help Describe() const override {
    return {"grade", "Mark source files by their answers and by their growth",
            "grade increasing-subsequence submissions/* --time 'n log n' --heap n"};
  }

  std::vector<Flag> Flags() override {
    const std::vector<Flag> others = {
        RepeatedFlag("--tests", "FOLDER", "Of inputs as NAME.in, with their answers as NAME.ans",
                     Append(tests_)),
        {"--problem-file", "FILE.cc", "With no PROBLEM: the source of your own",
         Append(subject_.order.files)},
        RepeatedFlag("--build", "[.ENDING=]COMMAND",
                     "For another language: makes a {program} of the {source}", Append(builds_)),
        RepeatedFlag("--run", "[.ENDING=]COMMAND", "And starts the {program}, or the {source}",
                     Append(runs_)),
        RepeatedFlag("--readable", "FOLDER", "Submissions may read it too, as a compiler's own",
                     Append(readable_)),
        Switch("--trusted", "Build and run the submissions with no sandbox", is_trusted_),
        {"--time-limit", "TIME", "Of CPU time, for one input (default: 10s)",
         Store(rules_.seconds, ParseSeconds)},
        {"--memory-limit", "BYTES", "For one input (default: 1GiB, or half of all there is)",
         Store(rules_.launch.limits.memory_bytes, ParseBytes)},
        {"--points", "N", "The full mark (default: 100)", Store(rules_.full_mark, ParseSize)},
        {"--partial", "PERCENT", "Of that, for a right program that passes a bound (default: 50%)",
         Store(rules_.partial_share, ParsePercent)},
        {"--seed", "N", "Of an earlier grading, to have its marks again (default: a new one)",
         Store(seed_, [](const std::string& text) { return ParseCount(text, 0); })},
        {"--format", "gradescope|classroom",
         "Write the file that it reads, and print that for one submission",
         Store(format_, OneOf({"gradescope", "classroom"}))},
        {"--out", "FOLDER", "Where the marks and the reports go (default: out/grades)",
         Store(out_)},
        JsonFlag(json_)};
    const Flag words = {.name = "FILE",
                        .value = "",
                        .help = "The PROBLEM, if it is one that `list` shows; then the submissions",
                        .take = Append(submissions_),
                        .required = true,
                        .many = true};
    return Joined(Joined(Joined({words}, bounds_.Flags()), programs_.AssignmentFlags()), others);
  }

  int Run(const Environment& environment) override {
    const std::optional<std::string> name = TakeProblemName(environment.suite);
    RequireSubmissions();
    if (out_ == "out/grades") PrepareFolder("out");
    OutFolder out(out_, {"grades.json", "grades.csv"});
    SetRules(out);
    const bool is_of_commands = !name && !subject_.HasSources();
    Harness& harness = is_of_commands ? OpenCommands() : OpenProblem(environment.suite, name);
    const ProblemInfo& problem =
        is_of_commands ? harness.Describe().catalogue[0] : subject_.OnlyProblem(name);

    CatchInterrupts();
    GradingLog log(out.path());
    std::random_device chance;
    ClassGrades grades = {.problem = is_of_commands ? "assignment" : problem.name,
                          .task = "",
                          .seed = seed_.value_or(log.seed().value_or(
                              std::uniform_int_distribution<std::uint64_t>(1, kSeeds - 1)(chance))),
                          .full_mark = rules_.full_mark};
    AssignmentOptions options = bounds_.For(problem, grades.seed);
    options.test_folders = {tests_.begin(), tests_.end()};
    Assignment assignment(harness, problem, is_of_commands ? &programs_.commands() : nullptr,
                          options);
    grades.task = TaskOf(assignment);
    Progress progress;
    try {
      grades.grades = GradeClass(submissions_, assignment, rules_, grades.seed, Settings(grades),
                                 log, progress);
    } catch (const Interrupted&) {
      progress.Note("Interrupted. The same command goes on from here.");
      throw;
    }
    progress.Clear();
    Publish(grades, out, progress);
    log.Remove();

    const auto count = [&](GradeVerdict verdict) {
      return std::ranges::count(grades.grades, verdict, &Grade::verdict);
    };
    if (count(GradeVerdict::kAccepted) + count(GradeVerdict::kUndecided) <
        std::ssize(grades.grades))
      return kFinding;
    return count(GradeVerdict::kUndecided) > 0 ? kJobFailed : kAllWell;
  }

 private:
  // Never a file's name, so that no submission can come to be built as the problem.
  std::optional<std::string> TakeProblemName(Suite& own) {
    const Catalogue& catalogue = own.Describe().catalogue;
    std::string first = submissions_.at(0);
    if (FindNamed(catalogue, first) ||
        (!std::filesystem::exists(std::filesystem::symlink_status(first)) &&
         first.find_first_of("./") == std::string::npos)) {
      submissions_.erase(submissions_.begin());
      return first;
    }
    if (subject_.HasSources() || programs_.HasGenerator() || !programs_.Names().empty())
      return std::nullopt;
    if (catalogue.size() == 1) return catalogue[0].name;
    if (!tests_.empty()) return std::nullopt;
    throw UsageError(
        "name a PROBLEM first, of those that `list` shows; or give --generator and --reference, or "
        "--tests");
  }

  void RequireSubmissions() const {
    if (submissions_.empty()) throw UsageError("name the submissions, after the problem");
    for (const std::string& file : submissions_) {
      if (!std::filesystem::exists(std::filesystem::symlink_status(file)))
        throw UsageError("there is no submission \"" + OneLine(file, 200) + '"');
    }
  }

  Harness& OpenProblem(Suite& own, const std::optional<std::string>& name) {
    if (programs_.HasGenerator())
      throw UsageError("a --generator takes the place of the PROBLEM, so leave one out");
    const std::vector<std::string> names = name ? std::vector{*name} : std::vector<std::string>();
    return programs_.AddedTo(subject_.OpenSuite(own, names), names);
  }

  Harness& OpenCommands() {
    if (programs_.HasGenerator()) {
      if (programs_.Names().empty())
        throw UsageError("give a --reference, to answer the generator's inputs");
      programs_.AsProblem({}, /*alone=*/true);
    } else if (tests_.empty() || bounds_.HasAny()) {
      throw UsageError(tests_.empty() ? "give a --generator or --tests, for the reference to answer"
                                      : "growth takes inputs of any size, so give a --generator");
    }
    return programs_.Untimed(programs_.LeastSize(Deadline()));
  }

  void SetRules(const OutFolder& out) {
    rules_.languages = LanguagesAsTyped(builds_, runs_, submissions_);
    if (!is_trusted_) {
      if (const std::string why = WhyNoSandbox(); !why.empty())
        throw UsageError("submissions cannot be shut in here: " + why +
                         ". If you trust them as your own code, add --trusted");
      Sandbox& sandbox = rules_.isolation.sandbox.emplace(Sandbox::OfSystem());
      for (const std::string& folder : readable_) {
        if (!std::filesystem::exists(folder))
          throw UsageError("--readable: there is no " + OneLine(folder, 200));
        sandbox.Allow(folder);
      }
      for (const std::vector<std::string>* secrets :
           {&submissions_, &tests_, &subject_.order.files}) {
        for (const std::string& path : *secrets) sandbox.Hide(path);
      }
      for (const OutsideProgram& reference : programs_.commands().programs)
        sandbox.Hide(reference.source.empty() ? reference.command : reference.source);
      sandbox.Hide(out.path());
      sandbox.Hide(std::filesystem::temp_directory_path());
    }
    std::set<std::string> tried;
    for (const std::string& submission : submissions_) {
      try {
        const std::filesystem::path source = rules_.SourceOf(submission);
        if (tried.insert(EndingOf(source)).second)
          RequireTools(rules_.LanguageFor(source).value(), rules_.isolation);
      } catch (const DoesNotBuild&) {
        continue;  // That will be its verdict.
      }
    }
  }

  std::string TaskOf(const Assignment& assignment) const {
    std::vector<std::string> parts;
    for (auto [metric, bound] : assignment.bounds()) {
      bound.upper_bound = false;
      parts.push_back((metric == Metric::kTime ? "Time" : "Memory") +
                      (" may grow as " + ToString(bound) + "."));
    }
    if (!assignment.max_size().empty())
      parts.push_back("Inputs go up to " + assignment.problem().Phrase(assignment.max_size()) +
                      ".");
    parts.push_back(absl::StrCat("One input may take ", FormatSeconds(rules_.seconds), " and ",
                                 FormatBytes(rules_.launch.limits.memory_bytes), "."));
    return absl::StrJoin(parts, " ");
  }

  std::string Settings(const ClassGrades& grades) const {
    const ProblemCommands& commands = programs_.commands();
    return absl::StrCat(grades.task, grades.seed, " ", rules_.full_mark, " ", rules_.partial_share,
                        " ", is_trusted_, absl::StrJoin(builds_, "\n"), "\n",
                        absl::StrJoin(runs_, "\n"), absl::StrJoin(readable_, "\n"),
                        commands.checker ? commands.checker->command() : "", commands.tolerance);
  }

  void Publish(const ClassGrades& grades, OutFolder& out, Progress& progress) const {
    Files files = {{"grades.json", GradesJson(grades)}, {"grades.csv", GradesCsv(grades)}};
    const bool is_alone = grades.grades.size() == 1;
    std::string printed = ForTerminal(ClassTable(grades));
    const std::vector<std::string> names = ReportNames(grades.grades);
    for (std::size_t i = 0; i < names.size(); ++i) {
      const Grade& grade = grades.grades[i];
      files[names[i] + ".html"] = FeedbackPage(grades, grade);
      if (grade.input) files[names[i] + ".input.txt"] = *grade.input;
      if (format_.empty()) continue;
      const bool is_gradescope = format_ == "gradescope";
      const std::string result = (is_gradescope ? GradescopeJson : ClassroomResult)(
          grades, grade, FeedbackText(grades, grade));
      files[(is_alone ? "" : names[i] + '.') + (is_gradescope ? "results.json" : "classroom.txt")] =
          result;
      if (is_alone) printed = result;
    }
    std::cout << (json_ ? files["grades.json"] : printed) << std::flush;
    out.Replace(files, "grade");
    progress.Note("The marks are in " + (out.path() / "grades.csv").string() +
                  ", beside a page for each student.");
  }

  std::vector<std::string> submissions_;
  std::vector<std::string> tests_;
  std::vector<std::string> builds_;
  std::vector<std::string> runs_;
  std::vector<std::string> readable_;
  Bounds bounds_;
  Programs programs_;
  Subject subject_;
  GradingRules rules_;
  std::optional<std::uint64_t> seed_;
  std::string format_;
  std::filesystem::path out_ = "out/grades";
  bool is_trusted_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewGradeCommand() { return std::make_unique<GradeCommand>(); }

}  // namespace ladder::bench
