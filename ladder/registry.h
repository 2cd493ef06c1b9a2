// Everything that the program's source files have registered.

#ifndef LADDER_REGISTRY_H_
#define LADDER_REGISTRY_H_

#include <string>
#include <string_view>
#include <vector>

#include "ladder/any_problem.h"
#include "ladder/approach.h"

namespace ladder {

struct Registered {
  const AnyProblem* problem;
  // By rung; within a rung, the one that bears its name comes first. Those with no rung come last.
  std::vector<AnyApproach> approaches;

  // Throws std::invalid_argument if there is none of that name.
  const AnyApproach& FindApproach(std::string_view name) const;
};

// The problems by name. Call it once main() has started. A mistake in a registration throws
// std::invalid_argument, which says where it is.
const std::vector<Registered>& Registry();

// One that was found while registering. Registry() throws the first.
void RegisterMistake(const std::string& sentence);

// Throws std::invalid_argument if there is none of that name.
const Registered& FindProblem(std::string_view name);

}  // namespace ladder

#endif  // LADDER_REGISTRY_H_
