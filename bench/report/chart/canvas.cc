#include "bench/report/chart/canvas.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/printable.h"
#include "bench/report/templates.h"

namespace ladder::bench {
namespace {

std::string Coordinate(double value) { return absl::StrCat(std::round(value * 10) / 10); }

std::string Coordinates(const Path& path) {
  return absl::StrJoin(path, " ", [](std::string* out, const Spot& spot) {
    absl::StrAppend(out, Coordinate(spot.x), ",", Coordinate(spot.y));
  });
}

// In ems, after DejaVu Sans, the widest of the fonts that the script is likely to be given.
double ByteWidth(char byte) {
  const auto is_among = [&](std::string_view set) { return set.find(byte) != set.npos; };
  if ((byte & 0xC0) == 0x80) return 0;
  if (!absl::ascii_isascii(byte) || is_among("mwMW@%")) return 1;
  if (is_among(" fijlrtI-.,:;'/()")) return 0.38;
  return absl::ascii_islower(byte) || absl::ascii_isdigit(byte) ? 0.63 : 0.8;
}

}  // namespace

void Canvas::DrawLines(const std::vector<Path>& paths, const char* classes) {
  std::string outline;
  for (const Path& path : paths) absl::StrAppend(&outline, "M", Coordinates(path));
  if (!paths.empty()) markup_ += Markup::EmptyElement("path", {{"class", classes}, {"d", outline}});
}

void Canvas::DrawCurve(const Path& path, const Pen& pen) {
  markup_ += Markup::EmptyElement("polyline", {{"class", "line"},
                                               {"points", Coordinates(path)},
                                               {"stroke-dasharray", std::string(pen.dashes)}});
}

void Canvas::DrawBox(const Box& box, const char* classes) {
  DrawLines({{{box.left, box.top},
              {box.Right(), box.top},
              {box.Right(), box.Bottom()},
              {box.left, box.Bottom()}}},
            classes);
}

void Canvas::DrawSymbol(Spot at, Symbol symbol) {
  static constexpr std::array kOutlines = {
      "m-3 0a3 3 0 1 0 0-.1",   "m-4 0a4 4 0 1 0 0-.1",
      "m-7 0a7 7 0 1 0 0-.1",   "m-4-5h8l-8 10h8z",
      "m-4-4h8v8h-8z",          "m0-5l5 9h-10z",
      "m0-5l5 5-5 5-5-5z",      "m-6 0h12m-6-6v12m-4-10l8 8m0-8l-8 8",
      "m-5-5l10 10m0-10l-10 10"};
  const char* classes =
      symbol == Symbol::kDot ? "dot" : (symbol == Symbol::kRing ? "ring" : "symbol");
  markup_ += Markup::EmptyElement(
      "path", {{"class", classes},
               {"d", "M" + Coordinates({at}) + kOutlines[static_cast<std::size_t>(symbol)]}});
}

void Canvas::DrawText(Spot at, const std::string& text, const TextStyle& style, Align align) {
  static constexpr std::array kAnchors = {"", " middle", " end"};
  std::string classes = absl::StrCat(style.classes, kAnchors[static_cast<std::size_t>(align)]);
  absl::StripLeadingAsciiWhitespace(&classes);
  // Not every viewer knows dominant-baseline.
  markup_ += Markup::Element("text",
                             {{"class", classes},
                              {"x", Coordinate(std::round(at.x))},
                              {"y", Coordinate(std::round(at.y + 0.35 * style.size))},
                              {"font-size", style.bold ? absl::StrCat(style.size) : ""}},
                             text);
}

void Canvas::DrawLabel(const std::string& name, const Box& label, Spot anchor) {
  // The estimate of its width errs on the wide side, so it is set against the edge by its anchor.
  const Align align = label.left > anchor.x
                          ? Align::kLeft
                          : (label.Right() < anchor.x ? Align::kRight : Align::kCenter);
  const double x =
      align == Align::kCenter ? label.Across(0.5) : std::clamp(anchor.x, label.left, label.Right());
  const Spot nearest = align == Align::kCenter
                           ? Spot{x, std::clamp(anchor.y, label.Up(0.8), label.Up(0.2))}
                           : Spot{x + (align == Align::kLeft ? -2 : 2), label.Up(0.5)};
  if (std::hypot(nearest.x - anchor.x, nearest.y - anchor.y) > 11)
    DrawLines({{anchor, nearest}}, "leader");
  DrawText({x, label.Up(0.5)}, name, kNameText, align);
}

// Strokes of no length, with round ends, take the fewest bytes.
void Canvas::DrawPoints(const Path& spots) {
  std::string outline;
  for (const Spot& spot : spots)
    absl::StrAppend(&outline, "M", std::lround(spot.x), " ", std::lround(spot.y), "h0");
  markup_ += Markup::EmptyElement("path", {{"class", "points"}, {"d", outline}});
}

void Canvas::DrawGroup(std::initializer_list<Markup::Attribute> attributes, const Canvas& content) {
  markup_ += Markup::Element("g", attributes, content.markup_);
}

void Canvas::DrawLink(const std::string& address, const std::string& hint, const Canvas& content) {
  markup_ += Markup::Element("a", {{"href", address}},
                             Markup::Element("title", {}, hint) + content.markup_);
}

Markup Canvas::AsElement(double width, double height, const std::string& description) const {
  return Markup::Element("svg",
                         {{"class", "chart"},
                          {"viewBox", absl::StrCat("0 0 ", width, " ", height)},
                          {"style", absl::StrCat("--width:", width, "px")},
                          {"role", "img"},
                          {"aria-label", description}},
                         markup_);
}

std::string Canvas::AsFile(double width, double height, double scale) const {
  const std::string style =
      FillTemplate(
          kChartStyle,
          {{"ink", "#1f2328"}, {"muted", "#59636e"}, {"rule", "#d8dee4"}, {"paper", "#ffffff"}}) +
      PaletteStyle(Scheme::kLight);
  Canvas paper;
  paper.DrawBox({.width = width, .height = height}, "paper");
  const Markup image = Markup::Element(
      "svg",
      {{"xmlns", "http://www.w3.org/2000/svg"},
       {"class", "chart"},
       {"width", Coordinate(width * scale)},
       {"height", Coordinate(height * scale)},
       {"viewBox", absl::StrCat("0 0 ", width, " ", height)}},
      Markup::Element("style", {}, Markup::FromTemplate(style)) + paper.markup_ + markup_);
  return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + image.markup() + '\n';
}

std::string ChartStyleForPage() {
  return FillTemplate(kChartStyle, {{"ink", "var(--ink)"},
                                    {"muted", "var(--muted)"},
                                    {"rule", "var(--rule)"},
                                    {"paper", "var(--card)"}}) +
         PaletteStyle(Scheme::kLight);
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
