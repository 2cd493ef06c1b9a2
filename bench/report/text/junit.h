// A comparison as JUnit's XML, which GitLab and Jenkins show.

#ifndef BENCH_REPORT_TEXT_JUNIT_H_
#define BENCH_REPORT_TEXT_JUNIT_H_

#include <string>

#include "bench/results/comparison.h"

namespace ladder::bench {

// A test for each case. One that was not settled, or not compared, is skipped. An inconclusive
// outcome is an error of its own, unless it is allowed.
std::string RenderJunit(const Comparison& comparison, bool allows_inconclusive);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_JUNIT_H_
