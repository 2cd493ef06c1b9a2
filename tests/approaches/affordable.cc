#include "tests/approaches/affordable.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "ladder/formula.h"
#include "ladder/input_error.h"

namespace ladder::test {
namespace {

// Leaves 1 KiB a frame of an 8 MiB stack, since AddressSanitizer pads each one.
constexpr double kMaxFrames = 8'000;

// Whether one metric's claim, which is `usual` unless a shape has its own, `fits`.
bool Within(const AnyApproach& approach, std::string_view usual,
            std::string_view ShapeClaims::* metric, std::string_view shape,
            const std::function<bool(std::string_view)>& fits) {
  for (const ShapeClaims& claims : approach.by_shape) {
    const std::string_view own = claims.*metric;
    if (own.empty()) continue;
    if (claims.shape == shape) return fits(own);
    if (shape.empty() && !fits(own)) return false;
  }
  return usual.empty() || fits(usual);
}

}  // namespace

bool Affords(const Registered& entry, const AnyApproach& approach,
             const std::vector<std::int64_t>& size, const Budget& budget) {
  const auto within = [&](double limit, std::string_view usual,
                          std::string_view ShapeClaims::* metric) {
    return Within(approach, usual, metric, budget.shape, [&](std::string_view claim) {
      return ParseFormula(claim, entry.problem->facts().ParameterNames()).LogAt(size) <=
             std::log(limit);
    });
  };
  if (const auto& structure = approach.structure) {
    const double queries = std::max<std::int64_t>(1, size.back());
    if (!within(budget.steps, structure->build_time, &ShapeClaims::build_time) ||
        !within(budget.steps / queries, structure->query_time, &ShapeClaims::query_time))
      return false;
  }
  return within(budget.steps, approach.time, &ShapeClaims::time) &&
         within(budget.steps, approach.heap, &ShapeClaims::heap) &&
         within(kMaxFrames, approach.stack, &ShapeClaims::stack);
}

std::vector<const AnyApproach*> Takers(const Registered& entry, const std::any& input,
                                       const Budget& budget) {
  const std::vector<std::int64_t> size = entry.problem->Sizes(input);
  std::vector<const AnyApproach*> takers;
  for (const AnyApproach& approach : entry.approaches) {
    if (Affords(entry, approach, size, budget) && !entry.problem->Declines(approach, input)) {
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

void OnEveryTarget(const std::function<void()>& check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

void ExpectSameOnEveryTarget(std::string_view name, std::string_view baseline,
                             const std::any& input, std::string_view fast) {
  const Registered& entry = FindProblem(name);
  const AnyProblem& problem = *entry.problem;
  const std::uint64_t expected =
      problem.HashAnswer(problem.Solve(entry.FindApproach(baseline), input));
  OnEveryTarget([&] {
    EXPECT_EQ(problem.HashAnswer(problem.Solve(entry.FindApproach(fast), input)), expected)
        << "size " << problem.Size(input) << ": " << problem.Write(input).substr(0, 200);
  });
}

std::any Generate(std::string_view problem, std::string_view shape,
                  const std::vector<std::int64_t>& size, Random& random) {
  const AnyProblem& own = *FindProblem(problem).problem;
  const std::vector<ShapeFacts>& shapes = own.facts().shapes;
  return own.GenerateAt(std::ranges::find(shapes, shape, &ShapeFacts::name) - shapes.begin(), size,
                        random);
}

std::string Rewritten(std::string_view problem, std::string_view text) {
  const AnyProblem& own = *FindProblem(problem).problem;
  return own.Write(own.Read(text).at(0));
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
