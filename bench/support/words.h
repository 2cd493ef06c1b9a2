#ifndef BENCH_SUPPORT_WORDS_H_
#define BENCH_SUPPORT_WORDS_H_

#include <string>
#include <string_view>

namespace ladder::bench {

// A hash of the words of `text`, so that two answers that differ only in spacing have the same.
std::string HashOfWords(std::string_view text);

// The same, but decimals of equal value are one word: 138, 138.0 and 1.38e2. A leading zero makes a
// word mere text, so 007 is not 7.
std::string HashOfAnswer(std::string_view text);

// Whether they have the same words, but for decimals within `tolerance` of one another: absolutely
// up to 1, and relatively beyond.
bool AnswersAreNear(std::string_view one, std::string_view other, double tolerance);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_WORDS_H_
