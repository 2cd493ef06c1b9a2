#include "bench/jobs/grade/grade_one.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/jobs/grade/examinee.h"
#include "bench/jobs/grade/program_growth.h"
#include "bench/process/child.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

// Nothing honest is slow on such an input, whatever its class.
constexpr std::int64_t kTinyTestSize = 8;
constexpr std::size_t kTinyTestBytes = 200;
constexpr std::size_t kTinyFileBytes = 32;
constexpr double kTinyTestSeconds = 2;
constexpr std::size_t kMostExhibitBytes = 4000;
constexpr std::size_t kMostQuotedBytes = 60;

bool IsTiny(const Question& test) {
  return IsWithin(test.input.size, {kTinyTestSize}) &&
         test.input.text.size() <= (test.input.size[0] > 0 ? kTinyTestBytes : kTinyFileBytes);
}

Exhibit ExhibitOf(std::string title, const std::string& text) {
  return {std::move(title), WithValidUtf8(text.substr(0, kMostExhibitBytes)) +
                                (text.size() > kMostExhibitBytes ? "…\n" : "")};
}

std::string Quoted(const std::string& text) {
  const std::string line = WithValidUtf8(OneLine(text, kMostQuotedBytes));
  return line.empty() ? "nothing" : '"' + line + '"';
}

// A compiler says what matters first, and an interpreter last.
std::string FirstError(const std::string& words) {
  const std::vector<std::string> lines = absl::StrSplit(words, '\n');
  const auto error = std::ranges::find_if(lines, [](const std::string& line) {
    return absl::StrContains(line, "error") || absl::StrContains(line, "undefined reference");
  });
  return WithValidUtf8(error == lines.end() ? LastWords(words) : OneLine(*error, 200));
}

class Grader {
 public:
  Grader(Assignment& assignment, const OutsideProgram& program, const std::vector<Question>& tests,
         const GradingRules& rules)
      : assignment_(assignment),
        tests_(tests),
        examinee_(assignment, program, rules.launch, rules.seconds) {}

  Grade Run() && {
    try {
      return Examine();
    } catch (const FailedQuestion& failure) {
      return GradeOf(examinee_.Smallest(failure));
    }
  }

 private:
  // Its growth comes before the large inputs, which a slow program would take minutes over.
  Grade Examine() {
    for (const Question& test : tests_) {
      if (IsTiny(test)) examinee_.Ask(test, kTinyTestSeconds);
    }
    const std::optional<Grade> by_time = GradeOf(Metric::kTime);
    if (by_time && by_time->verdict == GradeVerdict::kTooSlow) {
      AskWhileQuick();
      return *by_time;
    }
    for (const Question& test : tests_) examinee_.Ask(test);
    const std::optional<Grade> by_heap = GradeOf(Metric::kHeap);
    if (by_heap && by_heap->verdict == GradeVerdict::kTooHungry) return *by_heap;

    const auto checked =
        std::ranges::count_if(tests_, [](const Question& test) { return test.answer.has_value(); });
    Grade grade = {.file = "",
                   .verdict = GradeVerdict::kAccepted,
                   .reason = "It is right on " + Counted(checked, "input") + "."};
    for (const std::optional<Grade>& part : {by_time, by_heap}) {
      if (!part) continue;
      grade.reason += ' ' + part->reason;
      if (part->verdict == GradeVerdict::kUndecided) grade.verdict = part->verdict;
      if (part->verdict == GradeVerdict::kUndecided || grade.growth.points.empty())
        grade.growth = part->growth;
    }
    if (by_time) grade.growth_class = by_time->growth_class;
    if (grade.verdict == GradeVerdict::kUndecided) grade.reason += " No marks are taken for that.";
    return grade;
  }

  // A slow program has its share of the mark only if it is right, as far as it gets.
  void AskWhileQuick() {
    try {
      for (const Question& test : tests_) {
        if (test.input.text.size() <= growth_.longest_counted())
          examinee_.Ask(test, kTinyTestSeconds / 2);
      }
    } catch (const FailedQuestion& failure) {
      if (IsFault(failure.reason)) throw;
    }
  }

  std::optional<Grade> GradeOf(Metric metric) {
    if (!assignment_.bounds().contains(metric)) return std::nullopt;
    const bool is_time = metric == Metric::kTime;
    const std::vector<ShapeVerdict> verdicts = growth_.Check(metric);
    // Broken before undecided, and of those that hold, the one that costs most.
    const ShapeVerdict& worst =
        *std::ranges::min_element(verdicts, {}, [](const ShapeVerdict& each) {
          const std::vector<Observation>& seen = each.Telling().observations;
          return std::pair(each.Holds() ? 2 * *each.Holds() : 1,
                           seen.empty() ? 0 : -seen.back().value);
        });
    const LineCheck& check = worst.Telling();
    const std::string& parameter = assignment_.problem().parameters[check.line.lead()].name;
    Formula required = assignment_.bounds().at(metric);
    required.upper_bound = false;
    const std::string bound = ToString(required);
    const std::string its = is_time ? "time" : "memory";

    Grade grade = {.file = "",
                   .growth = {is_time, parameter, ToString(check.claimed.growth, parameter),
                              InputsOf(worst, check)}};
    for (const auto& [size, value] : check.observations) {
      const Observation& first = check.observations[0];
      const double rise = check.claimed.growth.LogAt(size) - check.claimed.growth.LogAt(first.size);
      grade.growth.points.push_back({size, value, first.value * std::exp(rise)});
    }
    if (!check.holds) {
      grade.reason = absl::StrCat("Whether its ", its, " keeps to ", bound,
                                  " cannot be told: ", check.detail, ".");
    } else if (*check.holds) {
      grade.verdict = GradeVerdict::kAccepted;
      grade.reason = absl::StrCat("Its ", its, " grows no faster than ", bound, ".");
      grade.growth_class = "<= " + bound;
    } else {
      grade.verdict = is_time ? GradeVerdict::kTooSlow : GradeVerdict::kTooHungry;
      grade.growth_class = ToString(check.measured.chances.at(0).growth, parameter);
      grade.reason = absl::StrCat(
          "Its ", its, " grows as ", *grade.growth_class, " ", grade.growth.inputs,
          ", but may grow only as ", bound,
          bound == grade.growth.bound ? "" : ", which there is " + grade.growth.bound, ".");
    }
    return grade;
  }

  std::string InputsOf(const ShapeVerdict& verdict, const LineCheck& check) const {
    const ProblemInfo& problem = assignment_.problem();
    const std::string& summary = FindNamed(problem.shapes, verdict.shape)->summary;
    std::string inputs = absl::StrCat("on ", verdict.shape, " inputs");
    if (!summary.empty() && problem.name != kGeneratedProblem) inputs += " (" + summary + ")";
    return check.along.empty() ? inputs : inputs + ", " + check.along;
  }

  Grade GradeOf(const FailedQuestion& failure) const {
    const TextInput& input = failure.question.input;
    std::string where = "On the input " + Quoted(input.text);
    if (input.text.size() > kMostQuotedBytes) {
      where =
          "On an input " + (input.size[0] > 0 ? "with " + assignment_.problem().Phrase(input.size)
                                              : "of " + FormatBytes(input.text.size()));
    }
    Grade grade = {.file = "", .input = input.text, .exhibits = {ExhibitOf("input", input.text)}};
    if (failure.question.answer)
      grade.exhibits.push_back(ExhibitOf("right answer", *failure.question.answer));
    if (failure.reason == StopReason::kWrong) {
      grade.verdict = failure.doubts_reference ? GradeVerdict::kUndecided : GradeVerdict::kWrong;
      grade.reason = absl::StrCat(
          where, " it prints ", Quoted(failure.output),
          assignment_.problem().judged ? ", and a right answer is " : ", and the answer is ",
          Quoted(failure.question.answer.value_or("")), ".",
          failure.says.empty() ? "" : " The checker says: " + failure.says,
          failure.doubts_reference ? ". It blames the reference, or itself." : "");
      grade.exhibits.push_back(ExhibitOf("its answer", failure.output));
      return grade;
    }
    grade.verdict = GradeVerdict::kCrash;
    if (failure.reason == StopReason::kMemory) grade.verdict = GradeVerdict::kTooHungry;
    if (failure.reason == StopReason::kTime) {
      const bool is_easy =
          IsTiny(failure.question) || 4 * input.text.size() < growth_.longest_counted();
      grade.verdict = is_easy ? GradeVerdict::kHang : GradeVerdict::kTooSlow;
    }
    grade.reason = absl::StrCat(where, " it ", failure.says);
    if (!failure.errors.empty()) {
      grade.reason += ": " + WithValidUtf8(LastWords(failure.errors));
      const std::size_t shown = std::min(failure.errors.size(), kMostExhibitBytes);
      grade.exhibits.push_back(ExhibitOf("the end of its standard error",
                                         failure.errors.substr(failure.errors.size() - shown)));
    }
    if (!grade.reason.ends_with('.')) grade.reason += '.';
    return grade;
  }

  Assignment& assignment_;
  const std::vector<Question>& tests_;
  Examinee examinee_;
  ProgramGrowth growth_{examinee_, /*thorough=*/false};
};

}  // namespace

std::optional<Language> GradingRules::LanguageFor(const std::filesystem::path& file) const {
  if (languages.contains(EndingOf(file))) return languages.at(EndingOf(file));
  if (std::optional<Language> known = LanguageOf(file)) return known;
  return languages.contains("") ? std::optional(languages.at("")) : std::nullopt;
}

// A link could lead to the reference, or to another student's file.
std::filesystem::path GradingRules::SourceOf(const std::filesystem::path& submission) const {
  namespace fs = std::filesystem;
  fs::path named = submission.has_filename() ? submission : submission.parent_path();
  if (fs::is_symlink(named)) throw DoesNotBuild("is a symbolic link, and not a file");
  if (fs::is_directory(named)) {
    std::vector<fs::path> sources;
    for (auto entry = fs::recursive_directory_iterator(named); entry != end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory() && LanguageFor(entry->path())) {
        sources.push_back(entry->path());
      }
    }
    if (sources.size() != 1)
      throw DoesNotBuild("is a folder with " + Counted(std::ssize(sources), "source file") +
                         ", and must have one");
    return SourceOf(sources[0]);
  }
  if (!fs::is_regular_file(named)) throw DoesNotBuild("is not a plain file");
  if (!LanguageFor(named)) throw DoesNotBuild(absl::StrCat("is in none of ", kKnownLanguages));
  return named;
}

Grade GradeOne(const std::string& submission, Assignment& assignment,
               const std::vector<Question>& tests, const GradingRules& rules) {
  Grade grade;
  try {
    OutsideProgram program = {.name = "submission",
                              .command = "",
                              .source = rules.SourceOf(submission),
                              .isolation = rules.isolation};
    Build(program, rules.LanguageFor(program.source).value());
    grade = Grader(assignment, program, tests, rules).Run();
  } catch (const DoesNotBuild& failure) {
    grade.verdict = GradeVerdict::kDoesNotBuild;
    const std::string error = FirstError(failure.words);
    grade.reason = absl::StrCat("It ", failure.what(), error.empty() ? "." : ": " + error);
    if (!failure.words.empty()) grade.exhibits = {ExhibitOf("the compiler's words", failure.words)};
  }
  grade.file = submission;
  const GradeVerdict verdict = grade.verdict;
  if (verdict == GradeVerdict::kAccepted || verdict == GradeVerdict::kUndecided)
    grade.mark = rules.full_mark;
  if (verdict == GradeVerdict::kTooSlow || verdict == GradeVerdict::kTooHungry)
    grade.mark = rules.partial_share * rules.full_mark;
  return grade;
}

}  // namespace ladder::bench
