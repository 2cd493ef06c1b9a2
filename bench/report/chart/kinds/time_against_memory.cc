// Time against memory at one size, with rings on the approaches that nothing beats on both.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/race/race.h"
#include "bench/analyze/race/ranking.h"
#include "bench/report/chart/axis.h"
#include "bench/report/chart/canvas.h"
#include "bench/report/chart/geometry.h"
#include "bench/report/chart/label_layout.h"
#include "bench/report/chart/panel.h"
#include "bench/report/chart/plot.h"
#include "bench/report/chart/stop_key.h"
#include "bench/results/metric.h"
#include "bench/results/results.h"
#include "bench/results/series.h"
#include "bench/support/units.h"

namespace ladder::bench::time_against_memory {
namespace {

constexpr double kMinWidth = 440;
constexpr double kMinPlotHeight = 170;
constexpr double kRightMargin = 24;  // For half of a tick's label.
constexpr int kMaxTicks = 5;
constexpr std::size_t kMostEntrants =
    40;  // Past this, the labels would be all that there is to see.

struct Dot {
  Legend legend;
  double time;
  double memory;
  Symbol symbol;
  // For each rival that beats it, the fastest first: its index, a space, and how.
  std::vector<std::string> beaten_by{};

  bool IsOnFront() const { return symbol == Symbol::kDot && beaten_by.empty(); }
};

const char* HowItWins(const Series& winner, const Series& loser, std::int64_t size) {
  if (!IsClearlyFaster(winner, loser, size)) return "leaner, and at most 1% slower";
  if (IsClearlyLeaner(winner, loser, size)) return "faster and leaner";
  return winner.At(size)->values.Memory() > loser.At(size)->values.Memory()
             ? "faster, and its memory is within 1%"
             : "faster, with no more memory";
}

// The fastest first.
std::vector<Dot> DotsAt(const Race& race, std::int64_t size) {
  std::vector<const Entrant*> known;
  for (const Entrant& entrant : race.entrants) {
    if (entrant.At(size) && entrant.At(size)->values.Memory()) known.push_back(&entrant);
  }
  std::ranges::stable_sort(known, {}, [&](const Entrant* each) { return each->At(size)->time(); });

  std::vector<Dot> dots;
  for (const Entrant* entrant : known) {
    const Point& point = *entrant->At(size);
    Dot& dot =
        dots.emplace_back(Dot{LegendOf(race, *entrant), point.time(), *point.values.Memory(),
                              entrant->HasFault() ? SymbolOf(*entrant->stop()) : Symbol::kDot});
    for (const Entrant* rival : known) {
      if (Outclasses(*rival, *entrant, size))
        dot.beaten_by.push_back(absl::StrCat(race.problem->IndexOf(*rival->approach), " ",
                                             HowItWins(*rival, *entrant, size)));
    }
  }
  return dots;
}

// Whatever lies above and to the right of these stairs is beaten.
Path StairsThrough(Path front, const Box& box) {
  std::ranges::sort(front, {}, &Spot::x);
  Path stairs;
  double floor = box.top;
  for (const Spot& spot : front) {
    stairs.push_back({spot.x, floor});
    floor = std::max(floor, spot.y);
    stairs.push_back({spot.x, floor});
  }
  stairs.push_back({box.Right(), floor});
  return stairs;
}

void Draw(const std::vector<Dot>& dots, const Box& box, Canvas& canvas) {
  std::vector<double> memories;
  std::vector<double> times;
  for (const Dot& dot : dots) {
    memories.push_back(dot.memory);
    times.push_back(dot.time);
  }
  const Plot plot = {.box = {.left = box.left + kUpAxisWidth,
                             .top = box.top,
                             .width = box.width - kUpAxisWidth - kRightMargin,
                             .height = box.height - kAcrossAxisHeight},
                     .across = Axis::Logarithmic(memories, Unit::kBytes, kMaxTicks),
                     .up = Axis::Logarithmic(times, Unit::kNanoseconds, kMaxTicks)};
  plot.DrawAxes("memory", canvas);

  Path spots;
  Path front;
  std::vector<LabelWish> wishes;
  for (const Dot& dot : dots) {
    spots.push_back(plot.At(dot.memory, dot.time));
    wishes.push_back({spots.back(), TextWidth(dot.legend.name, kNameText), spots.back().y});
    if (dot.IsOnFront()) front.push_back(spots.back());
  }
  if (!front.empty()) canvas.DrawLines({StairsThrough(front, plot.box)}, "front");

  const Box room = {plot.box.left, box.top - kLineHeight / 2, plot.box.width + kRightMargin,
                    plot.box.height + kLineHeight};
  const std::vector<Box> labels = ScatterLabels(wishes, {}, kLineHeight, room);
  for (std::size_t i = 0; i < dots.size(); ++i) {
    const Dot& dot = dots[i];
    Canvas group;
    group.DrawSymbol(spots[i], dot.symbol);
    if (dot.symbol == Symbol::kDot) group.DrawSymbol(spots[i], Symbol::kRing);
    group.DrawLabel(dot.legend.name, labels[i], spots[i]);
    canvas.DrawGroup({{"class", dot.legend.pen.Class() + (dot.IsOnFront() ? "" : " beaten")},
                      {"data-approach", dot.legend.index},
                      {"data-costs", FormatNanoseconds(dot.time) + '|' + FormatBytes(dot.memory)},
                      {"data-beaten-by", absl::StrJoin(dot.beaten_by, "|")}},
                     group);
  }
}

}  // namespace

std::vector<Panel> Panels(const Race& race, const Platform& /*platform*/) {
  if (race.entrants.size() > kMostEntrants || race.problem->is_inferred) return {};
  std::vector<Panel> panels;
  for (const std::int64_t size : race.Sizes()) {
    const std::vector<Dot> dots = DotsAt(race, size);
    if (dots.size() < 2) continue;
    const double height = std::max(kMinPlotHeight, kLineHeight * dots.size() * 1.25);
    panels.push_back({.name = "time-against-memory",
                      .title = "Time against memory at " + race.Phrase(size),
                      .size = size,
                      .needs = {.width = kMinWidth, .height = height + kAcrossAxisHeight},
                      .draw = [dots](const Box& box, Canvas& canvas) { Draw(dots, box, canvas); }});
  }
  const std::int64_t telling = TellingSize(race).value_or(0);
  std::ranges::stable_sort(panels, {}, [&](const Panel& panel) {
    return std::abs(std::log1p(*panel.size) - std::log1p(telling));
  });
  return panels;
}

}  // namespace ladder::bench::time_against_memory
