#ifndef APPROACHES_COMMON_ANCESTOR_DEPTH_FIRST_H_
#define APPROACHES_COMMON_ANCESTOR_DEPTH_FIRST_H_

#include <vector>

#include "approaches/common_ancestor/problem.h"

namespace ladder::common_ancestor {

// Each vertex's place, from 0, in an order that has a vertex first and then all below it. A parent
// comes before its child, so this takes two loops and no stack.
inline std::vector<Vertex> DepthFirstPlaces(const Parents& parents) {
  // A cell counts the vertex and those below it. Then it holds how far after its parent it comes.
  std::vector<Vertex> places(parents.size(), 1);
  for (Vertex v = parents.size() - 1; v > 0; --v) {
    const Vertex size = places[v];
    places[v] = places[parents[v]];
    places[parents[v]] += size;
  }
  places[0] = 0;
  for (Vertex v = 1; v < parents.size(); ++v) places[v] += places[parents[v]];
  return places;
}

}  // namespace ladder::common_ancestor

#endif  // APPROACHES_COMMON_ANCESTOR_DEPTH_FIRST_H_
