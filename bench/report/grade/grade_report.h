// What a teacher reads of a class, and what a student reads of one submission.

#ifndef BENCH_REPORT_GRADE_GRADE_REPORT_H_
#define BENCH_REPORT_GRADE_GRADE_REPORT_H_

#include <string>
#include <vector>

#include "bench/report/document/document.h"
#include "bench/results/grade.h"

namespace ladder::bench {

Document ClassTable(const ClassGrades& grades);

// Neither has the seed, nor anything of another submission.
std::string FeedbackText(const ClassGrades& grades, const Grade& grade);
std::string FeedbackPage(const ClassGrades& grades, const Grade& grade);

// For the files of each submission: its path from where it parts from the others, in letters that
// any file system takes. They differ even if case is ignored.
std::vector<std::string> ReportNames(const std::vector<Grade>& grades);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_GRADE_GRADE_REPORT_H_
