#include "bench/report/chart/label_layout.h"

#include <algorithm>
#include <cmath>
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

bool Meet(const Box& a, const Box& b, double gap) {
  return a.left < b.Right() + gap && b.left < a.Right() + gap && a.top < b.Bottom() &&
         b.top < a.Bottom();
}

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

std::vector<Box> ScatterLabels(const std::vector<Spot>& anchors, const std::vector<double>& widths,
                               double line_height, const Box& bounds) {
  constexpr double kGap = 11;
  constexpr int kStep = 2;
  std::vector<Box> placed;
  for (std::size_t i = 0; i < anchors.size(); ++i) {
    const Spot& own = anchors[i];
    const auto cost = [&](const Box& box) {
      const auto labels =
          std::ranges::count_if(placed, [&](const Box& other) { return Meet(box, other, 6); });
      const auto dots = std::ranges::count_if(
          anchors, [&](const Spot& dot) { return Meet(box, {dot.x - 7, dot.y - 7, 14, 14}, 0); });
      return 1e6 * labels + 100.0 * dots + std::abs(box.Up(0.5) - own.y) +
             (box.left > own.x ? 0 : 6);
    };
    Box best = bounds;
    double least = HUGE_VAL;
    for (const double wish : {own.x + kGap, own.x - kGap - widths[i], own.x - widths[i] / 2}) {
      const double left = std::max(bounds.left, std::min(wish, bounds.Right() - widths[i]));
      for (int down = 0; down + line_height <= bounds.height; down += kStep) {
        const Box box = {left, bounds.top + down, widths[i], line_height};
        if (cost(box) < least) least = cost(best = box);
      }
    }
    placed.push_back(best);
  }
  return placed;
}

}  // namespace ladder::bench
