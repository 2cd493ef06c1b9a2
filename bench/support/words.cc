#include "bench/support/words.h"

#include <cstdint>

#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include "ladder/hash.h"
#include "ladder/random.h"

namespace ladder::bench {

std::string HashOfWords(std::string_view text) {
  std::uint64_t hash = 0;
  for (const absl::string_view word :
       absl::StrSplit(absl::string_view(text.data(), text.size()), absl::ByAnyChar(" \t\r\n"),
                      absl::SkipEmpty())) {
    hash = Mix(hash) ^ Hash(word);
  }
  return absl::StrFormat("%016x", hash);
}

}  // namespace ladder::bench
