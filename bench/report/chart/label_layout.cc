#include "bench/report/chart/label_layout.h"

#include <algorithm>
#include <cstddef>
#include <numeric>

namespace ladder::bench {
namespace {

// Neighbouring labels that touch, and so move as one.
struct Cluster {
  double sum = 0;
  int count = 0;

  double Mean() const { return sum / count; }
};

}  // namespace

// Taking i gaps off the i-th wish turns "a gap apart" into "never falling". The best fit that never
// falls comes from pooling the neighbours that do.
std::vector<double> SpreadLabels(const std::vector<double>& wanted, double gap, double low,
                                 double high) {
  const int count = static_cast<int>(wanted.size());
  if (count > 1) gap = std::min(gap, (high - low) / (count - 1));
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t label) { return wanted[label]; });

  std::vector<Cluster> clusters;
  for (int i = 0; i < count; ++i) {
    Cluster cluster{.sum = wanted[order[i]] - i * gap, .count = 1};
    while (!clusters.empty() && clusters.back().Mean() > cluster.Mean()) {
      cluster.sum += clusters.back().sum;
      cluster.count += clusters.back().count;
      clusters.pop_back();
    }
    clusters.push_back(cluster);
  }

  const double last_start = std::max(low, high - (count - 1) * gap);
  std::vector<double> places(count);
  int placed = 0;
  for (const Cluster& cluster : clusters) {
    const double start = std::clamp(cluster.Mean(), low, last_start);
    for (int i = 0; i < cluster.count; ++i, ++placed) places[order[placed]] = start + placed * gap;
  }
  return places;
}

}  // namespace ladder::bench
