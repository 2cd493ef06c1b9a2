// Which approaches a test can run on an input. That is judged by their claims, never by the clock,
// so a test does the same work on every machine.

#ifndef TESTS_APPROACHES_AFFORDABLE_H_
#define TESTS_APPROACHES_AFFORDABLE_H_

#include <any>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/random.h"
#include "ladder/registry.h"

namespace ladder::test {

struct Budget {
  double steps = 4e6;        // The most that the claim for time, or for heap, may come to.
  std::string_view shape{};  // Whose claims apply. With none, the worst over all shapes.
};

// Whether the claims of `approach` at `size` fit the budget, and its recursion a usual stack.
// A lone size stands for every parameter.
bool Affords(const Registered& entry, const AnyApproach& approach,
             const std::vector<std::int64_t>& size, const Budget& budget);

// Those of the problem's approaches that afford `input` and do not decline it.
std::vector<const AnyApproach*> Takers(const Registered& entry, const std::any& input,
                                       const Budget& budget);

// Expects every approach that takes `text` to print `expected`, and at least one to take it.
void ExpectAnswer(std::string_view problem, std::string_view text, std::string_view expected,
                  const Budget& budget = {});

// Calls `check` once on each vector target that this machine has.
void OnEveryTarget(const std::function<void()>& check);

// Expects `fast` to answer as `baseline` does, on every vector target that this machine has.
void ExpectSameOnEveryTarget(std::string_view name, std::string_view baseline,
                             const std::any& input, std::string_view fast = "tuned");

std::any Generate(std::string_view problem, std::string_view shape,
                  const std::vector<std::int64_t>& size, Random& random);

// `text` as the problem itself would write it.
std::string Rewritten(std::string_view problem, std::string_view text);

// The names of the approaches that decline `text`.
std::vector<std::string_view> Decliners(std::string_view problem, std::string_view text);

// Why `text` cannot be read, or "" if it can.
std::string ReadError(std::string_view problem, std::string_view text);

// The answer of one approach, whatever it costs. P is the problem's struct of types.
template <class P>
typename P::Answer Solve(const Registered& entry, const AnyApproach& approach,
                         const typename P::Input& input) {
  return std::any_cast<typename P::Answer>(entry.problem->Solve(approach, input));
}

}  // namespace ladder::test

#endif  // TESTS_APPROACHES_AFFORDABLE_H_
