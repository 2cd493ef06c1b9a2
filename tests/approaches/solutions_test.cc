#include <any>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/common_subsequence/problem.h"
#include "approaches/edit_distance/problem.h"
#include "approaches/increasing_subsequence/problem.h"
#include "approaches/knapsack/problem.h"
#include "approaches/subset_sum/problem.h"
#include "ladder/registry.h"
#include "ladder/solution.h"
#include "tests/approaches/affordable.h"

namespace ladder::test {
namespace {

using ::testing::HasSubstr;

// What the problem says of an approach that gives `solution`: its answer and how it is printed, or
// its fault.
template <class P>
std::string Verdict(std::string_view name, std::string_view text, typename P::Solution solution) {
  static typename P::Solution given;
  given = std::move(solution);
  const Registered& entry = FindProblem(name);
  AnyApproach approach = entry.approaches.at(0);
  approach.recovering =
      reinterpret_cast<AnyApproach::Function>(+[](const typename P::Input&) { return given; });
  const std::unique_ptr<Batch> batch = entry.problem->NewBatch(approach);
  batch->Add(entry.problem->Read(text).at(0));
  batch->SolveFirst();
  try {
    return entry.problem->Print(batch->LatestAnswer()) + ": " + batch->LatestSolution().value();
  } catch (const InvalidSolution& error) {
    return error.what();
  }
}

TEST(Solutions, OfAKnapsack) {
  const auto verdict = [](knapsack::Positions taken) {
    return Verdict<knapsack::Knapsack>("knapsack", "3 8\n3 30\n4 50\n5 60\n", std::move(taken));
  };
  EXPECT_EQ(verdict({0, 2}), "90: 1 3");
  EXPECT_EQ(verdict({}), "0: ");
  EXPECT_THAT(verdict({1, 2}), HasSubstr("it weighs 9, and the capacity is 8"));
  EXPECT_THAT(verdict({1, 1}), HasSubstr("number 2 after number 2"));
  EXPECT_THAT(verdict({3}), HasSubstr("number 4 of 3"));
}

TEST(Solutions, OfASubsetSum) {
  EXPECT_EQ(Verdict<subset_sum::SubsetSum>("subset-sum", "3 10\n3 6 9", {0, 1}), "9: 1 2");
  EXPECT_THAT(Verdict<subset_sum::SubsetSum>("subset-sum", "3 10\n3 6 9", {0, 2}),
              HasSubstr("more than the capacity"));
}

TEST(Solutions, OfAnIncreasingSubsequence) {
  using P = increasing_subsequence::IncreasingSubsequence;
  EXPECT_EQ(Verdict<P>("increasing-subsequence", "[3, 3, 5]", {1, 2}), "2: 2 3");
  EXPECT_THAT(Verdict<P>("increasing-subsequence", "[3, 3, 5]", {0, 1}), HasSubstr("3 after 3"));
}

TEST(Solutions, OfACommonSubsequence) {
  using P = common_subsequence::CommonSubsequence;
  EXPECT_EQ(Verdict<P>("common-subsequence", "abcde\nacxe", "ace"), "3: ace");
  EXPECT_THAT(Verdict<P>("common-subsequence", "abcde\nacxe", "ax"), HasSubstr("of the first"));
  EXPECT_THAT(Verdict<P>("common-subsequence", "abcde\nacxe", "ab"), HasSubstr("of the second"));
}

TEST(Solutions, OfAnEditDistance) {
  const auto verdict = [](const char* script) {
    return Verdict<edit_distance::EditDistance>("edit-distance", "horse\nros", script);
  };
  EXPECT_EQ(verdict("X=D=D"), "3: X=D=D");
  EXPECT_EQ(verdict("DDDDDIII"), "8: DDDDDIII");
  EXPECT_THAT(verdict("==D=D"), HasSubstr("step 1 keeps a letter that differs"));
  EXPECT_THAT(verdict("X=D="), HasSubstr("stops before the end"));
  EXPECT_THAT(verdict("X=D=DI"), HasSubstr("step 6 is past the end"));
  EXPECT_THAT(verdict("R=D=D"), HasSubstr("step 1 is none of"));
}

}  // namespace
}  // namespace ladder::test
