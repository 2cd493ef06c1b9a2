#include <bit>
#include <cstdint>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/guess_number/problem.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::guess_number {
namespace {

using ::ladder::test::Affords;
using ::ladder::test::Decliners;
using ::ladder::test::ExpectAnswer;
using ::ladder::test::ReadError;
using ::ladder::test::Solve;
using ::ladder::test::Takers;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;

constexpr std::string_view kName = "guess-number";

// An error of one at the crossing shows as early as n = 4.
TEST(GuessNumber, Examples) {
  ExpectAnswer(kName, "1", "0");
  ExpectAnswer(kName, "2", "1");
  ExpectAnswer(kName, "3", "2");
  ExpectAnswer(kName, "4", "4");
  ExpectAnswer(kName, "N=10", "16");
}

TEST(GuessNumber, PublishedValues) {
  ExpectAnswer(kName, "200", "952", {.steps = 1e7});
  ExpectAnswer(kName, "1000", "6753");
  ExpectAnswer(kName, "5000", "43987", {.steps = 3e7});
}

TEST(GuessNumber, TheFirstHundredSumToThePublishedValue) {
  const Registered& entry = FindProblem(kName);
  for (const AnyApproach* approach : Takers(entry, std::int64_t{100}, {})) {
    Cost sum = 0;
    for (std::int64_t n = 1; n <= 100; ++n) sum += Solve<GuessNumber>(entry, *approach, n);
    EXPECT_EQ(sum, 17'575) << approach->name;
  }
}

TEST(GuessNumber, ALongerRangeNeverCostsLessNorMoreThanHalving) {
  const Registered& entry = FindProblem(kName);
  for (const AnyApproach& approach : entry.approaches) {
    Cost shorter = 0;
    for (std::int64_t n = 1; n <= 400 && Affords(FindProblem("guess-number"), approach, {n}, {});
         ++n) {
      const Cost cost = Solve<GuessNumber>(entry, approach, n);
      const std::int64_t halvings = std::bit_width(static_cast<std::uint64_t>(n)) - 1;
      EXPECT_GE(cost, shorter) << approach.name << " on " << n;
      EXPECT_LE(cost, n * halvings) << approach.name << " on " << n;
      shorter = cost;
    }
  }
}

TEST(GuessNumber, DeclinesATableThatCannotBeAddressed) {
  EXPECT_THAT(Decliners(kName, "4194304"), IsEmpty());
  EXPECT_THAT(
      Decliners(kName, "4194305"),
      IsSupersetOf({"memoized", "bottom-up", "bottom-up-crossover", "space-optimized", "rmq"}));
}

TEST(GuessNumber, RefusesAnEmptyRange) {
  EXPECT_THAT(ReadError(kName, "0"), HasSubstr("at least 1"));
}

}  // namespace
}  // namespace ladder::guess_number
