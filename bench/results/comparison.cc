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

bool Comparison::StandsInTheWay(const Change& change) const {
  if (change.verdict != Verdict::kUnsure || change.allowed || change.advisory) return false;
  // The interval of a saved time is never narrow, so it goes by how the case looks.
  if (!paired && change.clock) return change.suspect;
  const double limit = PassingLimit(change.threshold.value_or(
      change.metric == Metric::kInstructions ? threshold : time_threshold));
  return !change.interval || change.interval->high >= limit;
}

Conclusion Comparison::Conclude() const {
  int cases = 0;
  int open = 0;
  bool in_doubt = !ComparedAnything();
  for (const Change& change : changes) {
    if (change.Fails(/*strict=*/false)) return Conclusion::kFailed;
    const bool is_in_the_way = StandsInTheWay(change);
    in_doubt |= change.Fails(strict) ||
                (is_in_the_way && (change.suspect || !change.HasBothValues())) ||
                (change.lost && change.suspect && !change.allowed);
    // A case that the old side never measured has nothing to show.
    const bool is_new = change.verdict == Verdict::kAdded ||
                        (change.verdict == Verdict::kIncomparable && !change.lost);
    if (change.secondary || is_new) continue;
    ++cases;
    open += is_in_the_way || (change.lost && !change.allowed) ? 1 : 0;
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
