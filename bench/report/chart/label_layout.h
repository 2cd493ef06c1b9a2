// Keeps the labels at the ends of lines clear of one another.

#ifndef BENCH_REPORT_CHART_LABEL_LAYOUT_H_
#define BENCH_REPORT_CHART_LABEL_LAYOUT_H_

#include <vector>

namespace ladder::bench {

// A place for each of `wanted`, between `low` and `high` and at least `gap` from the others. The
// places keep the order of the wishes, and are as near to them as can be, by least squares. If the
// range is too short for such gaps, they shrink evenly.
std::vector<double> SpreadLabels(const std::vector<double>& wanted, double gap, double low,
                                 double high);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_LABEL_LAYOUT_H_
