// Reading, writing, sizes and shrinking for plain values: numbers, strings, and vectors, pairs and
// tuples of them. A problem of such types gets these unless it gives its own.

#ifndef LADDER_VALUES_H_
#define LADDER_VALUES_H_

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "ladder/hash.h"
#include "ladder/lists.h"
#include "ladder/read.h"
#include "ladder/value_reader.h"

namespace ladder {
namespace internal {

template <class T>
inline constexpr bool kIsScalar = std::is_arithmetic_v<T> || std::is_same_v<T, std::string>;
template <class T>
inline constexpr bool kIsVector = false;
template <class T>
inline constexpr bool kIsVector<std::vector<T>> = true;

template <class T>
inline constexpr bool kIsPlain = kIsScalar<T>;
template <class T>
inline constexpr bool kIsPlain<std::vector<T>> = kIsPlain<T>;
template <class... Parts>
inline constexpr bool kIsPlain<std::tuple<Parts...>> = std::min({kIsPlain<Parts>...});
template <class A, class B>
inline constexpr bool kIsPlain<std::pair<A, B>> = kIsPlain<std::tuple<A, B>>;

template <class T>
concept ScalarVector = kIsVector<T> && kIsScalar<typename T::value_type>;

template <class T>
concept NumberVector = kIsVector<T> && std::is_arithmetic_v<typename T::value_type> &&
                       !std::is_same_v<typename T::value_type, bool>;

template <class Tuple, class Visit>
void ForEachPart(Tuple& tuple, Visit visit) {
  std::apply([&](auto&... parts) { (visit(parts), ...); }, tuple);
}

template <class T>
constexpr bool IsNumbers() {
  if constexpr (kIsScalar<T> || kIsVector<T>) {
    return std::is_arithmetic_v<T>;
  } else {
    return []<std::size_t... i>(std::index_sequence<i...>) {
      return std::min({IsNumbers<std::tuple_element_t<i, T>>()...});
    }(std::make_index_sequence<std::tuple_size_v<T>>());
  }
}

template <class T>
T Take(ValueReader& reader) {
  T value{};
  if constexpr (std::is_same_v<T, bool>) {
    value = reader.Truth();
  } else if constexpr (std::is_integral_v<T>) {
    value = static_cast<T>(
        reader.WholeIn(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  } else if constexpr (std::is_floating_point_v<T>) {
    value = static_cast<T>(reader.Real());
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = reader.Text();
  } else if constexpr (kIsVector<T>) {
    reader.List([&] { value.push_back(Take<typename T::value_type>(reader)); });
  } else {
    reader.Group(!kIsScalar<std::tuple_element_t<0, T>>, [&] {
      ForEachPart(value, [&]<class Part>(Part& part) { part = Take<Part>(reader); });
    });
  }
  return value;
}

// Appends the value and one blank. Numbers that belong together share a line.
template <class T>
void Put(const T& value, std::string& text) {
  if constexpr (std::is_same_v<T, bool>) {
    text += value ? "true " : "false ";
  } else if constexpr (std::is_integral_v<T>) {
    text += std::to_string(value) + ' ';
  } else if constexpr (std::is_floating_point_v<T>) {
    text += WriteReal(value) + ' ';
  } else if constexpr (std::is_same_v<T, std::string>) {
    text += WriteText(value) + '\n';
  } else if constexpr (kIsVector<T>) {
    text += std::to_string(value.size()) + '\n';
    for (const typename T::value_type& item : value) Put(item, text);
    text.back() = '\n';
  } else {
    ForEachPart(value, [&](const auto& part) {
      Put(part, text);
      if (!IsNumbers<T>()) text.back() = '\n';
    });
    text.back() = '\n';
  }
}

}  // namespace internal

template <class T>
concept PlainValue = internal::kIsPlain<T>;

// As a judge gives an input: a list after its count, and each string on a line of its own.
template <PlainValue T>
std::string WriteValue(const T& value) {
  std::string text;
  internal::Put(value, text);
  text.back() = '\n';
  return text;
}

// Reads that form, and pasted ones: `words = ["a", "b c"], k = 2`.
template <PlainValue T>
T ReadValue(std::string_view text) {
  if constexpr (std::is_same_v<T, std::vector<std::int32_t>>) {
    return ReadListOrEmpty(text);
  } else if constexpr (internal::NumberVector<T>) {
    T values;
    ValueReader::ListOfNumbers(text, [&](ValueReader& reader) {
      values.push_back(internal::Take<typename T::value_type>(reader));
    });
    return values;
  } else if constexpr (std::is_integral_v<T> && std::is_signed_v<T>) {
    return static_cast<T>(ReadFields(text, {{.name = "n",
                                             .min = std::numeric_limits<T>::min(),
                                             .max = std::numeric_limits<T>::max()}})[0]);
  } else {
    ValueReader reader(text);
    T value = internal::Take<T>(reader);
    reader.Finish();
    return value;
  }
}

// ReadList, for numbers of any type.
template <Number T>
std::vector<T> ReadList(std::string_view text) {
  std::vector<T> values = ReadValue<std::vector<T>>(text);
  if (values.empty()) throw InputError("the list has no values");
  return values;
}

// As a judge expects an answer: a string as it is, and a flat list on one line with no count.
template <PlainValue T>
std::string PrintValue(const T& value) {
  if constexpr (std::is_same_v<T, std::string>) {
    return value;
  } else {
    std::string text;
    if constexpr (internal::ScalarVector<T>) {
      for (const typename T::value_type& item : value) {
        internal::Put(item, text);
        text.back() = ' ';
      }
    } else {
      internal::Put(value, text);
    }
    return text.substr(0, text.size() - 1);
  }
}

template <PlainValue T>
T ReadPrinted(std::string_view text) {
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  if constexpr (std::is_same_v<T, std::string>) {
    return T(text);
  } else if constexpr (internal::ScalarVector<T>) {
    T items;
    if (text.find_first_not_of(' ') == text.npos) return items;
    for (ValueReader reader(text); !reader.AtEnd();)
      items.push_back(internal::Take<typename T::value_type>(reader));
    return items;
  } else {
    return ReadValue<T>(text);
  }
}

// The length of a string or a list, the longest in a tuple; or else the largest number.
template <PlainValue T>
std::int64_t SizeOfValue(const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    const double magnitude = std::abs(static_cast<double>(value));
    return magnitude < 0x1p62 ? static_cast<std::int64_t>(magnitude) : std::int64_t{1} << 62;
  } else if constexpr (internal::kIsScalar<T> || internal::kIsVector<T>) {
    return std::ssize(value);
  } else {
    std::int64_t size = 0;
    internal::ForEachPart(value, [&]<class Part>(const Part& part) {
      if (internal::IsNumbers<T>() || !internal::IsNumbers<Part>())
        size = std::max(size, SizeOfValue(part));
    });
    return size;
  }
}

// How many numbers and letters it holds.
template <PlainValue T>
std::int64_t CountValues(const T& value) {
  std::int64_t count = 0;
  if constexpr (std::is_arithmetic_v<T>) {
    count = 1;
  } else if constexpr (internal::kIsScalar<T> || internal::kIsVector<T>) {
    for (const typename T::value_type& item : value) count += CountValues(item);
  } else {
    internal::ForEachPart(value, [&](const auto& part) { count += CountValues(part); });
  }
  return count;
}

// As lasting as those of ladder/hash.h, and far quicker than one of its text.
template <PlainValue T>
std::uint64_t HashParts(const T& value) {
  std::uint64_t hash = 0;
  if constexpr (Whole<T> || WholeList<T>) {
    hash = Hash(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    hash = Hash(std::bit_cast<std::uint64_t>(static_cast<double>(value)));
  } else if constexpr (internal::kIsVector<T>) {
    for (const typename T::value_type& item : value) hash = Mix(hash + HashParts(item) + 1);
  } else {
    internal::ForEachPart(value, [&](const auto& part) { hash = Mix(hash + HashParts(part)); });
  }
  return hash;
}

// Shorter strings and lists, though never empty ones, and numbers nearer to zero.
template <PlainValue T>
std::vector<T> ShrinkValue(const T& value) {
  std::vector<T> simpler;
  if constexpr (std::is_same_v<T, bool>) {
    if (value) simpler.push_back(false);
  } else if constexpr (std::is_integral_v<T>) {
    for (T step = value; step != 0; step /= 2) simpler.push_back(value - step);
  } else if constexpr (std::is_floating_point_v<T>) {
    if (value != 0) simpler.push_back(0);
    if (std::isfinite(value) && std::abs(value) > 1) simpler.push_back(std::trunc(value / 2));
    if (std::isfinite(value) && value != std::trunc(value)) simpler.push_back(std::trunc(value));
  } else if constexpr (internal::kIsScalar<T> || internal::kIsVector<T>) {
    for (const auto& [first, end] : CutsOf(value.size())) {
      T& shorter = simpler.emplace_back(value);
      shorter.erase(shorter.begin() + first, shorter.begin() + end);
    }
    if constexpr (internal::kIsVector<T>) {
      for (std::size_t i = 0; i < value.size() && value.size() <= kShortList; ++i) {
        for (auto&& item : ShrinkValue<typename T::value_type>(value[i]))
          simpler.emplace_back(value)[i] = item;
      }
    }
  } else {
    T changed = value;
    internal::ForEachPart(changed, [&]<class Part>(Part& part) {
      const Part original = part;
      for (auto&& candidate : ShrinkValue(original)) {
        part = candidate;
        simpler.push_back(changed);
      }
      part = original;
    });
  }
  return simpler;
}

}  // namespace ladder

#endif  // LADDER_VALUES_H_
