// Lowest Common Ancestor (Library Checker's lca, CSES 1688). Given a tree that never changes, find
// for each of many pairs of vertices the deepest one that is above both.

#ifndef APPROACHES_COMMON_ANCESTOR_PROBLEM_H_
#define APPROACHES_COMMON_ANCESTOR_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "ladder/structure.h"

namespace ladder::common_ancestor {

using Vertex = std::uint32_t;

// Each vertex's parent. Vertex 0 is the root, and its own parent. Any other comes after its parent,
// so of two vertices on one way up, the one with the lower number is the higher.
using Parents = std::vector<Vertex>;

using Pair = std::pair<Vertex, Vertex>;

// There is at least one of each.
inline constexpr std::int64_t kMaxVertices = 50'000'000;
inline constexpr std::int64_t kMaxQueries = 50'000'000;

struct CommonAncestor : Queries<Parents, Pair, Vertex> {};

}  // namespace ladder::common_ancestor

#endif  // APPROACHES_COMMON_ANCESTOR_PROBLEM_H_
