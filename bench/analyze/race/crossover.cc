#include "bench/analyze/race/crossover.h"

#include <cmath>

#include "bench/analyze/race/ranking.h"
#include "bench/results/series.h"

namespace ladder::bench {

std::optional<double> OvertakingSize(const Series& winner, const Series& loser) {
  constexpr double kClearLead = 1.1;
  struct Lead {
    double size;
    double log_ratio;
  };
  std::optional<double> size;
  std::optional<Lead> behind;
  for (const Point& mine : winner.points) {
    const Point* theirs = loser.At(mine.size());
    if (theirs == nullptr || mine.size() < 1 || mine.time() <= 0 || theirs->time() <= 0) continue;
    const Lead lead{static_cast<double>(mine.size()), std::log(mine.time() / theirs->time())};
    const bool is_clear =
        IsClearlyFaster(winner, loser, mine.size()) || IsClearlyFaster(loser, winner, mine.size());
    if (!is_clear || std::abs(lead.log_ratio) < std::log(kClearLead)) continue;
    if (lead.log_ratio > 0) {
      behind = lead;
      size.reset();
    } else if (behind && !size) {
      size = behind->size * std::pow(lead.size / behind->size,
                                     behind->log_ratio / (behind->log_ratio - lead.log_ratio));
    }
  }
  return size;
}

}  // namespace ladder::bench
