// A problem of the test's own, seen through the registry and through Batch.

#include "ladder/problem.h"

#include <numeric>
#include <stdexcept>

#include <gmock/gmock.h>

#include "ladder/lists.h"
#include "ladder/read.h"
#include "ladder/registry.h"

namespace ladder {
namespace {

using List = std::vector<std::int32_t>;
using testing::ElementsAre;

struct Sum {
  using Input = List;
  using Answer = int;
};

std::vector<int> sums_seen;

int Borrow(const List& values) {
  return sums_seen.emplace_back(std::accumulate(values.begin(), values.end(), 0));
}

// Leaves zeros behind, so a second call on the same copy would show.
int Consume(List values) {
  int sum = 0;
  for (std::int32_t& value : values) sum += std::exchange(value, 0);
  return sums_seen.emplace_back(sum);
}

Refusal DeclineLong(const List& values) {
  return values.size() > 2 ? Refusal("too long") : std::nullopt;
}

const Approach<Sum> kTuned({.name = "tuned",
                            .rung = Rung::kTuned,
                            .time = "n",
                            .heap = "1",
                            .stack = "1",
                            .solve = Borrow,
                            .declines = DeclineLong});
const Approach<Sum> kConsuming({.name = "consuming",
                                .rung = Rung::kNaive,
                                .time = "n",
                                .heap = "1",
                                .stack = "1",
                                .solve = Consume});
const Approach<Sum> kNaive({.name = "naive",
                            .rung = Rung::kNaive,
                            .time = "n",
                            .heap = "1",
                            .stack = "1",
                            .solve = Borrow});

const Problem<Sum> kProblem({
    .name = "sum",
    .example = "[1, 2]",
    .usual_limit = 10,
    .read = ReadList,
    .write = WriteList,
    .print = [](const int& sum) { return std::to_string(sum); },
    .size = ListSize,
    .shapes = {{.name = "any", .generate = ArbitraryList}},
});

std::unique_ptr<Batch> BatchOfThree(std::string_view approach) {
  std::unique_ptr<Batch> batch = kProblem.NewBatch(FindProblem("sum").FindApproach(approach));
  for (const int value : {1, 2, 3}) batch->Add(List{value, 10});
  sums_seen.clear();
  return batch;
}

TEST(Registry, OrdersByRungWithItsNamesakeFirst) {
  std::vector<std::string_view> names;
  for (const AnyApproach& approach : FindProblem("sum").approaches) names.push_back(approach.name);
  EXPECT_THAT(names, ElementsAre("naive", "consuming", "tuned"));
}

TEST(Registry, RefusesUnknownNames) {
  EXPECT_THROW(FindProblem("product"), std::invalid_argument);
  EXPECT_THROW(FindProblem("sum").FindApproach("bitset"), std::invalid_argument);
}

TEST(Rung, NamesReadBack) {
  EXPECT_EQ(RungName(Rung::kSpaceOptimized), "space-optimized");
  EXPECT_EQ(RungNamed("closed-form"), Rung::kClosedForm);
  EXPECT_EQ(RungNamed("quick"), std::nullopt);
}

TEST(Problem, GoesFromTextToAnswerWithEitherKindOfSolver) {
  const std::any input = kProblem.Read("[4, 5]").at(0);
  for (const AnyApproach& approach : FindProblem("sum").approaches) {
    EXPECT_EQ(kProblem.Print(kProblem.Solve(approach, input)), "9") << approach.name;
  }
}

TEST(Problem, OptionalFieldsHaveDefaults) {
  Random random(1);
  EXPECT_EQ(kProblem.Items(kProblem.Arbitrary(7, random)), 7);
  EXPECT_EQ(kProblem.Detail(9), "9");
  EXPECT_TRUE(kProblem.SmallInputs().empty());
  EXPECT_TRUE(kProblem.Shrink(List{4, 5}).empty());
}

TEST(Problem, AnApproachDeclinesOnlyPastItsOwnLimit) {
  const Registered& sum = FindProblem("sum");
  EXPECT_EQ(kProblem.Declines(sum.FindApproach("tuned"), List{1, 2, 3}), "too long");
  EXPECT_EQ(kProblem.Declines(sum.FindApproach("tuned"), List{1, 2}), std::nullopt);
  EXPECT_EQ(kProblem.Declines(sum.FindApproach("naive"), List{1, 2, 3}), std::nullopt);
}

TEST(Batch, RunGoesRoundTheInputs) {
  BatchOfThree("naive")->Run(1, 5);
  EXPECT_THAT(sums_seen, ElementsAre(12, 13, 11, 12, 13));
}

TEST(Batch, RefillGivesAConsumingSolverWholeInputsAgain) {
  const std::unique_ptr<Batch> batch = BatchOfThree("consuming");
  batch->Refill(0, 3);
  batch->Run(0, 3);
  batch->Refill(1, 2);
  batch->Run(1, 2);
  batch->Refill(0, 1);
  batch->SolveFirst();
  EXPECT_THAT(sums_seen, ElementsAre(11, 12, 13, 12, 13, 11));
  EXPECT_EQ(std::any_cast<int>(batch->TakeAnswer()), 11);
}

}  // namespace
}  // namespace ladder
