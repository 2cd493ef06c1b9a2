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

std::vector<Box> ScatterLabels(const std::vector<LabelWish>& labels, const Path& ink,
                               double line_height, const Box& bounds) {
  constexpr double kGap = 11;
  constexpr int kStep = 2;
  std::vector<Box> placed;
  for (const LabelWish& own : labels) {
    Box best = bounds;
    double least = HUGE_VAL;
    const auto consider = [&](const Box& box) {
      double cost = std::abs(box.Up(0.5) - own.height) + (box.left > own.anchor.x ? 0 : 20);
      if (cost >= least) return;
      for (const Box& other : placed) cost += Meet(box, other, 6) ? 1e6 : 0;
      for (const LabelWish& other : labels)
        cost += Meet(box, {other.anchor.x - 7, other.anchor.y - 7, 14, 14}, 0) ? 100 : 0;
      for (const Spot& spot : ink) cost += Meet(box, {spot.x, spot.y, 0, 0}, 0) ? 4 : 0;
      if (cost >= least) return;
      least = cost;
      best = box;
    };
    for (const double wish :
         {own.anchor.x + kGap, own.anchor.x - kGap - own.width, own.anchor.x - own.width / 2}) {
      const double left = std::max(bounds.left, std::min(wish, bounds.Right() - own.width));
      const double lowest = std::max(bounds.top, bounds.Bottom() - line_height);
      consider({left, std::clamp(own.height - line_height / 2, bounds.top, lowest), own.width,
                line_height});
      for (int down = 0; down + line_height <= bounds.height; down += kStep)
        consider({left, bounds.top + down, own.width, line_height});
    }
    placed.push_back(best);
  }
  return placed;
}

}  // namespace ladder::bench
