// The colours, dashes, symbols and type that all charts share.

#ifndef BENCH_REPORT_CHART_THEME_H_
#define BENCH_REPORT_CHART_THEME_H_

#include "bench/report/chart/canvas.h"
#include "bench/results/catalogue.h"
#include "bench/results/results.h"
#include "ladder/rung.h"

namespace ladder::bench {

inline constexpr Color kInk = 0x1f2328;
inline constexpr Color kMutedInk = 0x59636e;
inline constexpr Color kZeroStripColor = 0xeef0f3;
inline constexpr Pen kGridPen = {.color = 0xe1e4e8};

inline constexpr Pen kFloorPen = {.color = 0x8c959f, .width = 3};

inline constexpr TextStyle kTitleText = {.color = kInk, .size = 17, .bold = true};
inline constexpr TextStyle kNameText = {.color = kInk, .size = 12};
inline constexpr TextStyle kSmallText = {.color = kMutedInk, .size = 11};
inline constexpr double kLineHeight = 15;
inline constexpr double kPadding = 10;

Color RungColor(std::optional<Rung> rung);

// The rung's colour, with dashes that tell `approach` from the others of `problem` on that rung.
Pen PenFor(const ProblemInfo& problem, const ApproachInfo& approach);

// For the name of what `pen` drew. It is darker, since letters need more contrast than lines.
TextStyle NameStyle(const Pen& pen);

Symbol StopSymbol(StopReason reason);

constexpr TextStyle Aligned(TextStyle style, Align align) {
  style.align = align;
  return style;
}

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_THEME_H_
