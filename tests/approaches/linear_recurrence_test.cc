#include <any>
#include <string_view>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/linear_recurrence/problem.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::linear_recurrence {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kName = "linear-recurrence";

TEST(LinearRecurrence, KnownTerms) {
  test::ExpectAnswer(kName, "2 10 1000000007\n0 1\n1 1\n", "55");
  test::ExpectAnswer(kName, "2 1000000000000000000 1000000007\n0 1\n1 1\n", "209783453");
  test::ExpectAnswer(kName, "3 9 1000\n0 0 1\n1 1 1\n", "44");
  test::ExpectAnswer(kName, "1 30 2147483647\n1\n2\n", "1073741824");
  test::ExpectAnswer(kName, "2 4 100\n1 0\n0 3\n",
                     "9");  // The first coefficient is the nearest term's.
}

TEST(LinearRecurrence, AGivenTermAndAModulusOfOne) {
  test::ExpectAnswer(kName, "3 1 10\n7 8 9\n1 1 1\n", "8");
  test::ExpectAnswer(kName, "3 0 1\n7 8 9\n1 1 1\n", "0");
  test::ExpectAnswer(kName, "3 12 1\n7 8 9\n1 1 1\n", "0");
}

TEST(LinearRecurrence, ReadsWhatJudgesPrint) {
  for (const char* text :
       {"10", "n = 10", "2 10 1000000007 0 1 1 1", "Sample Input\n2 10 1000000007\n\n0 1\n1 1\n",
        "2,10,1000000007\n0,1\n1,1\n",
        "d = 2, m = 1000000007, K = 10, c = [1, 1], a = [0, 1]\nOutput: 55",
        "2 10 1000000007\n1000000007 -1000000006\n1 1"})
    EXPECT_EQ(test::Rewritten(kName, text), "2 10 1000000007\n0 1\n1 1\n") << text;
  EXPECT_EQ(test::Rewritten(kName, "2 5\n1 1\n1 1\n"), "2 5 998244353\n1 1\n1 1\n");
}

TEST(LinearRecurrence, BadInputsNameTheirCause) {
  for (const auto& [text, cause] : {std::pair("2 10 7\n0 1\n1\n", "the coefficients number 1"),
                                    {"2 10 7\n", "the first terms number 0"},
                                    {"2 10 0\n0 1\n1 1\n", "m "},
                                    {"2 10 2147483648\n0 1\n1 1\n", "2147483647"},
                                    {"0 10 7\n", "d "},
                                    {"2 -1 7\n0 1\n1 1\n", "k "},
                                    {"2 10 7\n0 1\n1 1 5\n", "5"}})
    EXPECT_THAT(test::ReadError(kName, text), HasSubstr(cause)) << text;
}

TEST(LinearRecurrence, BitsAreForAModulusOfTwo) {
  EXPECT_THAT(test::Decliners(kName, "2 10 2\n0 1\n1 1\n"), ::testing::IsEmpty());
  EXPECT_THAT(test::Decliners(kName, "2 10 3\n0 1\n1 1\n"), ::testing::ElementsAre("bitset"));
  Random random(1);
  for (const Index order : {63, 64, 65, 128, 129}) {
    test::ExpectSameOnEveryTarget(kName, "polynomial-remainder",
                                  test::Generate(kName, "binary", {100'003, order}, random),
                                  "bitset");
  }
}

// Each way of halving, around the lengths at which a transform doubles, with the largest residues
// too.
TEST(LinearRecurrence, TunedAgreesOnEveryTarget) {
  Random random(2);
  for (const Residue modulus : {998'244'353u, 1'004'535'809u, kMaxModulus, 1u << 30, 3u}) {
    for (const Index order : {3, 17, 31, 32, 63, 64, 127, 130}) {
      const Residue least = order % 2 == 0 ? 0 : modulus - 2;
      for (const Index index : {order, 9 * order, random.Between(1, kMaxIndex)}) {
        test::ExpectSameOnEveryTarget(
            kName, index < 2000 ? "bottom-up" : "polynomial-remainder",
            Recurrence{RandomList<Residue>(order, least, modulus - 1, random),
                       RandomList<Residue>(order, least, modulus - 1, random), index, modulus});
      }
    }
  }
}

TEST(LinearRecurrence, LongRecurrencesOnEveryTarget) {
  Random random(3);
  for (const char* shape : {"random", "composite"})
    test::ExpectSameOnEveryTarget(kName, "bottom-up",
                                  test::Generate(kName, shape, {9001, 600}, random));
  test::ExpectSameOnEveryTarget(kName, "bitset",
                                test::Generate(kName, "binary", {1'000'003, 3000}, random));
}

}  // namespace
}  // namespace ladder::linear_recurrence
