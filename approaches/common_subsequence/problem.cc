#include "approaches/common_subsequence/problem.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "approaches/common_subsequence/matching.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/solution.h"
#include "ladder/two_strings.h"

namespace ladder::common_subsequence {
namespace {

auto FromAlphabets(std::string_view of_first, std::string_view of_second) {
  return [=](std::int64_t n, std::int64_t m, Random& random) {
    return Strings{RandomText(n, of_first, random), RandomText(m, of_second, random)};
  };
}

Strings Similar(std::int64_t n, std::int64_t m, Random& random) {
  std::string first = RandomText(n, kLowerCase, random);
  std::string second = EditedCopy(first, m, 100, kLowerCase, random);
  return {std::move(first), std::move(second)};
}

Strings Sorted(std::int64_t n, std::int64_t m, Random& random) {
  Strings strings = {RandomText(n, kLowerCase, random), RandomText(m, kLowerCase, random)};
  std::ranges::sort(strings.first);
  std::ranges::sort(strings.second);
  return strings;
}

Length Evaluate(const Strings& strings, const std::string& common) {
  if (!IsSubsequence(common, strings.first))
    throw InvalidSolution("it is no subsequence of the first string");
  if (!IsSubsequence(common, strings.second))
    throw InvalidSolution("it is no subsequence of the second string");
  return static_cast<Length>(common.size());
}

const Problem<CommonSubsequence> kProblem({
    .name = "common-subsequence",
    .summary = "How long is the longest string that can be made from each of two others by "
               "striking out letters?",
    .example = "abcde\nace\n",
    .read = ReadTwoStrings,
    .write = WriteTwoStrings,
    .shapes =
        {
            {.name = "26-letters",
             .summary = "random strings of a to z",
             .generate = FromAlphabets(kLowerCase, kLowerCase)},
            {.name = "4-letters",
             .summary = "random strings of ACGT",
             .generate = FromAlphabets("ACGT", "ACGT")},
            {.name = "similar",
             .summary = "a copy with one letter in 100 edited, then cut or filled up to length",
             .generate = Similar},
            {.name = "one-letter",
             .summary = "one letter throughout, so every pair matches",
             .generate = FromAlphabets("a", "a")},
            {.name = "disjoint",
             .summary = "a to m against n to z, so no pair matches",
             .generate = FromAlphabets(kLowerCase.substr(0, 13), kLowerCase.substr(13))},
            {.name = "sorted",
             .summary = "random strings of a to z, each sorted",
             .generate = Sorted},
        },
    .arbitrary = ArbitraryTwoStrings,
    .small_inputs = SmallTwoStrings,
    .shrink = ShrinkTwoStrings,
    .trace_legend = "A state is the lengths of a prefix of each string. Its value is the "
                    "length of their longest common subsequence.",
    .parameters = {{"n", "letters in the first string", 3000, kMaxLetters},
                   {"m", "letters in the second string", 3000, kMaxLetters}},
    .valid = AreText,
    .call_name = "longest",
    .cell_name = "longest",
    .draw = DrawTwoStrings,
    .evaluate = Evaluate,
});

}  // namespace
}  // namespace ladder::common_subsequence
