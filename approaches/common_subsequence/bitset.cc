// Along a row the length stays flat or steps up by one, so a row is a bit a column. In the next
// row, each step moves left to the first match in the flat stretch before it. One addition moves
// them all: a carry starts at that match, runs along the stretch, and ends on the old step.

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "approaches/common_subsequence/problem.h"
#include "ladder/trace.h"

namespace ladder::common_subsequence {
namespace {

using Word = std::uint64_t;

Length Solve(const Strings& strings) {
  const auto& [first, second] = strings;
  const std::size_t words = (second.size() + 63) / 64;
  std::vector<Word> columns_of(kLetters * words, 0);  // For each letter, where `second` has it.
  for (std::size_t j = 0; j < second.size(); ++j)
    columns_of[static_cast<Letter>(second[j]) * words + j / 64] |= Word{1} << (j % 64);

  std::vector<Word> flat(words, ~Word{0});  // A 0 is a step. Columns past the end stay flat.
  LADDER_TRACE(InTable("flat"), FillsSlot(0, AsBitsFromLeft(flat, second.size()), 0));
  for (std::size_t i = 1; i <= first.size(); ++i) {
    const char letter = first[i - 1];
    const std::span matches(columns_of.data() + static_cast<Letter>(letter) * words, words);
    Word carry = 0;
    for (std::size_t j = 0; j < words; ++j) {
      const Word matched = flat[j] & matches[j];
      const Word sum = flat[j] + matched;
      const Word carried = sum + carry;
      carry = Word{sum < matched} + Word{carried < sum};
      flat[j] = carried | (flat[j] - matched);
    }
    LADDER_TRACE(Because(letter, " is at ", AsBitsFromLeft(matches, second.size()).substr(2)));
    LADDER_TRACE(InTable("flat"), UpdatesSlot(0, AsBitsFromLeft(flat, second.size()), i));
  }

  Length steps = 0;
  for (const Word word : flat) steps += std::popcount(~word);
  return steps;
}

const Approach<CommonSubsequence> kApproach({
    .name = "bitset",
    .rung = Rung::kBitset,
    .time = "n m",
    .heap = "m",
    .stack = "1",
    .solve = Solve,
    .trace_legend = "flat(i) is the row after i letters of the first string. It has a bit for "
                    "each letter of the second, in their order: 0 where the length steps up. The "
                    "answer is the number of 0s in the last row.",
});

}  // namespace
}  // namespace ladder::common_subsequence
