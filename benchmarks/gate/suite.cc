// The kernels as a suite of ladder.

#include <string>

#include "benchmarks/gate/kernels.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/read.h"

namespace ladder::trials {
namespace {

struct Trial {
  using Input = List;
  using Answer = std::int64_t;
};

const Problem<Trial> kProblem({
    .name = "trial",
    .example = "1\n1\n",
    .usual_limit = 1,
    .max_size = 1,
    .read = [](std::string_view /*text*/) { return MakeInput(); },
    .write = WriteList,
    .print = [](const std::int64_t& total) { return std::to_string(total); },
    .size = [](const List& /*values*/) -> std::int64_t { return 1; },
    .items = ListSize,
    .shapes = {{.name = "fixed",
                .generate = [](std::int64_t /*size*/, Random& /*random*/) { return MakeInput(); }}},
});

[[maybe_unused]] const bool kRegistered = [] {
  for (const Kernel& kernel : Kernels()) {
    const Approach<Trial> approach({.name = kernel.name,
                                    .rung = Rung::kNaive,
                                    .time = "1",
                                    .heap = "1",
                                    .stack = "1",
                                    .solve = kernel.run});
  }
  return true;
}();

}  // namespace
}  // namespace ladder::trials
