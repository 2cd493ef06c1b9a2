// Edit distance: the fewest insertions, deletions and replacements of one letter that turn one
// string into another.

#ifndef EXAMPLES_EDIT_DISTANCE_PROBLEM_H_
#define EXAMPLES_EDIT_DISTANCE_PROBLEM_H_

#include <string>
#include <utility>

namespace edit_distance {

using Words = std::pair<std::string, std::string>;

struct EditDistance {
  using Input = Words;
  using Answer = int;
};

}  // namespace edit_distance

#endif  // EXAMPLES_EDIT_DISTANCE_PROBLEM_H_
