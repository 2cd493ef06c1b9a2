// A path through the sizes of a problem, on which one number says how far along a case is.

#ifndef BENCH_RESULTS_LINE_H_
#define BENCH_RESULTS_LINE_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bench/support/arguments.h"
#include "ladder/formula.h"

namespace ladder::bench {

// One parameter moves and the others are held; or all move, and stay in proportion.
struct Line {
  Arguments through{1};
  std::optional<std::size_t> alone = 0;  // Empty if all move.

  // The parameter whose value is the place on the line.
  std::size_t lead() const { return alone.value_or(0); }
  bool Moves(std::size_t parameter) const { return alone.value_or(parameter) == parameter; }

  Arguments At(std::int64_t place) const;
  bool Has(const Arguments& at) const { return At(at[lead()]) == at; }

  std::vector<Pace> Paces() const;

  bool operator==(const Line&) const = default;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_LINE_H_
