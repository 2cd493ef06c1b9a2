#include "bench/report/chart/interval_chart.h"

#include <algorithm>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/palette.h"
#include "bench/report/chart/ratio_axis.h"
#include "bench/report/text/change_text.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMaxRows = 50;
constexpr double kTop = 64;
constexpr double kIntervalHeight = 20;
constexpr double kMaxCaseWidth = 460;
constexpr double kPlotWidth = 480;
constexpr double kVerdictWidth = 150;
constexpr double kLeastTickGap = 60;

// It holds every ratio, and as much of the intervals as does not dwarf them.
RatioAxis AxisFor(const std::vector<const Change*>& rows, double threshold) {
  std::vector<double> ratios;
  std::vector<double> bounds;
  for (const Change* row : rows) {
    ratios.push_back(*row->ratio);
    if (row->interval) bounds.insert(bounds.end(), {row->interval->low, row->interval->high});
  }
  return {ratios, bounds, threshold};
}

// Each side is shortened by itself, or the arrow would be the first to go.
std::string FitTitle(const Comparison& comparison, double width) {
  const double room = (width - TextWidth(TitleOf(Comparison()), kTitleText)) / 2;
  return TitleOf(Comparison{.old_label = FitText(comparison.old_label, kTitleText, room),
                            .new_label = FitText(comparison.new_label, kTitleText, room)});
}

}  // namespace

std::string DrawIntervalChart(const Comparison& comparison) {
  std::vector<const Change*> rows;
  for (const Change& change : comparison.changes) {
    if (change.ratio > 0 && (!change.secondary || change.verdict != Verdict::kSame))
      rows.push_back(&change);
  }
  const std::size_t left_out = rows.size() - std::min(rows.size(), kMaxRows);
  rows.resize(rows.size() - left_out);
  const auto label = [](const Change* row) {
    return row->metric == Metric::kTime ? row->name : row->name + " (" + NameOf(row->metric) + ")";
  };

  double name_width = 0;
  for (const Change* row : rows)
    name_width = std::clamp(TextWidth(label(row), kNameText), name_width, kMaxCaseWidth);
  const Box plot = {.left = name_width + 2 * kPadding,
                    .top = kTop,
                    .width = kPlotWidth,
                    .height = kIntervalHeight * std::max<std::size_t>(1, rows.size())};
  const double width = plot.Right() + kVerdictWidth;
  const RatioAxis axis = AxisFor(rows, comparison.threshold);
  const auto x_of = [&](double ratio) { return plot.Across(axis.Position(ratio)); };

  Canvas canvas;
  canvas.DrawText({kPadding, 20}, FitTitle(comparison, width - 2 * kPadding), kTitleText);
  canvas.DrawText({kPadding, 42}, FitText(OutcomeOf(comparison), kNameText, width - 2 * kPadding),
                  kNameText);
  const double band_left = x_of(std::max(1e-9, 1 - comparison.threshold));
  canvas.DrawBox({band_left, plot.top, x_of(1 + comparison.threshold) - band_left, plot.height},
                 "strip");
  for (const double tick : axis.Ticks(kLeastTickGap / plot.width)) {
    const double x = x_of(tick);
    canvas.DrawLines({{{x, plot.top}, {x, plot.Bottom()}}}, tick == 1 ? "" : "grid");
    canvas.DrawText({x, plot.Bottom() + 12}, tick == 1 ? "0" : FormatRatio(tick), kPlainText,
                    Align::kCenter);
  }

  double y = plot.top + kIntervalHeight / 2;
  for (const Change* row : rows) {
    canvas.DrawText({kPadding, y}, FitText(label(row), kNameText, name_width), kNameText);
    Canvas marks;
    if (row->interval)
      marks.DrawCurve({{x_of(row->interval->low), y}, {x_of(row->interval->high), y}}, {});
    marks.DrawSymbol({x_of(*row->ratio), y}, row->interval ? Symbol::kDot : Symbol::kCircle);
    marks.DrawText({plot.Right() + kPadding, y},
                   absl::StrCat(NameOf(row->verdict), " ", FormatRatio(*row->ratio)), kNameText);
    canvas.DrawGroup({{"class", PenOf(row->verdict).Class()}}, marks);
    y += kIntervalHeight;
  }
  const std::string rest = left_out > 0 ? absl::StrCat(" ", left_out, " more are not drawn.") : "";
  canvas.DrawText(
      {kPadding, plot.Bottom() + 34},
      "Change from old to new. Shaded: the threshold. A ring has too few pairs for an interval." +
          rest,
      kPlainText);
  return canvas.AsFile(width, plot.Bottom() + 48);
}

}  // namespace ladder::bench
