#include "bench/jobs/worst/value_pattern.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "ladder/random.h"

namespace ladder::bench::worst {
namespace {

// From 1 to `count`.
std::int64_t PlaceIn(const Amount& amount, std::int64_t count) {
  const std::int64_t place = amount.At(count);
  return std::clamp<std::int64_t>(place < 0 ? count + place : place, 1, count);
}

template <class Function>
Numbers Tabulate(std::int64_t count, Function&& value_at) {
  Numbers values(count);
  for (std::int64_t i = 0; i < count; ++i) values[i] = value_at(i);
  return values;
}

Numbers Deal(const Numbers& values, std::size_t hands) {
  Numbers dealt;
  for (std::size_t hand = 0; hand < hands; ++hand) {
    for (std::size_t i = hand; i < values.size(); i += hands) dealt.push_back(values[i]);
  }
  return dealt;
}

Numbers InBitReversedOrder(const Numbers& values) {
  Numbers dealt;
  const std::size_t end = std::bit_ceil(values.size());
  for (std::size_t i = 0, place = 0; i < end; ++i) {
    if (place < values.size()) dealt.push_back(values[place]);
    // Adds one, with the carry running down from the top bit.
    for (std::size_t bit = end / 2; bit > 0 && !((place ^= bit) & bit);) bit /= 2;
  }
  return dealt;
}

Numbers Rearrange(const ValuePattern& pattern, Numbers values) {
  const std::int64_t count = std::ssize(values);
  switch (pattern.kind) {
    case ValuePattern::kReversed:
      std::ranges::reverse(values);
      return values;
    case ValuePattern::kSorted:
      std::ranges::sort(values);
      return values;
    case ValuePattern::kShuffled:
      Random(pattern.amount.constant).Shuffle(values);
      return values;
    case ValuePattern::kRotated:
      std::ranges::rotate(values, values.begin() + PlaceIn(pattern.amount, count));
      return values;
    case ValuePattern::kDealt:
      return Deal(values, PlaceIn(pattern.amount, count));
    case ValuePattern::kPipe:
      values = Deal(values, 2);
      std::reverse(values.end() - count / 2, values.end());
      return values;
    case ValuePattern::kZigzag:
      return Tabulate(count,
                      [&](std::int64_t i) { return values[i % 2 ? count - 1 - i / 2 : i / 2]; });
    default:
      return InBitReversedOrder(values);
  }
}

}  // namespace

std::int64_t Amount::At(std::int64_t size) const {
  const double scaled = share * (of_root ? std::sqrt(size) : size);
  return WrappingSum(constant, static_cast<std::int64_t>(std::clamp(scaled, -0x1p62, 0x1p62)));
}

std::size_t ValuePattern::CountNodes() const {
  std::size_t nodes = 1;
  for (const ValuePattern& part : parts) nodes += part.CountNodes();
  return nodes;
}

Numbers Expand(const ValuePattern& pattern, std::int64_t count, std::int64_t size,
               const Numbers& shape) {
  if (count == 0) return {};
  const auto part = [&](std::size_t i, std::int64_t values) {
    return Expand(pattern.parts[i], values, size, shape);
  };
  const std::int64_t amount = pattern.amount.At(size);
  const std::int64_t place = PlaceIn(pattern.amount, count);
  switch (pattern.kind) {
    case ValuePattern::kShape:
      return Tabulate(count, [&](std::int64_t i) { return shape[i % shape.size()]; });
    case ValuePattern::kRamp:
      return Tabulate(count, [start = pattern.base.At(size), amount](std::int64_t i) {
        return WrappingSum(start, amount, i);
      });
    case ValuePattern::kNoise:
      return Tabulate(count,
                      [random = Random(pattern.base.constant), amount](std::int64_t) mutable {
                        return random.Below(std::max<std::int64_t>(2, amount));
                      });
    case ValuePattern::kRepeated:
      return Tabulate(
          count, [period = part(0, place), place](std::int64_t i) { return period[i % place]; });
    case ValuePattern::kStretched:
      return Tabulate(count, [few = part(0, (count - 1) / place + 1), place](std::int64_t i) {
        return few[i / place];
      });
    case ValuePattern::kJoined:
      return Tabulate(
          count, [front = part(0, place), back = part(1, count - place), place](std::int64_t i) {
            return i < place ? front[i] : back[i - place];
          });
    case ValuePattern::kInterleaved:
      return Tabulate(count, [most = part(0, count - count / place), rest = part(1, count / place),
                              place](std::int64_t i) {
        return (i + 1) % place == 0 ? rest[i / place] : most[i - i / place];
      });
    case ValuePattern::kSum:
      return Tabulate(count, [one = part(0, count), other = part(1, count)](std::int64_t i) {
        return WrappingSum(one[i], other[i]);
      });
    default:
      return Rearrange(pattern, part(0, count));
  }
}

}  // namespace ladder::bench::worst
