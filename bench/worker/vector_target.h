// Which of Highway's instruction sets the approaches of this process run on.

#ifndef BENCH_WORKER_VECTOR_TARGET_H_
#define BENCH_WORKER_VECTOR_TARGET_H_

#include <string>
#include <vector>

namespace ladder::bench {

// The names of those that the suite was built for and this CPU runs, best first.
std::vector<std::string> VectorTargets();

struct VectorChoice {
  std::string timed;
  std::string counted;
};

// The target that is `named`, for both. If none is, times are of the best, and counts of the best
// that nearly all CPUs of this kind have, so that machines agree on them.
VectorChoice ChooseVectorTargets(const std::string& named);

// Throws UsageError unless `name` is one of VectorTargets().
void UseVectorTarget(const std::string& name);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_VECTOR_TARGET_H_
