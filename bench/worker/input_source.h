// Where the inputs of a case come from.

#ifndef BENCH_WORKER_INPUT_SOURCE_H_
#define BENCH_WORKER_INPUT_SOURCE_H_

#include <any>
#include <cstdint>
#include <functional>
#include <string>

#include "bench/support/arguments.h"
#include "ladder/any_problem.h"

namespace ladder::bench {

struct InputSource {
  using Maker = std::function<std::any(std::uint64_t index)>;

  // Input 0 is the one whose answer and memory are reported.
  Maker make;

  // Set where the second size is the smaller: inputs in which it is as large as the first. A
  // structure is timed on these, a few of their queries a call. To repeat the same few would keep
  // all that they touch in the cache.
  Maker make_longer{};
  // A first input at another value of the first parameter. Empty if there is no such size.
  std::function<std::any(std::int64_t size)> make_at{};
};

// The inputs of a shape at one size. Throws std::invalid_argument if there is no such shape or
// size.
InputSource ShapeInputs(const AnyProblem& problem, const std::string& shape, const Arguments& size,
                        std::uint64_t seed);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_INPUT_SOURCE_H_
