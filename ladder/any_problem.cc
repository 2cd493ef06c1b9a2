#include "ladder/any_problem.h"

#include <utility>

#include <absl/strings/str_join.h>

namespace ladder {

std::vector<std::string> ProblemFacts::ParameterNames() const {
  if (parameters.empty()) return {"n"};
  std::vector<std::string> names;
  names.reserve(parameters.size());
  for (const ParameterFacts& parameter : parameters) names.emplace_back(parameter.name);
  return names;
}

std::any AnyProblem::Solve(const AnyApproach& approach, std::any input) const {
  const std::unique_ptr<Batch> batch = NewBatch(approach);
  batch->Add(std::move(input));
  batch->Refill(0, 1);
  batch->SolveFirst();
  return batch->TakeAnswer();
}

std::string JoinState(std::span<const std::int64_t> state) { return absl::StrJoin(state, ", "); }

void SkimBytes(std::span<const std::byte> bytes) {
  constexpr std::size_t kCacheLine = 64;
  const volatile std::byte* const first = bytes.data();
#pragma GCC unroll 8
  for (std::size_t i = 0; i < bytes.size(); i += kCacheLine) [[maybe_unused]]
    const std::byte loaded = first[i];
}

}  // namespace ladder
