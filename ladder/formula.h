// A claim in one or more parameters: a sum of products, such as `n W` or `n + q log n`.

#ifndef LADDER_FORMULA_H_
#define LADDER_FORMULA_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/claim.h"

namespace ladder {

// How a parameter moves as one size n rises: as `share` times n to the `power`. So at power 0 it is
// held still. Only an exponential depends on the share, which need not be known.
struct Pace {
  double power = 0;
  std::optional<double> share{};
};

struct Formula {
  using Product = std::vector<Growth>;  // A factor for each parameter.

  Formula() : Formula(Claim()) {}
  Formula(const Claim& claim) : terms{{claim.growth}}, upper_bound(claim.upper_bound) {}

  // The natural logarithm of the value. Arguments that are missing are taken to equal the last.
  double LogAt(std::span<const std::int64_t> arguments) const;

  // The growth in n of each term, given a pace for each parameter. Empty if that cannot be told.
  std::optional<std::vector<Growth>> TermsAlong(std::span<const Pace> paces) const;
  // The term that leads in the end.
  std::optional<Claim> Along(std::span<const Pace> paces) const;

  bool operator==(const Formula&) const = default;

  std::vector<std::string> parameters{"n"};
  std::vector<Product> terms;
  bool upper_bound;
};

// Reads products as ParseClaim does, in any of `parameters`, with "+" between them. A "/" divides
// by the power that follows it. Throws std::invalid_argument, naming the factor at fault.
Formula ParseFormula(std::string_view text, const std::vector<std::string>& parameters);

// The usual spelling, which ParseFormula reads back.
std::string ToString(const Formula& formula);
// That of one growth, in a parameter that may have another name than n.
std::string ToString(const Growth& growth, const std::string& parameter);

// Reads how the other parameters follow the first: "k ~ n", or "E ~ V^2, c ~ 1". Those that it does
// not name are held still. Throws std::invalid_argument.
std::vector<Pace> ParseTies(std::string_view text, const std::vector<std::string>& parameters);

}  // namespace ladder

#endif  // LADDER_FORMULA_H_
