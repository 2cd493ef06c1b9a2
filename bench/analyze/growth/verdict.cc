#include "bench/analyze/growth/verdict.h"

#include <algorithm>
#include <compare>
#include <cstddef>

#include "bench/analyze/growth/classes.h"

namespace ladder::bench {

const LineCheck& ClaimVerdict::Telling() const {
  return *std::ranges::min_element(
      lines, {}, [](const LineCheck& check) { return check.holds ? 2 * *check.holds : 1; });
}

std::optional<Formula> ClaimVerdict::Seen() const {
  const Formula::Product one(claimed.parameters.size());
  Formula tight = claimed;
  tight.upper_bound = false;
  Formula product = tight;
  product.terms = {one};
  Formula sum = tight;
  sum.terms.clear();
  for (const LineCheck& check : lines) {
    if (!check.measured.growth) return std::nullopt;
    if (!check.line.alone || *check.measured.growth == Growth()) continue;
    product.terms[0][*check.line.alone] = sum.terms.emplace_back(one)[*check.line.alone] =
        *check.measured.growth;
  }
  if (one.size() == 1) return product;

  for (const Formula& formula : {tight, product, sum}) {
    const auto gives = [&](const LineCheck& check) {
      const std::optional<Claim> along = formula.Along(check.line.Paces());
      return along && std::is_eq(CompareGrowth(along->growth, *check.measured.growth));
    };
    if (!formula.terms.empty() && std::ranges::all_of(lines, gives)) return formula;
  }
  return std::nullopt;
}

}  // namespace ladder::bench
