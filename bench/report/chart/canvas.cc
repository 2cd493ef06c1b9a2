#include "bench/report/chart/canvas.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

#include "bench/report/printable.h"
#include "bench/report/templates.h"

namespace ladder::bench {
namespace {

// Within double quotes, gnuplot runs what is between backticks, and '@' may start a macro. Single
// quotes are no refuge: it misreads a doubled one at the start of a string. Its SVG writer passes
// "&#" through unescaped, so an invisible word joiner parts the two.
std::string Quoted(std::string_view text) {
  return absl::StrCat(
      "\"",
      absl::StrReplaceAll(
          Printable(text),
          {{"\\", "\\\\"}, {"\"", "\\\""}, {"`", "\\140"}, {"@", "\\100"}, {"&#", "&\u2060#"}}),
      "\"");
}

// The scales give text, lines and symbols the same proportions in each format. A PNG has twice the
// pixels, to stay sharp on a slide.
std::string Terminal(ImageFormat format, double width, double height) {
  constexpr double kPixelsPerInch = 72;
  if (format == ImageFormat::kPng) {
    return absl::StrFormat(
        "pngcairo size %.0f,%.0f fontscale 1.5 linewidth 2 dashlength 2 pointscale 3", 2 * width,
        2 * height);
  }
  if (format == ImageFormat::kPdf) {
    return absl::StrFormat("pdfcairo size %.3fin,%.3fin fontscale 0.75 linewidth 2 pointscale 1.5",
                           width / kPixelsPerInch, height / kPixelsPerInch);
  }
  return absl::StrFormat("svg size %.0f,%.0f", width, height);
}

std::string Rgb(Color color) { return absl::StrFormat("rgb '#%06x'", color); }

// In ems, after DejaVu Sans, the widest of the fonts that the script is likely to be given.
double ByteWidth(char byte) {
  const auto is_among = [&](std::string_view set) { return set.find(byte) != set.npos; };
  if ((byte & 0xC0) == 0x80) return 0;
  if (!absl::ascii_isascii(byte) || is_among("mwMW@%")) return 1;
  if (is_among(" fijlrtI-.,:;'/()")) return 0.38;
  return absl::ascii_islower(byte) || absl::ascii_isdigit(byte) ? 0.63 : 0.8;
}

}  // namespace

void Canvas::DrawLines(const std::vector<Path>& paths, const Pen& pen) {
  const std::string dashes =
      pen.dashes.empty() ? "solid" : absl::StrCat("(", std::string(pen.dashes), ")");
  Plot(paths, absl::StrFormat("lines linecolor %s linewidth %g dashtype %s", Rgb(pen.color),
                              pen.width, dashes));
}

void Canvas::FillPolygon(const Path& outline, Color color, double opacity) {
  Plot({outline},
       absl::StrFormat("filledcurves closed fillcolor %s fillstyle transparent solid %g noborder",
                       Rgb(color), opacity));
}

void Canvas::FillBox(const Box& box, Color color) {
  FillPolygon({{box.left, box.top},
               {box.Right(), box.top},
               {box.Right(), box.Bottom()},
               {box.left, box.Bottom()}},
              color, 1);
}

void Canvas::DrawSymbol(Spot at, Symbol symbol, Color color) {
  Plot({{at}},
       absl::StrFormat("points pointtype %d pointsize %g linewidth 1.5 linecolor %s",
                       static_cast<int>(symbol), symbol == Symbol::kDot ? 0.7 : 0.9, Rgb(color)));
}

void Canvas::DrawText(Spot at, std::string_view text, const TextStyle& style) {
  static constexpr std::array kAlignments = {"left", "center", "right"};
  absl::StrAppendFormat(
      &labels_, "set label %s at %.1f,%.1f %s font 'Arial%s,%d' textcolor %s front\n", Quoted(text),
      at.x, at.y, kAlignments[static_cast<std::size_t>(style.align)], style.bold ? " Bold" : "",
      style.size, Rgb(style.color));
}

void Canvas::Plot(const std::vector<Path>& paths, const std::string& style) {
  if (paths.empty()) return;
  absl::StrAppend(&plots_, ", \\\n  '-' with ", style);
  for (const Path& path : paths) {
    for (const Spot& point : path) absl::StrAppendFormat(&data_, "%.1f %.1f\n", point.x, point.y);
    data_ += &path == &paths.back() ? "e\n" : "\n";
  }
}

std::string Canvas::Script(ImageFormat format, double width, double height) const {
  return FillTemplate(kChartTemplate, {{"terminal", Terminal(format, width, height)},
                                       {"width", absl::StrCat(width)},
                                       {"height", absl::StrCat(height)},
                                       {"labels", labels_},
                                       {"plots", plots_},
                                       {"data", data_}});
}

double TextWidth(std::string_view text, const TextStyle& style) {
  double ems = 0;
  for (const char byte : text) ems += ByteWidth(byte);
  return ems * style.size * (style.bold ? 1.15 : 1);
}

std::string FitText(std::string_view text, const TextStyle& style, double width) {
  // No character is narrower than a pixel, which bounds the search.
  std::string fitted = Elide(Printable(text), std::max(1, static_cast<int>(width)));
  while (Length(fitted) > 1 && TextWidth(fitted, style) > width) {
    fitted = Elide(fitted, Length(fitted) - 1);
  }
  return fitted;
}

}  // namespace ladder::bench
