// Tabulate, for each vertex, the ones 1, 2, 4... steps above it. Bring both to one depth, then take
// each jump that keeps them apart, the longest first. They end just below the answer. This is
// binary lifting.

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "approaches/common_ancestor/problem.h"
#include "ladder/trace.h"

namespace ladder::common_ancestor {
namespace {

class Lifting {
 public:
  explicit Lifting(const Parents& parents) : depth_(parents.size(), 0), up_{parents} {
    for (Vertex v = 1; v < parents.size(); ++v) depth_[v] = depth_[parents[v]] + 1;
    const Vertex deepest = std::ranges::max(depth_);
    for (Vertex steps = 2; steps <= deepest; steps *= 2) {
      const Parents& half = up_.back();
      Parents whole(parents.size());
      for (Vertex v = 0; v < parents.size(); ++v) {
        whole[v] = half[half[v]];
        LADDER_TRACE(InTable("up"), Reads(steps / 2, v), Reads(steps / 2, half[v]));
        LADDER_TRACE(InTable("up"), Fills(whole[v], steps, v));
      }
      up_.push_back(std::move(whole));
    }
  }

  Vertex Query(Pair pair) const {
    auto [u, v] = pair;
    if (depth_[u] < depth_[v]) std::swap(u, v);
    for (Vertex steps = depth_[u] - depth_[v]; steps > 0; steps &= steps - 1) {
      LADDER_TRACE(InTable("up"), Reads(steps & -steps, u));
      u = up_[std::countr_zero(steps)][u];
    }
    for (std::size_t level = up_.size(); u != v && level-- > 0;) {
      LADDER_TRACE(InTable("up"), Reads(1 << level, u), Reads(1 << level, v));
      if (up_[level][u] == up_[level][v]) continue;
      u = up_[level][u];
      v = up_[level][v];
    }
    const Vertex lowest = u == v ? u : up_[0][u];
    LADDER_TRACE(Fills(lowest, pair.first, pair.second));
    return lowest;
  }

 private:
  std::vector<Vertex> depth_;
  std::vector<Parents> up_;  // up_[level][v] is 2^level steps above v, or else the root.
};

const Structure<CommonAncestor, Lifting> kApproach({
    .name = "bottom-up",
    .rung = Rung::kBottomUp,
    .build_time = "n log n",
    .query_time = "log n",
    .kept = "n log n",
    .heap = "n log n",
    .stack = "1",
    .by_shape = {{.shape = "random",
                  .heap = "<= n log n",
                  .build_time = "<= n log n",
                  .query_time = "<= log n",
                  .kept = "<= n log n"}},
    .trace_legend = "up(s, v) is the vertex s steps above v, and lowest(u, v) is the answer to a "
                    "pair.",
});

}  // namespace
}  // namespace ladder::common_ancestor
