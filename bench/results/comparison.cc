#include "bench/results/comparison.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace ladder::bench {

std::string_view VerdictName(Verdict verdict) {
  static constexpr std::array<std::string_view, 10> kNames = {
      "broken",  "slower", "more",   "unsure", "incomparable",
      "removed", "added",  "faster", "less",   "same"};
  return kNames[static_cast<std::size_t>(verdict)];
}

bool Change::Fails(bool strict) const {
  if (verdict == Verdict::kBroken) return true;
  const bool worse = verdict == Verdict::kSlower || verdict == Verdict::kMore;
  return !allowed && !advisory && (worse || (strict && verdict == Verdict::kUnsure));
}

int Comparison::Failures() const {
  return static_cast<int>(
      std::ranges::count_if(changes, [&](const Change& change) { return change.Fails(strict); }));
}

bool Comparison::ComparedAnything() const {
  return std::ranges::any_of(changes, [](const Change& change) {
    return change.verdict == Verdict::kBroken || (change.old_value && change.new_value);
  });
}

}  // namespace ladder::bench
