// Writes shapes and text at known places as SVG. Their looks are the classes of chart.css.

#ifndef BENCH_REPORT_CHART_CANVAS_H_
#define BENCH_REPORT_CHART_CANVAS_H_

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "bench/report/chart/geometry.h"
#include "bench/report/chart/palette.h"
#include "bench/report/markup.h"

namespace ladder::bench {

struct TextStyle {
  const char* classes = "";
  int size = 12;  // Only that of bold text is written out; the rest must be as in chart.css.
  bool bold = false;
};

inline constexpr TextStyle kPlainText = {};
inline constexpr TextStyle kNameText = {.classes = "label", .size = 13};
inline constexpr TextStyle kHeadingText = {.classes = "ink bold", .size = 14, .bold = true};
inline constexpr TextStyle kTitleText = {.classes = "ink bold", .size = 18, .bold = true};

inline constexpr double kLineHeight = 16;
inline constexpr double kPadding = 10;

enum class Align { kLeft, kCenter, kRight };

enum class Symbol { kDot, kCircle, kRing, kHourglass, kSquare, kTriangle, kDiamond, kStar, kCross };

// What is drawn later covers what was drawn before.
class Canvas {
 public:
  void DrawLines(const std::vector<Path>& paths, const char* classes);
  // The page's script reads the points of such a line.
  void DrawCurve(const Path& path, const Pen& pen);
  void DrawBox(const Box& box, const char* classes);
  void DrawSymbol(Spot at, Symbol symbol);

  // On one line, centred on `at.y`. Any bytes are safe in `text`.
  void DrawText(Spot at, const std::string& text, const TextStyle& style,
                Align align = Align::kLeft);

  // The name of what is at `anchor`. One that had to move away is tied to it by a hairline.
  void DrawLabel(const std::string& name, const Box& label, Spot anchor);
  // A small dot at each.
  void DrawPoints(const Path& spots);

  // A pen's class among the attributes gives its colour to all of `content`.
  void DrawGroup(std::initializer_list<Markup::Attribute> attributes, const Canvas& content);
  // `hint` is shown under the pointer.
  void DrawLink(const std::string& address, const std::string& hint, const Canvas& content);

  // For a page, which has the styles.
  Markup AsElement(double width, double height, const std::string& description) const;

  // On opaque white, so that it can be read on any background.
  std::string AsFile(double width, double height, double scale = 1) const;

 private:
  Markup markup_;
};

// Those styles, in terms of the page's own colours.
std::string ChartStyleForPage();

// An estimate that errs on the wide side, since the font depends on who views the image.
double TextWidth(std::string_view text, const TextStyle& style);

// `text`, made printable and elided until it fits `width`.
std::string FitText(std::string_view text, const TextStyle& style, double width);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_CANVAS_H_
