#include "bench/results/line.h"

#include <algorithm>
#include <cmath>

namespace ladder::bench {

Arguments Line::At(std::int64_t place) const {
  Arguments at = through;
  for (std::size_t i = 1; i < at.size() && !alone; ++i)
    at[i] = std::llround(std::clamp(1.0 * place * through[i] / through[0], 1.0, 0x1p62));
  at[lead()] = place;
  return at;
}

std::vector<Pace> Line::Paces() const {
  std::vector<Pace> paces(through.size());
  for (std::size_t i = 0; i < paces.size(); ++i) {
    if (Moves(i)) paces[i] = {.power = 1, .share = alone ? 1 : 1.0 * through[i] / through[0]};
  }
  return paces;
}

}  // namespace ladder::bench
