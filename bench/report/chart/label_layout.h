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

// A box a line high for a label of each of `widths`, within `bounds` and near its anchor. Each
// keeps off those before it and, if that is not far, off the anchors.
std::vector<Box> ScatterLabels(const std::vector<Spot>& anchors, const std::vector<double>& widths,
                               double line_height, const Box& bounds);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_LABEL_LAYOUT_H_
