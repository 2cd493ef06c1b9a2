#include "ladder/claim.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "ladder/formula.h"

namespace ladder {

double Growth::LogAt(double n) const {
  return power * std::log(n) + log_power * std::log(std::max(1.0, std::log2(n))) +
         n * std::log(base) + (factorial ? std::lgamma(n + 1) : 0);
}

Claim ParseClaim(std::string_view text) {
  const Formula formula = ParseFormula(text, {"n"});
  if (formula.terms.size() > 1)
    throw std::invalid_argument("the claim \"" + std::string(text) + "\" is a sum, not a product");
  return {.growth = formula.terms[0][0], .upper_bound = formula.upper_bound};
}

std::string ToString(const Growth& growth) { return ToString(growth, "n"); }

std::string ToString(const Claim& claim) { return ToString(Formula(claim)); }

}  // namespace ladder
