// Hashes of inputs and answers that are the same on every platform and in every release, so that
// saved results can be compared by them.

#ifndef LADDER_HASH_H_
#define LADDER_HASH_H_

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "ladder/random.h"

namespace ladder {

template <class T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;

template <class T>
concept WholeList = Whole<typename T::value_type> && requires(const T& list) { list[list.size()]; };

template <Whole T>
constexpr std::uint64_t Hash(T value) {
  return Mix(static_cast<std::uint64_t>(value) + 1);
}

// Strings are such lists too.
template <WholeList T>
constexpr std::uint64_t Hash(const T& list) {
  using Item = typename T::value_type;
  constexpr std::size_t kPerWord = sizeof(Item) < 8 ? 8 / sizeof(Item) : 1;
  constexpr std::size_t kBits = 64 / kPerWord;
  std::uint64_t hash = Hash(list.size());
  for (std::size_t first = 0; first < list.size(); first += kPerWord) {
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < kPerWord && first + i < list.size(); ++i) {
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): the mask takes off an extended sign.
      const auto bits = static_cast<std::uint64_t>(list[first + i]);
      word |= (bits & (~std::uint64_t{0} >> (64 - kBits))) << (i * kBits);
    }
    hash = Mix(hash + word + 1);
  }
  return hash;
}

// A summary that takes a few instructions however long the value is, so that every timed call can
// leave one. Equal values have the same. Other kinds are equal if they print alike, and so have
// none.
template <class T>
constexpr std::uint64_t Fingerprint(const T& value) {
  if constexpr (Whole<T>) {
    return static_cast<std::uint64_t>(value);
  } else if constexpr (WholeList<T>) {
    const std::size_t size = value.size();
    if (size == 0) return 0;
    const auto at = [&](std::size_t i) { return Fingerprint<typename T::value_type>(value[i]); };
    return size + at(0) + 2 * at(size / 2) + 4 * at(size - 1);
  } else {
    return 0;
  }
}

// Hashes `value` itself if it is one of the kinds above, and else its text form.
template <class T, class ToText>
std::uint64_t HashValueOrText(const T& value, ToText to_text) {
  if constexpr (Whole<T> || WholeList<T>) {
    return Hash(value);
  } else {
    return Hash(to_text(value));
  }
}

}  // namespace ladder

#endif  // LADDER_HASH_H_
