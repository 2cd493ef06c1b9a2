// Draws a panel of curves against size, each named at its end.

#ifndef BENCH_REPORT_CHART_LINE_PANEL_H_
#define BENCH_REPORT_CHART_LINE_PANEL_H_

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/panel.h"

namespace ladder::bench {

// The room that the panel needs, as a box at the origin.
Box LinePanelBounds(const Panel& panel);

// `box` is at least that large.
void DrawLinePanel(const Panel& panel, const Box& box, Canvas& canvas);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_LINE_PANEL_H_
