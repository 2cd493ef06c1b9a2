#include <any>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "approaches/common_ancestor/problem.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::common_ancestor {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kName = "common-ancestor";

TEST(CommonAncestor, KnownAnswers) {
  test::ExpectAnswer(kName, "5 5\n0 0 2 2\n0 1\n0 4\n1 2\n2 3\n3 4\n", "0\n0\n0\n2\n2");
  test::ExpectAnswer(kName, "1 1\n0 0\n", "0");
  test::ExpectAnswer(kName, "parent = [-1, 0, 0, 2, 2], queries = [[3, 4], [1, 4]]", "2\n0");
}

TEST(CommonAncestor, CsesCountsFromOne) {
  test::ExpectAnswer(kName, "5 3\n1 1 3 3\n4 5\n2 5\n1 4\n", "3\n1\n1");
  test::ExpectAnswer(kName, "1 1\n\n1 1\n", "1");
}

TEST(CommonAncestor, BadInputsNameTheirCause) {
  for (const auto& [text, cause] : {std::pair("3 1\n0 2\n0 1\n", "must come before its child"),
                                    {"3 1\n0 1\n0 3\n", "a vertex"},
                                    {"3 1\n1 1\n0 3\n", "a vertex"},
                                    {"3 2\n0 1\n0 1\n", "a vertex is missing"},
                                    {"[0, 0], [[0, 1]]", "must be -1"},
                                    {"[-1, 0], []", "no queries"}})
    EXPECT_THAT(test::ReadError(kName, text), HasSubstr(cause)) << text;
}

// A call for each vertex would overflow a usual stack many times over.
TEST(CommonAncestor, ALongPathNeedsNoStack) {
  constexpr Vertex kSize = 1'000'000;
  Random random(1);
  auto input =
      std::any_cast<CommonAncestor::Input>(test::Generate(kName, "path", {kSize, 1}, random));
  input.second.assign(9, {kSize - 1, 5});
  const Registered& entry = FindProblem(kName);
  for (const AnyApproach& approach : entry.approaches)
    EXPECT_EQ(test::Solve<CommonAncestor>(entry, approach, input), std::vector<Vertex>(9, 5))
        << approach.name;
}

// Up to 65,536 vertices there are none.
TEST(CommonAncestor, TunedAgreesWhereThereAreTwigs) {
  Random random(2);
  const AnyProblem& problem = *FindProblem(kName).problem;
  for (const std::int64_t size : {65'536, 65'537, 66'000, 67'000, 68'000, 69'000, 70'000, 71'000}) {
    test::ExpectSameOnEveryTarget(kName, "rmq", problem.Arbitrary(size, random));
    for (const char* shape : {"random", "path", "caterpillar"}) {
      for (const std::int64_t queries : {3, 2000})
        test::ExpectSameOnEveryTarget(kName, "rmq",
                                      test::Generate(kName, shape, {size, queries}, random));
    }
  }
}

}  // namespace
}  // namespace ladder::common_ancestor
