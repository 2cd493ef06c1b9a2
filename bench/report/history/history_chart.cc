#include "bench/report/history/history_chart.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/ratio_axis.h"
#include "bench/report/history/history_words.h"
#include "bench/report/printable.h"
#include "bench/report/text/change_text.h"

namespace ladder::bench {
namespace {

constexpr Box kHistoryPlot = {.left = 62, .top = 24, .width = 334, .height = 150};
constexpr double kLeastRatioTickGap = 22;
constexpr double kTouchWidth = 24;

class HistoryChart {
 public:
  HistoryChart(const History& history, const std::string& name, Metric metric)
      : history_(history),
        name_(name),
        metric_(metric),
        series_(Own(history, name, metric)),
        axis_(AllRatios(), {}, history.threshold) {}

  Markup Draw() {
    DrawAxes();
    for (const HistorySeries* series : series_) DrawSeries(*series);
    for (const Step& step : StepsToDraw(history_)) {
      for (const Change& change : step.changes) {
        if (IsOwn(change)) DrawStep(step, change);
      }
    }
    return canvas_.AsElement(kHistoryPlot.Right() + 2 * kPadding, kHistoryPlot.Bottom() + 28,
                             NameOf(metric_) + " of " + name_ + " by commit");
  }

 private:
  static std::vector<const HistorySeries*> Own(const History& history, const std::string& name,
                                               Metric metric) {
    std::vector<const HistorySeries*> own;
    for (const HistorySeries& series : history.series) {
      if (series.name == name && series.metric == metric) own.push_back(&series);
    }
    return own;
  }

  bool IsOwn(const Change& change) const {
    return change.name == name_ && change.metric == metric_;
  }

  // The latest ratio up to that commit.
  double LevelAt(std::size_t commit) const {
    double level = 1;
    for (const HistorySeries* series : series_) {
      for (const auto& [each, ratio] : series->ratios) level = each <= commit ? ratio : level;
    }
    return level;
  }
  double Suspected(const Step& step, const Change& change) const {
    return LevelAt(step.span.first) * change.ratio.value_or(1);
  }

  std::vector<double> AllRatios() const {
    std::vector<double> ratios = {1};
    for (const Step& step : SuspectsOf(history_)) {
      for (const Change& change : step.changes) {
        if (IsOwn(change)) ratios.push_back(Suspected(step, change));
      }
    }
    for (const HistorySeries* series : series_) {
      for (const auto& [commit, ratio] : series->ratios) ratios.push_back(ratio);
    }
    return ratios;
  }

  double X(std::size_t commit) const {
    return kHistoryPlot.Across(static_cast<double>(commit) / (history_.commits.size() - 1));
  }
  double Y(double ratio) const { return kHistoryPlot.Up(axis_.Position(ratio)); }

  // The points of all its series at the commits of `span`.
  Path PathWithin(const Span& span) const {
    Path path;
    for (const HistorySeries* series : series_) {
      for (const auto& [commit, ratio] : series->ratios) {
        if (span.Holds({commit, commit})) path.push_back({X(commit), Y(ratio)});
      }
    }
    return path;
  }

  // Where no series reaches, nothing is known.
  void DrawAxes() {
    const Box& plot = kHistoryPlot;
    std::size_t reached = 0;
    const auto shade_up_to = [&](std::size_t commit) {
      if (commit > reached)
        canvas_.DrawBox({X(reached), plot.top, X(commit) - X(reached), plot.height}, "strip");
    };
    for (const HistorySeries* series : series_) {
      shade_up_to(series->base);
      reached = series->ratios.rbegin()->first;
    }
    shade_up_to(history_.commits.size() - 1);

    for (const double tick : axis_.Ticks(kLeastRatioTickGap / plot.height)) {
      canvas_.DrawLines({{{plot.left, Y(tick)}, {plot.Right(), Y(tick)}}}, "grid");
      canvas_.DrawText({plot.left - 8, Y(tick)}, tick == 1 ? "0" : FormatRatio(tick), kPlainText,
                       Align::kRight);
    }
    canvas_.DrawLines({{{plot.left, plot.Bottom() + 3}, {plot.Right(), plot.Bottom() + 3}}},
                      "grid");
    canvas_.DrawText({plot.left, plot.Bottom() + 18}, ShortId(history_.commits.front()),
                     kPlainText);
    canvas_.DrawText({plot.Right(), plot.Bottom() + 18}, ShortId(history_.commits.back()),
                     kPlainText, Align::kRight);
    for (std::size_t commit = 0; commit < history_.commits.size(); ++commit) {
      if (history_.commits[commit].built == false)
        canvas_.DrawSymbol({X(commit), plot.Bottom() + 3}, Symbol::kCross);
    }
  }

  void DrawSeries(const HistorySeries& series) {
    const std::vector<std::pair<std::size_t, double>> points(series.ratios.begin(),
                                                             series.ratios.end());
    Canvas marks;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Spot at = {X(points[i].first), Y(points[i].second)};
      marks.DrawSymbol(at, i == 0 ? Symbol::kCircle : Symbol::kDot);
      if (i > 0)
        marks.DrawLines({{{X(points[i - 1].first), Y(points[i - 1].second)}, at}},
                        IsUnsure({points[i - 1].first, points[i].first}, series) ? "front" : "");
    }
    canvas_.DrawGroup({{"class", kNeutralPen.Class()}}, marks);
  }

  bool IsUnsure(const Span& span, const HistorySeries& series) const {
    const auto step = std::ranges::find(history_.unsure, span, &Step::span);
    return step != history_.unsure.end() &&
           std::ranges::any_of(step->changes, [&](const Change& change) {
             return change.name == series.name && change.metric == series.metric;
           });
  }

  // The worst come first, and so are sure of a label.
  void DrawStep(const Step& step, const Change& change) {
    Path path = PathWithin(step.span);
    // A series stays level where nothing is proved, so a suspect is drawn as a branch from it.
    const bool is_suspect = change.verdict == Verdict::kUnsure;
    if (is_suspect)
      path = {{X(step.span.first), Y(LevelAt(step.span.first))},
              {X(step.span.last), Y(Suspected(step, change))}};
    if (path.empty()) return;
    const std::string size =
        change.ratio ? FormatRatio(*change.ratio) + (is_suspect ? "?" : "") : "from 0";
    const double middle = (path.front().x + path.back().x) / 2;
    Canvas marks;
    const double reach = std::max(kTouchWidth, path.back().x - path.front().x);
    marks.DrawBox({middle - reach / 2, 0, reach, kHistoryPlot.Bottom()}, "target");
    marks.DrawCurve(path, {.dashes = is_suspect ? "3 3" : ""});
    marks.DrawSymbol(path.back(), Symbol::kDiamond);

    const double half = TextWidth(size, kNameText) / 2;
    const double x = std::min(middle, kHistoryPlot.Right() + 2 * kPadding - half);
    if (std::ranges::none_of(labels_, [&](const auto& label) {
          return std::abs(label.first - x) < label.second + half;
        })) {
      labels_.emplace_back(x, half);
      marks.DrawText({x, kPadding}, size, kNameText, Align::kCenter);
      marks.DrawLines({{{middle, 2 * kPadding}, {middle, (path.front().y + path.back().y) / 2}}},
                      "extension");
    }
    Canvas linked;
    linked.DrawLink("#" + AnchorOf(step, change, history_), size + ": " + HeadingOf(step, history_),
                    marks);
    canvas_.DrawGroup({{"class", PenOf(change.verdict).Class()}}, linked);
  }

  const History& history_;
  std::string name_;
  Metric metric_;
  std::vector<const HistorySeries*> series_;
  RatioAxis axis_;
  Canvas canvas_;
  std::vector<std::pair<double, double>> labels_;  // The middle and half the width of each.
};

}  // namespace

std::string AnchorOf(const Step& step, const Change& change, const History& history) {
  const char* const kind =
      step.is_drift ? "drift=" : (change.verdict == Verdict::kUnsure ? "suspect=" : "step=");
  return kind + ShortId(history.commits[step.span.last]) + "&case=" + InAddress(change.name);
}

std::vector<Step> StepsToDraw(const History& history) {
  std::vector<Step> steps = history.steps;
  std::ranges::move(SuspectsOf(history), std::back_inserter(steps));
  return steps;
}

Markup DrawHistoryChart(const History& history, const std::string& name, Metric metric) {
  return HistoryChart(history, name, metric).Draw();
}

}  // namespace ladder::bench
