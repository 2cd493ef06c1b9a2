// One jump a vertex is enough (Myers, 1983). If the parent's jump is as long as the one after that,
// leap over both; otherwise jump only to the parent. The lengths go 1, 1, 3, 1, 1, 3, 7, and any
// vertex above is about 2 log n jumps or steps away.

#include <utility>
#include <vector>

#include "approaches/common_ancestor/problem.h"
#include "ladder/trace.h"

namespace ladder::common_ancestor {
namespace {

class Jumping {
 public:
  explicit Jumping(const Parents& parents) : nodes_(parents.size()) {
    for (Vertex v = 1; v < parents.size(); ++v) {
      const Node& parent = nodes_[parents[v]];
      const Node& landing = nodes_[parent.jump];
      const bool leaps = parent.depth - landing.depth == landing.depth - nodes_[landing.jump].depth;
      const Vertex jump = leaps ? landing.jump : parents[v];
      nodes_[v] = {parents[v], jump, parent.depth + 1};
      LADDER_TRACE(InTable("jump"), Reads(parents[v]), Reads(parent.jump), Fills(jump, v));
    }
  }

  Vertex Query(Pair pair) const {
    auto [u, v] = pair;
    if (nodes_[u].depth < nodes_[v].depth) std::swap(u, v);
    while (nodes_[u].depth > nodes_[v].depth) {
      LADDER_TRACE(InTable("jump"), Reads(u));
      u = nodes_[nodes_[u].jump].depth >= nodes_[v].depth ? nodes_[u].jump : nodes_[u].parent;
    }
    while (u != v) {
      LADDER_TRACE(InTable("jump"), Reads(u), Reads(v));
      const bool stay_apart = nodes_[u].jump != nodes_[v].jump;
      u = stay_apart ? nodes_[u].jump : nodes_[u].parent;
      v = stay_apart ? nodes_[v].jump : nodes_[v].parent;
    }
    LADDER_TRACE(Fills(u, pair.first, pair.second));
    return u;
  }

 private:
  struct Node {
    Vertex parent = 0;
    Vertex jump = 0;
    Vertex depth = 0;
  };
  std::vector<Node> nodes_;
};

const Structure<CommonAncestor, Jumping> kApproach({
    .name = "space-optimized",
    .rung = Rung::kSpaceOptimized,
    .build_time = "n",
    .query_time = "log n",
    .kept = "n",
    .heap = "n",
    .stack = "1",
    .by_shape = {{.shape = "random", .query_time = "<= log n"}},
    .trace_legend = "jump(v) is where the one jump of v lands, and lowest(u, v) is the answer to "
                    "a pair.",
});

}  // namespace
}  // namespace ladder::common_ancestor
