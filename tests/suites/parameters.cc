// Problems with two parameters, with claims that mix them up; and problems that say very little.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/ladder.h"
#include "tests/suites/sum.h"

namespace ladder::fixtures::parameters {
namespace {

using Sized = std::pair<std::int64_t, std::int64_t>;

struct Plane {
  using Input = Sized;
  using Answer = std::int64_t;
};

const Problem<Plane> kPlane({
    .name = "plane",
    .shapes = {{"plain", "", [](std::int64_t n, std::int64_t w, Random&) { return Sized(n, w); }}},
    .parameters = {{"n", "weights", 20}, {"W", "capacity", 100}},
});

std::int64_t TakeSteps(const Sized& input, std::int64_t steps) {
  for (; steps > 0; --steps) Escape(&steps);
  return input.first;
}

std::int64_t Product(const Sized& input) { return TakeSteps(input, input.first * input.second); }
std::int64_t Square(const Sized& input) { return TakeSteps(input, input.first * input.first); }
std::int64_t Total(const Sized& input) { return TakeSteps(input, input.first + input.second); }

const Approach<Plane> kMixUps[] = {
    Approach<Plane>({.name = "product", .time = "n W", .solve = Product}),
    Approach<Plane>({.name = "product-as-square", .time = "n^2", .solve = Product}),
    Approach<Plane>({.name = "product-as-sum", .time = "n + W", .solve = Product}),
    Approach<Plane>({.name = "product-under-sum", .time = "<= n + W", .solve = Product}),
    Approach<Plane>({.name = "square", .time = "n^2", .solve = Square}),
    Approach<Plane>({.name = "square-as-product", .time = "n W", .solve = Square}),
    Approach<Plane>({.name = "square-as-sum", .time = "n + W", .solve = Square}),
    Approach<Plane>({.name = "sum", .time = "n + W", .solve = Total}),
    Approach<Plane>({.name = "sum-as-product", .time = "n W", .solve = Total}),
    Approach<Plane>({.name = "sum-as-square", .time = "n^2", .solve = Total}),
};

// No rungs and no claims.
struct Bare : Sum {};
const Problem<Bare> kBare({.name = "bare",
                           .usual_limit = 100,
                           .shapes = {{"small", "", [limit = 9](std::int64_t size, Random& random) {
                                         return RandomList(size, 0, limit, random);
                                       }}}});
const Approach<Bare> kZ({.name = "zigzag", .solve = Forward});
const Approach<Bare> kA({.name = "about-turn", .solve = Backward});

// Its size is left to the default, which counts the edges, while its shape counts the vertices.
struct Graph {
  using Input = std::pair<int, std::vector<std::pair<int, int>>>;
  using Answer = int;
};

Graph::Input RandomGraph(std::int64_t vertices, Random& random) {
  Graph::Input graph(vertices, 3 * vertices);
  for (auto& edge : graph.second) edge = {random.Below(vertices), random.Below(vertices)};
  return graph;
}

bool HasItsVertices(const Graph::Input& graph) {
  return std::ranges::all_of(graph.second, [&](const auto& edge) {
    return std::min(edge.first, edge.second) >= 0 &&
           std::max(edge.first, edge.second) < graph.first;
  });
}

const Problem<Graph> kGraph({.name = "graph",
                             .shapes = {{"sparse", "", RandomGraph}},
                             .valid = HasItsVertices});

// Counts the edges that leave a vertex below `kSeen`.
template <int kSeen>
int CountEdges(const Graph::Input& graph) {
  if (!HasItsVertices(graph)) std::abort();
  return std::ranges::count_if(graph.second, [](const auto& edge) { return edge.first < kSeen; });
}

const Approach<Graph> kRight({.name = "right", .solve = CountEdges<1 << 30>});
const Approach<Graph> kAlsoRight({.name = "also-right", .solve = CountEdges<1 << 29>});
const Approach<Graph> kShort({.name = "short-sighted", .solve = CountEdges<9>});

}  // namespace
}  // namespace ladder::fixtures::parameters
