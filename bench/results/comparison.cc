#include "bench/results/comparison.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace ladder::bench {

std::string NameOf(Verdict verdict) {
  static constexpr std::array<const char*, 10> kNames = {
      "broken",  "slower", "more",   "unsure", "incomparable",
      "removed", "added",  "faster", "less",   "same"};
  return kNames[static_cast<std::size_t>(verdict)];
}

std::string_view ConclusionName(Conclusion conclusion) {
  return std::array{"passed", "failed", "inconclusive"}.at(static_cast<std::size_t>(conclusion));
}

bool Change::Fails(bool strict) const {
  if (verdict == Verdict::kBroken) return true;
  return !allowed && !advisory && (IsWorse() || (strict && verdict == Verdict::kUnsure));
}

Conclusion Comparison::Conclude() const {
  int cases = 0;
  int open = 0;
  bool in_doubt = !ComparedAnything();
  for (const Change& change : changes) {
    if (change.Fails(/*strict=*/false)) return Conclusion::kFailed;
    in_doubt |= change.Fails(strict) || (change.suspect && !change.allowed && !change.advisory);
    // A case that the old side never measured has nothing to show.
    const bool is_new = change.verdict == Verdict::kAdded ||
                        (change.verdict == Verdict::kIncomparable && !change.lost);
    if (change.secondary || is_new) continue;
    ++cases;
    open += !change.allowed && (change.lost || change.verdict == Verdict::kUnsure) ? 1 : 0;
  }
  return in_doubt || 10 * open > cases ? Conclusion::kInconclusive : Conclusion::kPassed;
}

bool Comparison::Fails() const {
  return Conclude() == Conclusion::kFailed || (strict && Conclude() == Conclusion::kInconclusive);
}

bool Comparison::ComparedAnything() const {
  return std::ranges::any_of(changes, [](const Change& change) {
    return change.verdict == Verdict::kBroken || change.HasBothValues();
  });
}

}  // namespace ladder::bench
