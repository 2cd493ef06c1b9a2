// The approaches of one problem, each in a worker of its own, to be asked about inputs.

#ifndef BENCH_MEASURE_SOLVER_POOL_H_
#define BENCH_MEASURE_SOLVER_POOL_H_

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/measure/answer_judge.h"
#include "bench/results/finding.h"

namespace ladder::bench {

struct Response {
  Attempt attempt;
  std::optional<Solution> solution{};
};

// What several approaches made of one input.
struct Hearing {
  std::vector<Attempt> attempts{};
  std::map<std::string, Solution> solutions{};  // Of those that answered.
  Ruling ruling{};
};

class SolverPool {
 public:
  SolverPool(Harness& harness, const ProblemInfo& problem, const LaunchOptions& options,
             double seconds)
      : harness_(harness), problem_(problem), options_(options), seconds_(seconds) {}

  // A worker lives on from one input to the next, unless an input ends it.
  // Throws InputError if the text cannot be read.
  Response Ask(const std::string& approach, const std::string& text, bool audit = false,
               const Deadline& deadline = Deadline());

  // Asks each, and has their answers judged. It is empty if the deadline passes, since those that
  // were cut off might have made the majority.
  Hearing AskAll(const std::vector<std::string>& approaches, const TextInput& input,
                 bool audit = false, const Deadline& deadline = Deadline());

  // The approach's next input will be the first that its worker sees.
  void Forget(const std::string& approach) { solvers_.erase(approach); }

 private:
  Harness& harness_;
  const ProblemInfo& problem_;
  LaunchOptions options_;
  double seconds_;
  std::map<std::string, std::unique_ptr<Solver>> solvers_;
};

// A matter of milliseconds.
inline constexpr double kEasySteps = 1e6;

// Whether the approach claims so few steps at this size, and `seconds` leave it so much room, that
// if it meets a limit, it has hung or run away. With no claim, the input must be that easy for
// every approach that has one; or if none has, tiny.
bool IsEasy(const ProblemInfo& problem, const ApproachInfo& approach, const Arguments& size,
            double seconds);

// Whether giving no answer in this way is the approach's fault.
bool IsToBlame(const Attempt& attempt, bool is_easy);

// "crashes", "hangs", "gives a different answer" and so on.
std::string FaultPhrase(StopReason reason);

}  // namespace ladder::bench

#endif  // BENCH_MEASURE_SOLVER_POOL_H_
