// One program, being asked the questions of an assignment.

#ifndef BENCH_JOBS_GRADE_EXAMINEE_H_
#define BENCH_JOBS_GRADE_EXAMINEE_H_

#include <cstdint>
#include <exception>
#include <map>
#include <string>
#include <utility>

#include "bench/harness/programs/outside_program.h"
#include "bench/jobs/grade/assignment.h"
#include "bench/results/series.h"

namespace ladder::bench {

// Is thrown where a program gives a wrong answer, or none.
struct FailedQuestion : std::exception {
  FailedQuestion(Question asked, StopReason why, std::string said)
      : question(std::move(asked)), reason(why), says(std::move(said)) {}

  Question question;
  StopReason reason;
  std::string says;  // How it ended; or what a checker has against its answer, if anything.
  std::string output{};
  std::string errors{};
  bool doubts_reference = false;
};

class Examinee {
 public:
  Examinee(Assignment& assignment, const OutsideProgram& program, const LaunchOptions& launch,
           double seconds)
      : assignment_(assignment), program_(program), launch_(launch), seconds_(seconds) {}

  Assignment& assignment() const { return assignment_; }
  const OutsideProgram& program() const { return program_; }

  // Within `seconds`, if that is less than its limit. One that it has passed is not asked again.
  const ResourceUse& Ask(const Question& question, double seconds = kForever);
  // The instructions of each function. Throws CaseStopped where they cannot be counted.
  std::map<std::string, double> Count(const Question& question, double seconds);

  // The same failure, on as small an input as can be found.
  FailedQuestion Smallest(FailedQuestion failure);

 private:
  void RequireRight(const Question& question, const std::string& output);

  Assignment& assignment_;
  const OutsideProgram& program_;
  LaunchOptions launch_;
  double seconds_;
  std::map<std::uint64_t, ResourceUse> passed_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_GRADE_EXAMINEE_H_
