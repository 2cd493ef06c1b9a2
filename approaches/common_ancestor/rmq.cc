// List the vertices depth first. After the earlier of a pair, up to the later, all are below the
// answer, and one is its child. So the answer is the least of their parents: a range minimum, which
// a sparse table finds in two looks.

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <memory>
#include <vector>

#include "approaches/common_ancestor/depth_first.h"
#include "approaches/common_ancestor/problem.h"
#include "ladder/trace.h"

namespace ladder::common_ancestor {
namespace {

class SparseTable {
 public:
  explicit SparseTable(const Parents& parents)
      : places_(DepthFirstPlaces(parents)),
        cells_(std::make_unique_for_overwrite<Vertex[]>(std::bit_width(parents.size()) *
                                                        parents.size())) {
    const std::size_t size = parents.size();
    for (Vertex v = 0; v < size; ++v) {
      cells_[places_[v]] = parents[v];
      LADDER_TRACE(InTable("least"), Because("above ", v), Fills(parents[v], 1, places_[v]));
    }
    rows_[0] = cells_.get();
    for (std::size_t level = 1, half = 1; 2 * half <= size; ++level, half *= 2) {
      const Vertex* const halves = rows_[level - 1];
      Vertex* const row = &cells_[level * size];
      for (std::size_t first = 0; first + 2 * half <= size; ++first) {
        row[first] = std::min(halves[first], halves[first + half]);
        LADDER_TRACE(InTable("least"), Reads(half, first), Reads(half, first + half));
        LADDER_TRACE(InTable("least"), Fills(row[first], 2 * half, first));
      }
      rows_[level] = row;
    }
  }

  Vertex Query(Pair pair) const {
    const auto [u, v] = pair;
    if (u == v) return u;
    const Vertex first = std::min(places_[u], places_[v]) + 1;
    // Written as a maximum, this and the minimum would become one unpredictable branch.
    const Vertex end = places_[u] + places_[v] + 2 - first;
    const int level = std::bit_width((end - first) | 1) - 1;
    const Vertex span = 1 << level;
    const Vertex lowest = std::min(rows_[level][first], rows_[level][end - span]);
    LADDER_TRACE(InTable("least"), Reads(span, first), Reads(span, end - span));
    LADDER_TRACE(Fills(lowest, u, v));
    return lowest;
  }

 private:
  std::vector<Vertex> places_;
  std::unique_ptr<Vertex[]> cells_;  // Not a vector, which would clear them first.
  // rows_[level][place] is the least parent of the 2^level vertices from that place on.
  std::array<const Vertex*, std::numeric_limits<Vertex>::digits> rows_{};
};

const Structure<CommonAncestor, SparseTable> kApproach({
    .name = "rmq",
    .rung = Rung::kRmq,
    .build_time = "n log n",
    .query_time = "1",
    .kept = "n log n",
    .heap = "n log n",
    .stack = "1",
    .trace_legend = "least(s, p) is the least parent of the s vertices from place p of the "
                    "depth-first order, and lowest(u, v) is the answer to a pair.",
});

}  // namespace
}  // namespace ladder::common_ancestor
