#include "problem.h"

#include <ladder/ladder.h>

namespace edit_distance {
namespace {

Words Unrelated(std::int64_t size, ladder::Random& random) {
  return {RandomText(size, "ACGT", random), RandomText(size, "ACGT", random)};
}

Words Similar(std::int64_t size, ladder::Random& random) {
  const std::string from = RandomText(size, "ACGT", random);
  std::string to = from;
  for (std::int64_t edits = size / 100; edits > 0; --edits) to[random.Below(size)] = 'N';
  return {from, to};
}

// The shapes have strings of one length. Mistakes hide where the lengths differ, or one is 0.
Words Uneven(std::int64_t size, ladder::Random& random) {
  Words words = {RandomText(size, "ab", random),
                 RandomText(random.Between(0, size), "abc", random)};
  return random.Below(2) == 0 ? words : Words(words.second, words.first);
}

const ladder::Problem<EditDistance> kProblem({
    .name = "edit-distance",
    .summary = "How few one-letter edits turn one string into another?",
    .size_means = "letters in the longer string",
    .example = "tea\nate\n",
    .shapes = {{"unrelated", "two random strings of ACGT", Unrelated},
               {"similar", "one letter in a hundred is replaced", Similar}},
    .arbitrary = Uneven,
});

}  // namespace
}  // namespace edit_distance
