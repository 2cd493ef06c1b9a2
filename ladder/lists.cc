#include "ladder/lists.h"

#include <algorithm>
#include <array>
#include <charconv>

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

std::string WriteList(const List& values) { return WriteList<std::int32_t>(values); }

std::int64_t ListSize(const List& values) { return ListSize<std::int32_t>(values); }

std::span<const std::byte> ListBytes(const List& values) { return ListBytes<std::int32_t>(values); }

std::string RandomText(std::int64_t size, std::string_view alphabet, Random& random) {
  std::string text(size, ' ');
  for (char& letter : text) letter = alphabet[random.Below(alphabet.size())];
  return text;
}

List RandomList(std::int64_t size, std::int32_t low, std::int32_t high, Random& random) {
  return RandomList<std::int32_t>(size, low, high, random);
}

List ArbitraryList(std::int64_t size, Random& random) {
  return ArbitraryList<std::int32_t>(size, random);
}

std::vector<List> AllLists(const List& alphabet, int max_length) {
  return AllLists<std::int32_t>(alphabet, max_length);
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

std::vector<List> ShrinkList(const List& values) { return ShrinkList<std::int32_t>(values); }

std::vector<std::int64_t> ShrinkNumber(std::int64_t value, std::int64_t least) {
  std::vector<std::int64_t> smaller;
  for (std::int64_t step = value - least; step > 0; step /= 2) smaller.push_back(value - step);
  return smaller;
}

}  // namespace ladder
