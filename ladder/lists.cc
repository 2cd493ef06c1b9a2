#include "ladder/lists.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <limits>

namespace ladder {
namespace {

using List = std::vector<std::int32_t>;

}  // namespace

std::string JoinValues(const List& values) {
  std::string text;
  std::array<char, 12> digits{};
  text.reserve(digits.size() * values.size());
  for (const std::int32_t value : values) {
    if (!text.empty()) text += ' ';
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
  }
  return text;
}

std::string WriteList(const List& values) {
  return std::to_string(values.size()) + '\n' + JoinValues(values) + '\n';
}

std::int64_t ListSize(const List& values) { return std::ssize(values); }

std::span<const std::byte> ListBytes(const List& values) {
  return std::as_bytes(std::span(values));
}

std::string RandomText(std::int64_t size, std::string_view alphabet, Random& random) {
  std::string text(size, ' ');
  for (char& letter : text) letter = alphabet[random.Below(alphabet.size())];
  return text;
}

List RandomList(std::int64_t size, std::int32_t low, std::int32_t high, Random& random) {
  List values(size);
  for (std::int32_t& value : values) value = static_cast<std::int32_t>(random.Between(low, high));
  return values;
}

List ArbitraryList(std::int64_t size, Random& random) {
  constexpr std::int32_t kMin = std::numeric_limits<std::int32_t>::min();
  constexpr std::int32_t kMax = std::numeric_limits<std::int32_t>::max();
  constexpr std::array<std::pair<std::int32_t, std::int32_t>, 8> kRanges = {{{0, 1},
                                                                             {-2, 2},
                                                                             {-9, -1},
                                                                             {-1000, 1000},
                                                                             {0, 1000000},
                                                                             {kMin, kMax},
                                                                             {kMin, kMin + 2},
                                                                             {kMax - 2, kMax}}};
  const auto [low, high] = kRanges[random.Below(kRanges.size())];
  List values = RandomList(size, low, high, random);
  if (random.Below(4) == 0) values[random.Below(size)] = random.Below(2) == 0 ? kMin : kMax;
  return values;
}

std::vector<List> AllLists(const List& alphabet, int max_length) {
  std::vector<List> lists = {List()};
  for (std::size_t i = 0; i < lists.size() && std::ssize(lists[i]) < max_length; ++i) {
    for (const std::int32_t value : alphabet) {
      List longer = lists[i];
      longer.push_back(value);
      lists.push_back(std::move(longer));
    }
  }
  lists.erase(lists.begin());
  return lists;
}

std::vector<std::pair<std::size_t, std::size_t>> CutsOf(std::size_t size) {
  std::vector<std::pair<std::size_t, std::size_t>> cuts;
  for (std::size_t count = size / 2; count > 0; count /= 2) {
    const bool anywhere = count * kShortList / 2 >= size || size <= kShortList;
    for (std::size_t first = anywhere ? 0 : size - count; first < size; first += count)
      cuts.emplace_back(first, std::min(size, first + count));
  }
  return cuts;
}

std::vector<List> ShrinkList(const List& values) {
  const std::size_t size = values.size();
  std::vector<List> simpler;
  for (const auto& [first, end] : CutsOf(size)) {
    List& shorter = simpler.emplace_back(values);
    shorter.erase(shorter.begin() + first, shorter.begin() + end);
  }

  List halved = values;
  for (std::int32_t& value : halved) value /= 2;
  if (halved != values) simpler.push_back(std::move(halved));
  if (size > kShortList) return simpler;

  for (std::size_t i = 0; i < size; ++i) {
    for (std::int32_t step = values[i]; step != 0; step /= 2) {
      simpler.emplace_back(values)[i] -= step;
    }
  }
  return simpler;
}

std::vector<std::int64_t> ShrinkNumber(std::int64_t value, std::int64_t least) {
  std::vector<std::int64_t> smaller;
  for (std::int64_t step = value - least; step > 0; step /= 2) smaller.push_back(value - step);
  return smaller;
}

}  // namespace ladder
