// Turns plain values into the parts of ladder/flat.h, and back.

#ifndef LADDER_FLATTEN_H_
#define LADDER_FLATTEN_H_

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "ladder/flat.h"
#include "ladder/input_error.h"
#include "ladder/values.h"

namespace ladder::internal {

template <class T>
inline constexpr bool kIsSequence = kIsVector<T> || std::is_same_v<T, std::string>;

template <class T>
constexpr std::size_t CountParts() {
  if constexpr (std::is_arithmetic_v<T>) {
    return 1;
  } else if constexpr (kIsSequence<T>) {
    return 1 + CountParts<typename T::value_type>();
  } else {
    return []<std::size_t... i>(std::index_sequence<i...>) {
      return (CountParts<std::tuple_element_t<i, T>>() + ...);
    }(std::make_index_sequence<std::tuple_size_v<T>>());
  }
}

template <class T>
inline constexpr std::uint64_t kFlatShift =
    std::is_unsigned_v<T> && sizeof(T) == 8 ? std::uint64_t{1} << 63 : 0;

template <class T>
std::int64_t ToFlat(T number) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::llround(std::clamp<long double>(number * kFlatRealScale, -0x1p62L, 0x1p62L));
  } else {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(number) - kFlatShift<T>);
  }
}

template <class T>
T FromFlat(std::int64_t number) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(number / kFlatRealScale);
  } else {
    return static_cast<T>(static_cast<std::uint64_t>(number) + kFlatShift<T>);
  }
}

template <class T>
void DescribeParts(std::optional<std::size_t> list, std::vector<FlatPart>& parts) {
  if constexpr (std::is_arithmetic_v<T>) {
    parts.push_back({.kind = std::is_floating_point_v<T> ? FlatPart::kReal : FlatPart::kWhole,
                     .list = list,
                     .least = ToFlat(std::numeric_limits<T>::lowest()),
                     .most = ToFlat(std::numeric_limits<T>::max()),
                     .zero = ToFlat(T())});
  } else if constexpr (kIsSequence<T>) {
    parts.push_back({.kind = FlatPart::kLength, .list = list});
    DescribeParts<typename T::value_type>(parts.size() - 1, parts);
    if (!kIsVector<T>) parts.back().kind = FlatPart::kLetter;
  } else {
    const T members{};
    ForEachPart(members, [&]<class Member>(const Member&) { DescribeParts<Member>(list, parts); });
  }
}

// Appends to the first of `parts`, as many as T has.
template <class T>
void Flatten(const T& value, std::vector<std::int64_t>* parts) {
  if constexpr (std::is_arithmetic_v<T>) {
    parts->push_back(ToFlat(value));
  } else if constexpr (kIsSequence<T>) {
    parts->push_back(std::ssize(value));
    for (const typename T::value_type& item : value) Flatten(item, parts + 1);
  } else {
    ForEachPart(value, [&]<class Member>(const Member& member) {
      Flatten(member, parts);
      parts += CountParts<Member>();
    });
  }
}

// Takes from the front of the same parts. Throws InputError if one runs out.
template <class T>
T Unflatten(std::span<const std::int64_t>* parts) {
  const auto take = [&] {
    if (parts->empty()) throw InputError("a list has fewer values than its length says");
    return std::exchange(*parts, parts->subspan(1)).front();
  };
  T value{};
  if constexpr (std::is_arithmetic_v<T>) {
    value = FromFlat<T>(take());
  } else if constexpr (kIsSequence<T>) {
    for (std::int64_t left = take(); left > 0; --left)
      value.push_back(Unflatten<typename T::value_type>(parts + 1));
  } else {
    ForEachPart(value, [&]<class Member>(Member& member) {
      member = Unflatten<Member>(parts);
      parts += CountParts<Member>();
    });
  }
  return value;
}

}  // namespace ladder::internal

#endif  // LADDER_FLATTEN_H_
