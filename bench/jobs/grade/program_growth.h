// Finds out whether a whole program keeps to the bounds of an assignment, on every shape.

#ifndef BENCH_JOBS_GRADE_PROGRAM_GROWTH_H_
#define BENCH_JOBS_GRADE_PROGRAM_GROWTH_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/analyze/growth/bound.h"
#include "bench/analyze/growth/verdict.h"
#include "bench/jobs/grade/examinee.h"

namespace ladder::bench {

struct ShapeVerdict : ClaimVerdict {
  std::string shape{};
};

class ProgramGrowth {
 public:
  // It is `thorough` if it is to name each class, and not only to find the first that is too high.
  ProgramGrowth(Examinee& examinee, bool thorough) : examinee_(examinee), thorough_(thorough) {}

  // Of time or heap, for which the assignment must have a bound. Throws FailedQuestion.
  std::vector<ShapeVerdict> Check(Metric metric);

  // The longest input on which its instructions were counted.
  std::size_t longest_counted() const { return longest_counted_; }

 private:
  struct Course {
    Metric metric;
    std::string shape;
    Line line;
    bool is_main;
  };

  // These take a factor on the usual limits of counting.
  LineCheck CheckLine(const Course& course, double effort);
  void CheckUpTo(const Course& course, std::int64_t wanted, double effort, LineCheck& check);
  std::int64_t TopOf(const Course& course, double effort);

  // Ends at the first that is broken, unless it is thorough.
  std::vector<LineCheck> CheckLines(const std::vector<Course>& courses);
  std::vector<ProgramCost> CostsOn(const Course& course, const std::vector<std::int64_t>& places);
  Growth BoundOn(const Course& course, std::int64_t from, std::int64_t to);
  std::int64_t LargestQuick(const Course& course, std::int64_t top, double most_seconds);
  void DoubtByClock(const Course& course, const ProgramCost& counted, LineCheck& check);
  const Question& At(const Course& course, std::int64_t place);
  const Question& Least();
  void CountStart();

  Examinee& examinee_;
  Assignment& assignment_ = examinee_.assignment();
  bool thorough_;
  std::map<std::string, double> start_;  // The instructions of each function on the least input.
  double count_noise_ = 0;
  std::string uncountable_;
  std::map<const Question*, std::map<std::string, double>> counts_;
  std::size_t longest_counted_ = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_GRADE_PROGRAM_GROWTH_H_
