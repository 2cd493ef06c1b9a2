// How an answer is reached: the items of a knapsack, and not only their total. A problem that has
// such a thing names it beside its other types, and says what answer one comes to:
//
//   struct Knapsack {
//     using Input = Bag;
//     using Answer = Value;
//     using Solution = std::vector<std::size_t>;
//   };
//
//   const Problem<Knapsack> kProblem({.name = ..., .evaluate = ValueOfItems});
//
// An approach then gives either `.solve`, which returns an Answer, or `.recover`, which returns a
// Solution. Solutions may differ. Each must be valid, and come to the answer that the others give.

#ifndef LADDER_SOLUTION_H_
#define LADDER_SOLUTION_H_

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace ladder {

// What `evaluate` throws, with a phrase such as "it weighs 9, and the capacity is 8".
class InvalidSolution : public std::runtime_error {
 public:
  explicit InvalidSolution(const std::string& why)
      : std::runtime_error("gives a solution that is not valid: " + why) {}
};

template <class P>
concept HasSolution = requires { typename P::Solution; };

namespace internal {

template <class P>
struct SolutionType {
  struct Type {};
};
template <HasSolution P>
struct SolutionType<P> {
  using Type = typename P::Solution;
};

}  // namespace internal

template <class P>
using SolutionOf = typename internal::SolutionType<P>::Type;

// These two are for a solution that picks some of a list, by their positions from 0.

// Throws InvalidSolution unless they rise, and are all below `size`.
void RequireRisingPositions(std::span<const std::size_t> positions, std::size_t size);
// As people count them, from 1.
std::string PrintPositions(const std::vector<std::size_t>& positions);

}  // namespace ladder

#endif  // LADDER_SOLUTION_H_
