// A cell matters only if its distance, plus its gap to the diagonal on which the table ends, is
// within a limit. After each stripe, such cells are one stretch of the row, and the next stripe
// need cover only that and the diagonals below it. So the band narrows as edits are spent.
//
// Cells outside it are taken to be one more than their neighbour, which is never too little. If the
// limit proves too low, how far it lasted tells what to try next.

#include "approaches/edit_distance/tuned_band.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace ladder::edit_distance {
namespace {

constexpr Distance kFirstAllowance = 128;

struct Pass {
  Distance rows;  // That it has crossed.
  // On the last of them, at the final diagonal. It is exact if it is within the limit.
  Distance edits;
};

Pass TryLimit(Distance rows, Distance columns, Distance height, const CrossStripe& cross,
              Distance limit) {
  const Distance gap = columns - rows;
  std::vector<Distance> steps(columns + kSpareSteps, 1);
  Distance first = 0;
  Distance end = gap + (limit - gap) / 2;
  Distance at_first = 0;
  for (Distance top = 0, bottom = (rows - 1) % height + 1; top < rows;
       top = bottom, bottom += height) {
    end = std::min(columns, end + bottom - top);
    cross(top, bottom, first, end, steps.data());
    at_first += bottom - top;

    const Distance diagonal = bottom + gap;
    const Distance edits = std::reduce(&steps[first], &steps[diagonal], at_first);
    if (edits > limit || bottom == rows) return {bottom, edits};
    while (at_first + (diagonal - first) > limit) at_first += steps[first++];
    Distance at_end = std::reduce(&steps[diagonal], &steps[end], edits);
    while (at_end + (end - diagonal) > limit) at_end -= std::exchange(steps[--end], 1);
  }
  return {0, gap};
}

}  // namespace

Distance DistanceInBand(Distance rows, Distance columns, Distance height,
                        const CrossStripe& cross) {
  const Distance gap = columns - rows;
  // The edits beyond the gap. No table needs more than it has rows, and a band saves little in a
  // table that is only a stripe or two high.
  double allowance = rows <= 2 * height ? rows : std::max(kFirstAllowance, gap / 2);
  while (true) {
    const Distance limit = gap + std::min<double>(allowance, rows);
    const Pass pass = TryLimit(rows, columns, height, cross, limit);
    if (pass.edits <= limit) return pass.edits;
    const double at_this_pace = 1.2 * (pass.edits - gap) * rows / pass.rows;
    allowance = std::clamp(at_this_pace, 1.5 * allowance, 16 * allowance);
  }
}

}  // namespace ladder::edit_distance
