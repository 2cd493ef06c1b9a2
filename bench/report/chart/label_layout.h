// Keeps labels clear of one another.

#ifndef BENCH_REPORT_CHART_LABEL_LAYOUT_H_
#define BENCH_REPORT_CHART_LABEL_LAYOUT_H_

#include <vector>

#include "bench/report/chart/geometry.h"

namespace ladder::bench {

// A place for each of `wanted`, between `low` and `high` and at least `gap` from the others. The
// places keep the order of the wishes, and are as near to them as can be, by least squares. If the
// range is too short for such gaps, they shrink evenly.
std::vector<double> SpreadLabels(const std::vector<double>& wanted, double gap, double low,
                                 double high);

struct LabelWish {
  Spot anchor;  // What it names.
  double width;
  double height;  // Of its middle, if nothing is in the way.
};

// A box a line high for each label, within `bounds` and near its anchor. Each keeps off those
// before it and, if that is not far, off the anchors and the spots of `ink`.
std::vector<Box> ScatterLabels(const std::vector<LabelWish>& labels, const Path& ink,
                               double line_height, const Box& bounds);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_LABEL_LAYOUT_H_
