// What every problem whose input is a list of numbers needs.

#ifndef LADDER_LISTS_H_
#define LADDER_LISTS_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/random.h"

namespace ladder {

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

}  // namespace ladder

#endif  // LADDER_LISTS_H_
