// Grades as files. docs/grading.md has the formats.

#ifndef BENCH_RESULTS_FORMATS_GRADE_FILES_H_
#define BENCH_RESULTS_FORMATS_GRADE_FILES_H_

#include <cstdint>
#include <optional>
#include <string>

#include "bench/results/grade.h"

namespace ladder::bench {

std::string GradesJson(const ClassGrades& grades);
std::string GradesCsv(const ClassGrades& grades);

// Of one student, who may see all of it. `feedback` is plain text.
std::string GradescopeJson(const ClassGrades& grades, const Grade& grade,
                           const std::string& feedback);
std::string ClassroomResult(const ClassGrades& grades, const Grade& grade,
                            const std::string& feedback);

// One line of the log by which an interrupted class goes on. `key` stands for the task and the
// file.
struct LoggedGrade {
  std::uint64_t seed = 0;
  std::string key;
  Grade grade;
};
std::string LineOf(const LoggedGrade& logged);
std::optional<LoggedGrade> LoggedGradeIn(const std::string& line);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_GRADE_FILES_H_
