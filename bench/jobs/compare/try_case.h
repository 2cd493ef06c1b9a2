// The first launch of a case on one side.

#ifndef BENCH_JOBS_COMPARE_TRY_CASE_H_
#define BENCH_JOBS_COMPARE_TRY_CASE_H_

#include <cstddef>
#include <optional>
#include <string>

#include "bench/jobs/compare/setup.h"

namespace ladder::bench {

struct TriedCase {
  Trial trial{};                        // A failure is told in its reading.
  std::optional<double> steady_work{};  // Of a suite: what each timed call should do.
  bool timed_out = false;

  const Point& point() const { return trial.reading.point; }
};

// Empty if the name turns out to be no case.
std::optional<TriedCase> TryCase(const ComparisonSetup& setup, std::size_t side,
                                 const std::string& name, const Deadline& deadline);

// Adds the memory and the work of a live suite's case, which take far longer than a call.
void Meter(const ComparisonSetup& setup, std::size_t side, TriedCase& tried,
           const Deadline& deadline);

// Its memory and work again, in fresh processes at other addresses. Empty if they are not to be
// had.
std::optional<Reading> CountAgain(ComparisonSetup& setup, std::size_t side, const std::string& name,
                                  const Deadline& deadline);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_TRY_CASE_H_
