#ifndef LADDER_RUNG_H_
#define LADDER_RUNG_H_

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace ladder {

// An approach's kind, from the bottom of the ladder to the top.
enum class Rung {
  kNaive,
  kMemoized,
  kBottomUp,
  kSpaceOptimized,
  kBitset,
  kRmq,
  kTuned,
  kClosedForm,
  kProgram,  // An outside program.
  kNone,     // Of an approach that names no rung. It has no name itself.
};

inline constexpr std::array<std::string_view, 9> kRungNames = {
    "naive", "memoized", "bottom-up",   "space-optimized", "bitset",
    "rmq",   "tuned",    "closed-form", "program"};

constexpr std::string_view RungName(Rung rung) {
  return rung == Rung::kNone ? "" : kRungNames[static_cast<std::size_t>(rung)];
}

constexpr std::optional<Rung> RungNamed(std::string_view name) {
  for (std::size_t i = 0; i < kRungNames.size(); ++i) {
    if (kRungNames[i] == name) return static_cast<Rung>(i);
  }
  return std::nullopt;
}

}  // namespace ladder

#endif  // LADDER_RUNG_H_
