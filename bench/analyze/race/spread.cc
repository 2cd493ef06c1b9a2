#include "bench/analyze/race/spread.h"

#include "bench/support/quantile.h"

namespace ladder::bench {

Spread SpreadOf(const std::vector<double>& samples) {
  return {
      .low = Quantile(samples, 0.25), .median = Median(samples), .high = Quantile(samples, 0.75)};
}

}  // namespace ladder::bench
