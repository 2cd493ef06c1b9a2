// The complexity that an approach declares for its time, heap or stack, in one size.
// ladder/formula.h has claims in several.

#ifndef LADDER_CLAIM_H_
#define LADDER_CLAIM_H_

#include <string>
#include <string_view>

namespace ladder {

// n^power * (log n)^log_power * base^n, times n! if `factorial`. There is no constant factor.
struct Growth {
  double power = 0;
  int log_power = 0;
  double base = 1;
  bool factorial = false;

  bool IsExponential() const { return base > 1 || factorial; }

  // The natural logarithm of the value at n >= 1, which stays finite where the value would not.
  // "log n" is to base 2, and at least 1.
  double LogAt(double n) const;

  bool operator==(const Growth&) const = default;
};

struct Claim {
  Growth growth;
  bool upper_bound = false;  // The true growth may be slower.

  bool operator==(const Claim&) const = default;
};

// Reads "1" or a product of factors with spaces between them: `n`, `n^1.5`, `sqrt n`, `log n`,
// `log^2 n`, `1.84^n`, `n!`. A leading "<=" makes it an upper bound.
// Throws std::invalid_argument, naming the factor at fault.
Claim ParseClaim(std::string_view text);

// The usual spelling, which ParseClaim reads back.
std::string ToString(const Growth& growth);
std::string ToString(const Claim& claim);

}  // namespace ladder

#endif  // LADDER_CLAIM_H_
