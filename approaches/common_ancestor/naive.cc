// The vertex with the higher number is never above the other, so it can step up to its parent.
// Repeat until they meet. Nothing is built, and a query costs the depth of the tree.

#include <utility>

#include "approaches/common_ancestor/problem.h"
#include "ladder/trace.h"

namespace ladder::common_ancestor {
namespace {

class Climbing {
 public:
  explicit Climbing(const Parents& parents) : parents_(parents) {}

  Vertex Query(Pair pair) const {
    auto [u, v] = pair;
    while (u != v) {
      if (u < v) std::swap(u, v);
      u = parents_[u];
      LADDER_TRACE(InTable("climb"), FillsSlot(0, u, u, v));
    }
    LADDER_TRACE(InTable("climb"), FreesSlot(0));
    LADDER_TRACE(Fills(u, pair.first, pair.second));
    return u;
  }

 private:
  const Parents& parents_;
};

const Structure<CommonAncestor, Climbing> kApproach({
    .name = "naive",
    .rung = Rung::kNaive,
    .build_time = "1",
    .query_time = "n",
    .kept = "1",
    .heap = "1",
    .stack = "1",
    .by_shape = {{.shape = "random", .query_time = "log n"}},
    .trace_legend = "climb(u, v) is where the two vertices stand after a step, and lowest(u, "
                    "v) is the answer to a pair.",
});

}  // namespace
}  // namespace ladder::common_ancestor
