#include "ladder/any_problem.h"

#include <utility>

namespace ladder {

std::any AnyProblem::Solve(const AnyApproach& approach, std::any input) const {
  const std::unique_ptr<Batch> batch = NewBatch(approach);
  batch->Add(std::move(input));
  batch->Refill(0, 1);
  batch->SolveFirst();
  return batch->TakeAnswer();
}

}  // namespace ladder
