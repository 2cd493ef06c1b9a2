// Schieber and Vishkin (1988). Count the vertices depth first from 1, and name each after the count
// below it that ends in the most zeros. Vertices of one name form a path, and the names on a way up
// end in ever more zeros, as in a perfect binary tree. So a word can say which paths a way up
// meets, and a few operations on bits find the first that two ways share.

#include <algorithm>
#include <bit>
#include <vector>

#include "approaches/common_ancestor/depth_first.h"
#include "approaches/common_ancestor/problem.h"
#include "ladder/trace.h"

namespace ladder::common_ancestor {
namespace {

Vertex LowestBit(Vertex bits) { return bits & -bits; }

class NamedPaths {
 public:
  explicit NamedPaths(const Parents& parents) : nodes_(parents.size()), above_(parents.size() + 1) {
    const std::vector<Vertex> places = DepthFirstPlaces(parents);
    for (Vertex v = 0; v < parents.size(); ++v) nodes_[v].name = places[v] + 1;
    for (Vertex v = parents.size() - 1; v > 0; --v) {
      Vertex& of_parent = nodes_[parents[v]].name;
      of_parent = LowestBit(nodes_[v].name) > LowestBit(of_parent) ? nodes_[v].name : of_parent;
      above_[nodes_[v].name] = parents[v];  // The top of the path comes last.
    }
    for (Vertex v = 0; v < parents.size(); ++v) {
      Node& node = nodes_[v];
      LADDER_TRACE(InTable("name"), Fills(AsBits(node.name, std::bit_width(parents.size())), v));
      node.met = nodes_[parents[v]].met | LowestBit(node.name);
      LADDER_TRACE(InTable("name"), Reads(v), InTable("met"), Reads(parents[v]));
      LADDER_TRACE(InTable("met"), Fills(AsBits(node.met, std::bit_width(parents.size())), v));
    }
  }

  Vertex Query(Pair pair) const {
    auto [u, v] = pair;
    LADDER_TRACE(InTable("name"), Reads(u), Reads(v), InTable("met"), Reads(u), Reads(v));
    if (const Vertex differing = nodes_[u].name ^ nodes_[v].name) {
      const Vertex shared = LowestBit(nodes_[u].met & nodes_[v].met & -std::bit_floor(differing));
      u = Entering(u, shared);
      v = Entering(v, shared);
    }
    LADDER_TRACE(Fills(std::min(u, v), pair.first, pair.second));
    return std::min(u, v);
  }

 private:
  struct Node {
    Vertex name = 0;
    Vertex met = 0;  // The lowest bit of each name on the way up.
  };

  // The first vertex on the way up from v that is on the path of that level.
  Vertex Entering(Vertex v, Vertex level) const {
    const Vertex last_below = std::bit_floor(nodes_[v].met & (level - 1));
    return last_below == 0 ? v : above_[(nodes_[v].name & -last_below) | last_below];
  }

  std::vector<Node> nodes_;
  std::vector<Vertex> above_;  // By name: the parent of the path's top.
};

const Structure<CommonAncestor, NamedPaths> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .build_time = "n",
    .query_time = "1",
    .kept = "n",
    .heap = "n",
    .stack = "1",
    .trace_legend = "name(v) is the name of v's path, and met(v) has a bit for each path on its "
                    "way up. lowest(u, v) is the answer to a pair.",
});

}  // namespace
}  // namespace ladder::common_ancestor
