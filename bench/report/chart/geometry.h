// Places on a chart, in CSS pixels from its top left corner.

#ifndef BENCH_REPORT_CHART_GEOMETRY_H_
#define BENCH_REPORT_CHART_GEOMETRY_H_

#include <vector>

namespace ladder::bench {

struct Spot {
  double x = 0;
  double y = 0;
};

struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  double Right() const { return left + width; }
  double Bottom() const { return top + height; }

  // A share of the way from the left edge to the right, and from the bottom edge to the top.
  double Across(double share) const { return left + share * width; }
  double Up(double share) const { return Bottom() - share * height; }
};

using Path = std::vector<Spot>;

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_GEOMETRY_H_
