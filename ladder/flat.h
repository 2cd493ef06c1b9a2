// A plain value as lists of whole numbers, which `worst` can edit without knowing the type. Each
// number, letter or list in the type is one part, and holds all the values that stand in that
// place:
//
//   pair<string, vector<pair<int, int>>>   {"ab", {{1, 2}, {3, 4}}}
//   its five parts                         [2] [97, 98] [2] [1, 3] [2, 4]

#ifndef LADDER_FLAT_H_
#define LADDER_FLAT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace ladder {

using FlatValue = std::vector<std::vector<std::int64_t>>;

struct FlatPart {
  enum Kind { kLength, kWhole, kReal, kLetter };

  Kind kind = kWhole;
  std::optional<std::size_t> list{};  // The part with the lengths of the lists that it is in.
  // What the type can hold. Reals are in millionths, and unsigned 64-bit numbers are shifted down.
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::int64_t zero = 0;
};

inline constexpr double kFlatRealScale = 1e6;

}  // namespace ladder

#endif  // LADDER_FLAT_H_
