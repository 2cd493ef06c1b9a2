// Draws a panel for a single size: a row and a dot for each approach. Bars would mislead, since a
// logarithmic scale has no start to measure their lengths from.

#ifndef BENCH_REPORT_CHART_DOT_PANEL_H_
#define BENCH_REPORT_CHART_DOT_PANEL_H_

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/panel.h"

namespace ladder::bench {

// The room that the panel needs, as a box at the origin.
Box DotPanelBounds(const Panel& panel);

// `box` is at least that large.
void DrawDotPanel(const Panel& panel, const Box& box, Canvas& canvas);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_DOT_PANEL_H_
