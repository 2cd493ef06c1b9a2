#include "bench/report/chart/interval_chart.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/palette.h"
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

Pen PenOf(Verdict verdict) {
  if (verdict == Verdict::kSlower || verdict == Verdict::kMore) return kWorsePen;
  if (verdict == Verdict::kFaster || verdict == Verdict::kLess) return kBetterPen;
  return verdict == Verdict::kSame ? kNeutralPen : kUnsurePen;
}

// Ratios on a log scale. It holds every ratio, and as much of the intervals as does not dwarf them.
class RatioScale {
 public:
  RatioScale(const std::vector<const Change*>& rows, double threshold, const Box& plot)
      : plot_(plot) {
    high_ = std::max(0.01, 2 * std::log1p(threshold));
    low_ = -high_;
    for (const Change* row : rows) Include(std::log(*row->ratio));
    const double span = high_ - low_;
    const double lowest = low_ - span;
    const double highest = high_ + span;
    for (const Change* row : rows) {
      if (!row->interval) continue;
      Include(std::max(lowest, std::log(row->interval->low)));
      Include(std::min(highest, std::log(row->interval->high)));
    }
    const double margin = 0.03 * (high_ - low_);
    low_ -= margin;
    high_ += margin;
  }

  double X(double ratio) const {
    return plot_.Across(std::clamp((std::log(ratio) - low_) / (high_ - low_), 0.0, 1.0));
  }

  // Round ratios, from 1 outwards, that are far enough apart to be labelled.
  std::vector<double> Ticks() const {
    const std::vector<double> up = {1.005, 1.01, 1.02, 1.05, 1.1, 1.2, 1.5, 2,
                                    3,     5,    10,   100,  1e3, 1e4, 1e6};
    const std::vector<double> down = {0.995, 0.99, 0.98, 0.95, 0.9,  0.8,  0.7,
                                      0.5,   0.25, 0.1,  0.01, 1e-3, 1e-4, 1e-6};
    std::vector<double> ticks = {1};
    for (const std::vector<double>& outwards : {up, down}) {
      double last = 1;
      for (const double ratio : outwards) {
        const bool inside = std::log(ratio) > low_ && std::log(ratio) < high_;
        if (inside && std::abs(X(ratio) - X(last)) >= kLeastTickGap) ticks.push_back(last = ratio);
      }
    }
    return ticks;
  }

 private:
  void Include(double log_ratio) {
    low_ = std::min(low_, log_ratio);
    high_ = std::max(high_, log_ratio);
  }

  Box plot_;
  double low_;
  double high_;
};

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
  const RatioScale scale(rows, comparison.threshold, plot);

  Canvas canvas;
  canvas.DrawText({kPadding, 20}, FitTitle(comparison, width - 2 * kPadding), kTitleText);
  canvas.DrawText({kPadding, 42}, FitText(OutcomeOf(comparison), kNameText, width - 2 * kPadding),
                  kNameText);
  const double band_left = scale.X(std::max(1e-9, 1 - comparison.threshold));
  canvas.DrawBox({band_left, plot.top, scale.X(1 + comparison.threshold) - band_left, plot.height},
                 "strip");
  for (const double tick : scale.Ticks()) {
    const double x = scale.X(tick);
    canvas.DrawLines({{{x, plot.top}, {x, plot.Bottom()}}}, tick == 1 ? "" : "grid");
    canvas.DrawText({x, plot.Bottom() + 12}, tick == 1 ? "0" : FormatRatio(tick), kPlainText,
                    Align::kCenter);
  }

  double y = plot.top + kIntervalHeight / 2;
  for (const Change* row : rows) {
    canvas.DrawText({kPadding, y}, FitText(label(row), kNameText, name_width), kNameText);
    Canvas marks;
    if (row->interval)
      marks.DrawCurve({{scale.X(row->interval->low), y}, {scale.X(row->interval->high), y}}, {});
    marks.DrawSymbol({scale.X(*row->ratio), y}, row->interval ? Symbol::kDot : Symbol::kCircle);
    marks.DrawText(
        {plot.Right() + kPadding, y},
        absl::StrCat(std::string(VerdictName(row->verdict)), " ", FormatRatio(*row->ratio)),
        kNameText);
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
