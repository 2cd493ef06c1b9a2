#ifndef BENCH_SUPPORT_WORDS_H_
#define BENCH_SUPPORT_WORDS_H_

#include <string>
#include <string_view>

namespace ladder::bench {

// A hash of the words of `text`, so that two answers that differ only in spacing have the same.
std::string HashOfWords(std::string_view text);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_WORDS_H_
