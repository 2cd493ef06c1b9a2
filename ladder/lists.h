// What every problem whose input is a list of numbers needs.

#ifndef LADDER_LISTS_H_
#define LADDER_LISTS_H_

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "ladder/random.h"
#include "ladder/value_reader.h"

namespace ladder {

template <class T>
concept Number = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

// The values on one line, with no newline.
std::string JoinValues(const std::vector<std::int32_t>& values);

// The count on one line and the values on the next, as ReadListOrEmpty takes them.
std::string WriteList(const std::vector<std::int32_t>& values);

std::int64_t ListSize(const std::vector<std::int32_t>& values);

std::span<const std::byte> ListBytes(const std::vector<std::int32_t>& values);

// `size` characters from `alphabet`.
std::string RandomText(std::int64_t size, std::string_view alphabet, Random& random);

// `size` values from [low, high].
std::vector<std::int32_t> RandomList(std::int64_t size, std::int32_t low, std::int32_t high,
                                     Random& random);

// Values from a range that is itself drawn at random: ties, one sign only, the ends of 32 bits.
std::vector<std::int32_t> ArbitraryList(std::int64_t size, Random& random);

// Every list of 1 to `max_length` values from `alphabet`, shortest first.
std::vector<std::vector<std::int32_t>> AllLists(const std::vector<std::int32_t>& alphabet,
                                                int max_length);

// Past this length, trying each value by itself would make too many candidates to shrink to.
inline constexpr std::size_t kShortList = 32;

// Ranges [first, end) to try cutting from a list of `size`, longest first. None is the whole list.
std::vector<std::pair<std::size_t, std::size_t>> CutsOf(std::size_t size);

// Lists that are shorter, or have values nearer to zero. None is empty, and there are at most a
// few dozen for a long list.
std::vector<std::vector<std::int32_t>> ShrinkList(const std::vector<std::int32_t>& values);

// Numbers from `least` up to just below `value`, smallest first, by halving the distance.
std::vector<std::int64_t> ShrinkNumber(std::int64_t value, std::int64_t least);

// The same for numbers of any type. Where no list shows the type, name it: RandomList<double>(...).

template <Number T>
std::string JoinValues(const std::vector<T>& values) {
  std::string text;
  for (const T value : values) {
    if (!text.empty()) text += ' ';
    text += std::is_integral_v<T> ? std::to_string(value) : WriteReal(static_cast<double>(value));
  }
  return text;
}

// Each value on a line of its own, as judges print the replies to queries.
template <Number T>
std::string JoinLines(const std::vector<T>& values) {
  std::string text = JoinValues(values);
  std::ranges::replace(text, ' ', '\n');
  return text;
}

template <Number T>
std::string WriteList(const std::vector<T>& values) {
  return std::to_string(values.size()) + '\n' + JoinValues(values) + '\n';
}

template <Number T>
std::int64_t ListSize(const std::vector<T>& values) {
  return std::ssize(values);
}

template <Number T>
std::span<const std::byte> ListBytes(const std::vector<T>& values) {
  return std::as_bytes(std::span(values));
}

template <Number T>
std::vector<T> RandomList(std::int64_t size, std::type_identity_t<T> low,
                          std::type_identity_t<T> high, Random& random) {
  std::vector<T> values(size);
  for (T& value : values) {
    if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(random.Between(low, high));  // It counts modulo 2^64.
    } else {
      value = static_cast<T>(std::lerp(low, high, random.Fraction()));
    }
  }
  return values;
}

template <Number T>
std::vector<T> ArbitraryList(std::int64_t size, Random& random) {
  // Sums of the very largest reals would be infinite.
  constexpr T kMax =
      std::is_integral_v<T> ? std::numeric_limits<T>::max() : static_cast<T>(1'000'000'000);
  constexpr T kMin = std::is_integral_v<T> ? std::numeric_limits<T>::min() : -kMax;
  const auto near = [](std::int64_t bound) {
    return static_cast<T>(std::clamp<double>(bound, kMin, kMax));
  };
  const std::array<std::pair<T, T>, 8> ranges = {{{0, 1},
                                                  {near(-2), 2},
                                                  {near(-9), near(-1)},
                                                  {near(-1000), near(1000)},
                                                  {0, near(1'000'000)},
                                                  {kMin, kMax},
                                                  {kMin, kMin + 2},
                                                  {kMax - 2, kMax}}};
  const auto [low, high] = ranges[random.Below(ranges.size())];
  std::vector<T> values = RandomList<T>(size, low, high, random);
  if (random.Below(4) == 0) values[random.Below(size)] = random.Below(2) == 0 ? kMin : kMax;
  return values;
}

template <Number T>
std::vector<std::vector<T>> AllLists(const std::vector<std::type_identity_t<T>>& alphabet,
                                     int max_length) {
  std::vector<std::vector<T>> lists(1);
  for (std::size_t i = 0; i < lists.size() && std::ssize(lists[i]) < max_length; ++i) {
    for (const T value : alphabet) {
      std::vector<T> longer = lists[i];
      longer.push_back(value);
      lists.push_back(std::move(longer));
    }
  }
  lists.erase(lists.begin());
  return lists;
}

template <Number T>
std::vector<std::vector<T>> ShrinkList(const std::vector<T>& values) {
  const auto half = [](T value) -> T {
    if constexpr (std::is_integral_v<T>) return value / 2;
    return std::isfinite(value) ? static_cast<T>(std::trunc(value / 2)) : 0;
  };
  std::vector<std::vector<T>> simpler;
  for (const auto& [first, end] : CutsOf(values.size())) {
    std::vector<T>& shorter = simpler.emplace_back(values);
    shorter.erase(shorter.begin() + first, shorter.begin() + end);
  }

  std::vector<T> halved = values;
  for (T& value : halved) value = half(value);
  if (halved != values) simpler.push_back(std::move(halved));
  if (values.size() > kShortList) return simpler;

  for (std::size_t i = 0; i < values.size(); ++i) {
    for (T step = values[i]; step != 0 && std::isfinite(step); step = half(step)) {
      if (values[i] - step != values[i]) simpler.emplace_back(values)[i] -= step;
    }
  }
  return simpler;
}

}  // namespace ladder

#endif  // LADDER_LISTS_H_
