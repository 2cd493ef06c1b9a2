#include "tests/approaches/affordable.h"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "ladder/claim.h"
#include "ladder/input_error.h"

namespace ladder::test {
namespace {

// Leaves 1 KiB a frame of an 8 MiB stack, since AddressSanitizer pads each one.
constexpr double kMaxFrames = 8'000;

// Whether one metric's claim, which is `usual` unless a shape has its own, is within `limit`.
bool Within(double limit, const AnyApproach& approach, std::string_view usual,
            std::string_view ShapeClaims::* metric, std::int64_t size, std::string_view shape) {
  const auto fits = [&](std::string_view claim) {
    return ParseClaim(claim).growth.LogAt(static_cast<double>(size)) <= std::log(limit);
  };
  for (const ShapeClaims& claims : approach.by_shape) {
    const std::string_view own = claims.*metric;
    if (own.empty()) continue;
    if (claims.shape == shape) return fits(own);
    if (shape.empty() && !fits(own)) return false;
  }
  return fits(usual);
}

}  // namespace

bool Affords(const AnyApproach& approach, std::int64_t size, const Budget& budget) {
  return Within(budget.steps, approach, approach.time, &ShapeClaims::time, size, budget.shape) &&
         Within(budget.steps, approach, approach.heap, &ShapeClaims::heap, size, budget.shape) &&
         Within(kMaxFrames, approach, approach.stack, &ShapeClaims::stack, size, budget.shape);
}

std::vector<const AnyApproach*> Takers(const Registered& entry, const std::any& input,
                                       const Budget& budget) {
  const std::int64_t size = std::max<std::int64_t>(1, entry.problem->Size(input));
  std::vector<const AnyApproach*> takers;
  for (const AnyApproach& approach : entry.approaches) {
    if (Affords(approach, size, budget) && !entry.problem->Declines(approach, input)) {
      takers.push_back(&approach);
    }
  }
  return takers;
}

void ExpectAnswer(std::string_view problem, std::string_view text, std::string_view expected,
                  const Budget& budget) {
  const Registered& entry = FindProblem(problem);
  const std::any input = entry.problem->Read(text).at(0);
  const std::vector<const AnyApproach*> takers = Takers(entry, input, budget);
  EXPECT_FALSE(takers.empty()) << "no approach takes " << text;
  for (const AnyApproach* approach : takers) {
    EXPECT_EQ(entry.problem->Print(entry.problem->Solve(*approach, input)), expected)
        << approach->name << " on " << text;
  }
}

std::vector<std::string_view> Decliners(std::string_view problem, std::string_view text) {
  const Registered& entry = FindProblem(problem);
  const std::any input = entry.problem->Read(text).at(0);
  std::vector<std::string_view> names;
  for (const AnyApproach& approach : entry.approaches) {
    if (entry.problem->Declines(approach, input)) names.push_back(approach.name);
  }
  return names;
}

std::string ReadError(std::string_view problem, std::string_view text) {
  try {
    FindProblem(problem).problem->Read(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace ladder::test
