// The colour and the dashes by which an approach is known in every chart, and on the page.

#ifndef BENCH_REPORT_CHART_PALETTE_H_
#define BENCH_REPORT_CHART_PALETTE_H_

#include <string>
#include <string_view>

#include "bench/results/catalogue.h"

namespace ladder::bench {

struct Pen {
  int color = 0;              // Its place in the palette.
  std::string_view dashes{};  // Lengths drawn and skipped in turn; empty if solid.

  // The class that gives an element this colour.
  std::string Class() const { return "c" + std::to_string(color); }
};

// A rung has one colour, and dashes tell a second approach on it from the first. Of three or more,
// all but the first get colours of their own, as do approaches with no rung.
Pen PenFor(const ProblemInfo& problem, const ApproachInfo& approach);

extern const Pen kNeutralPen;
extern const Pen kWorsePen;
extern const Pen kBetterPen;
extern const Pen kUnsurePen;

enum class Scheme { kLight, kDark };

// The rules of those classes. Each also sets the variable --pen, for what is not in a chart.
std::string PaletteStyle(Scheme scheme);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_PALETTE_H_
