// Grades a class, several submissions at a time, and keeps each grade as soon as it has it.

#ifndef BENCH_JOBS_GRADE_GRADE_CLASS_H_
#define BENCH_JOBS_GRADE_GRADE_CLASS_H_

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/grade/assignment.h"
#include "bench/jobs/grade/grade_one.h"
#include "bench/jobs/progress.h"
#include "bench/results/formats/grade_files.h"
#include "bench/results/grade.h"
#include "bench/support/line_log.h"

namespace ladder::bench {

// The grades of a class that is not finished.
class GradingLog {
 public:
  explicit GradingLog(const std::filesystem::path& folder);

  // With which that class was begun.
  std::optional<std::uint64_t> seed() const;
  std::optional<Grade> Find(const std::string& key) const;
  // Throws JobError.
  void Add(const LoggedGrade& grade);
  // Once the reports are written.
  void Remove() const;

 private:
  LineLog log_;
  std::vector<LoggedGrade> earlier_;
};

// `settings` stands for all else that a grade depends on. Those that `log` has for the same
// settings, tests and source are not graded again.
std::vector<Grade> GradeClass(const std::vector<std::string>& submissions, Assignment& assignment,
                              const GradingRules& rules, std::uint64_t seed,
                              const std::string& settings, GradingLog& log, Progress& progress);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_GRADE_GRADE_CLASS_H_
