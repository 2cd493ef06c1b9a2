// Quick ways to match the letters of two strings. Edit distance uses them too.

#ifndef APPROACHES_COMMON_SUBSEQUENCE_MATCHING_H_
#define APPROACHES_COMMON_SUBSEQUENCE_MATCHING_H_

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace ladder::common_subsequence {

static_assert(std::endian::native == std::endian::little);

// The bits in which eight letters differ, the first letter's lowest.
inline std::uint64_t Differences(const char* a, const char* b) {
  std::uint64_t of_a = 0;
  std::uint64_t of_b = 0;
  std::memcpy(&of_a, a, 8);
  std::memcpy(&of_b, b, 8);
  return of_a ^ of_b;
}

inline std::int32_t CommonPrefix(std::string_view a, std::string_view b) {
  const std::int32_t most = std::min(a.size(), b.size());
  std::int32_t length = 0;
  for (; length + 8 <= most; length += 8) {
    if (const std::uint64_t bits = Differences(&a[length], &b[length]))
      return length + std::countr_zero(bits) / 8;
  }
  while (length < most && a[length] == b[length]) ++length;
  return length;
}

inline std::int32_t CommonSuffix(std::string_view a, std::string_view b) {
  std::size_t i = a.size();
  std::size_t j = b.size();
  for (; std::min(i, j) >= 8 && Differences(&a[i - 8], &b[j - 8]) == 0; i -= 8) j -= 8;
  for (; std::min(i, j) >= 1 && a[i - 1] == b[j - 1]; --i) --j;
  return a.size() - i;
}

inline bool IsSubsequence(std::string_view shorter, std::string_view longer) {
  std::size_t next = 0;
  for (const char letter : shorter) {
    next = longer.find(letter, next);
    if (next++ == longer.npos) return false;
  }
  return true;
}

}  // namespace ladder::common_subsequence

#endif  // APPROACHES_COMMON_SUBSEQUENCE_MATCHING_H_
