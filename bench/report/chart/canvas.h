// Turns shapes and text at known places into a gnuplot script. Gnuplot lays nothing out itself:
// it cannot keep labels apart, and its margins would differ from one image format to the next.

#ifndef BENCH_REPORT_CHART_CANVAS_H_
#define BENCH_REPORT_CHART_CANVAS_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bench/report/chart/geometry.h"
#include "bench/report/chart/image_format.h"

namespace ladder::bench {

using Color = std::uint32_t;  // 0xRRGGBB

struct Pen {
  Color color = 0;
  double width = 1;
  std::string_view dashes{};  // Lengths drawn and skipped in turn, as "6,3"; empty if solid.
};

enum class Align { kLeft, kCenter, kRight };

struct TextStyle {
  Color color = 0;
  int size = 12;
  Align align = Align::kLeft;
  bool bold = false;
};

// The values are gnuplot's point types.
enum class Symbol {
  kCross = 2,
  kStar = 3,
  kSquare = 4,
  kCircle = 6,
  kDot = 7,
  kTriangle = 8,
  kDiamond = 12
};

using Path = std::vector<Spot>;

// Later shapes cover earlier ones, and text covers all shapes.
class Canvas {
 public:
  void DrawLines(const std::vector<Path>& paths, const Pen& pen);
  void DrawLine(const Path& path, const Pen& pen) { DrawLines({path}, pen); }
  void FillPolygon(const Path& outline, Color color, double opacity);
  void FillBox(const Box& box, Color color);
  void DrawSymbol(Spot at, Symbol symbol, Color color);
  // On one line, centred on `at.y`. Any bytes are safe in `text`.
  void DrawText(Spot at, std::string_view text, const TextStyle& style);

  // Draws all of the above on an opaque white image of that size.
  std::string Script(ImageFormat format, double width, double height) const;

 private:
  void Plot(const std::vector<Path>& paths, const std::string& style);

  std::string labels_;
  std::string plots_;
  std::string data_;
};

// An estimate that errs on the wide side, since the font depends on who views the image.
double TextWidth(std::string_view text, const TextStyle& style);

// `text`, made printable and elided until it fits `width`.
std::string FitText(std::string_view text, const TextStyle& style, double width);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_CHART_CANVAS_H_
