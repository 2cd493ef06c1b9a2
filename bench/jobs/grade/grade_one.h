// From one submission to its verdict, and the sentence that its author reads.

#ifndef BENCH_JOBS_GRADE_GRADE_ONE_H_
#define BENCH_JOBS_GRADE_GRADE_ONE_H_

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/programs/language.h"
#include "bench/jobs/grade/assignment.h"
#include "bench/results/grade.h"

namespace ladder::bench {

struct GradingRules {
  Isolation isolation{};
  // By ending, in the place of the known ones. That of "" is for any other.
  std::map<std::string, Language> languages{};
  LaunchOptions launch{};
  double seconds = 10;  // Of CPU time, for one input.
  double full_mark = 100;
  double partial_share = 0.5;  // For a right program that is too slow or too hungry.

  std::optional<Language> LanguageFor(const std::filesystem::path& file) const;
  // A submission is a source file, or a folder that holds just one. Throws DoesNotBuild.
  std::filesystem::path SourceOf(const std::filesystem::path& submission) const;
};

Grade GradeOne(const std::string& submission, Assignment& assignment,
               const std::vector<Question>& tests, const GradingRules& rules);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_GRADE_GRADE_ONE_H_
