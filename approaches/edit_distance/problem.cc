#include "approaches/edit_distance/problem.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>

#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/solution.h"
#include "ladder/two_strings.h"

namespace ladder::edit_distance {
namespace {

Strings Unrelated(std::int64_t n, std::int64_t m, Random& random) {
  return {RandomText(n, kLowerCase, random), RandomText(m, kLowerCase, random)};
}

auto EditedOnceIn(std::uint64_t period) {
  return [=](std::int64_t n, std::int64_t m, Random& random) {
    std::string from = RandomText(n, "ACGT", random);
    std::string to = EditedCopy(from, m, period, "ACGT", random);
    return Strings{std::move(from), std::move(to)};
  };
}

Distance Evaluate(const Strings& strings, const Script& script) {
  const auto& [from, to] = strings;
  std::size_t i = 0;
  std::size_t j = 0;
  for (std::size_t step = 0; step < script.size(); ++step) {
    const auto refuse = [&](const char* why) {
      throw InvalidSolution(absl::StrCat("step ", step + 1, " ", why));
    };
    const char edit = script[step];
    if (edit != '=' && edit != 'X' && edit != 'I' && edit != 'D')
      refuse("is none of =, X, I and D");
    i += edit == 'I' ? 0 : 1;
    j += edit == 'D' ? 0 : 1;
    if (i > from.size() || j > to.size()) refuse("is past the end of a string");
    if (edit == '=' && from[i - 1] != to[j - 1]) refuse("keeps a letter that differs");
  }
  if (i < from.size() || j < to.size())
    throw InvalidSolution("it stops before the end of a string");
  return static_cast<Distance>(std::ssize(script) - std::ranges::count(script, '='));
}

const Problem<EditDistance> kProblem({
    .name = "edit-distance",
    .summary = "How few insertions, deletions and replacements of one letter turn one string into "
               "another?",
    .example = "horse\nros\n",
    .read = ReadTwoStrings,
    .write = WriteTwoStrings,
    .shapes =
        {
            {.name = "random", .summary = "random strings of a to z", .generate = Unrelated},
            {.name = "similar",
             .summary =
                 "ACGT, and a copy with one letter in 10 edited, then cut or filled up to length",
             .generate = EditedOnceIn(10)},
            {.name = "near-copy",
             .summary =
                 "ACGT, and a copy with one letter in 100 edited, then cut or filled up to length",
             .generate = EditedOnceIn(100)},
        },
    .arbitrary = ArbitraryTwoStrings,
    .small_inputs = SmallTwoStrings,
    .shrink = ShrinkTwoStrings,
    .trace_legend = "A state is the lengths of a prefix of each string, and its value is "
                    "their distance.",
    .parameters = {{"n", "letters in the first string", 1000, kMaxLetters},
                   {"m", "letters in the second string", 1000, kMaxLetters}},
    .valid = AreText,
    .call_name = "edits",
    .cell_name = "edits",
    .draw = DrawTwoStrings,
    .evaluate = Evaluate,
});

}  // namespace
}  // namespace ladder::edit_distance
