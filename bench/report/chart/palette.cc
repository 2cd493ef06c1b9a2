#include "bench/report/chart/palette.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include <absl/strings/str_format.h>

#include "ladder/rung.h"

namespace ladder::bench {
namespace {

struct Shades {
  std::uint32_t on_light;
  std::uint32_t on_dark = on_light;
};

// The rungs have Okabe and Ito's palette, but with wine on white, where its yellow is lost.
constexpr auto kPalette = std::to_array<Shades>({
    {0xd55e00},            // naive
    {0xe69f00},            // memoized
    {0x0072b2, 0x2f8fd6},  // bottom-up
    {0x009e73},            // space-optimized
    {0xcc79a7},            // bitset
    {0x56b4e9},            // rmq
    {0x000000, 0xf0f3f6},  // tuned
    {0x882255, 0xf0e442},  // closed-form
    {0x6f4fd8, 0x9078ec},  // program
    {0x8c510a, 0xb98a55},  // The spare colours begin here.
    {0x9a9f1f, 0xc3cf4a},
    {0x3b1e99, 0xb3a6ff},
    {0x17b8cc},
    {0xb5179e, 0xe85fd4},
    {0x1b6b2a, 0x7ddc8f},
    {0xee3355, 0xff7088},
    {0x8c959f},  // Neutral.
});
constexpr int kFirstSpare = kRungNames.size();
constexpr int kSpares = kPalette.size() - 1 - kFirstSpare;

constexpr std::array<std::string_view, 4> kDashes = {"", "6 3", "2 3", "9 3 2 3"};

// An approach has one colour, and each compiler its dashes.
Pen PenUnderCompiler(const ProblemInfo& problem, const ApproachInfo& approach) {
  ProblemInfo once;
  std::vector<std::string> builds;
  for (const ApproachInfo& each : problem.approaches) {
    if (!FindNamed(once.approaches, each.NameInSource()))
      once.approaches.push_back({.name = each.NameInSource()});
    if (std::ranges::count(builds, each.build) == 0) builds.push_back(each.build);
  }
  Pen pen = PenFor(once, *FindNamed(once.approaches, approach.NameInSource()));
  pen.dashes =
      kDashes[(std::ranges::find(builds, approach.build) - builds.begin()) % kDashes.size()];
  return pen;
}

}  // namespace

const Pen kNeutralPen = {kPalette.size() - 1};
const Pen kWorsePen = {static_cast<int>(Rung::kNaive)};
const Pen kBetterPen = {static_cast<int>(Rung::kBottomUp)};
const Pen kUnsurePen = {static_cast<int>(Rung::kMemoized)};

Pen PenFor(const ProblemInfo& problem, const ApproachInfo& approach) {
  if (!approach.build.empty()) return PenUnderCompiler(problem, approach);
  std::map<std::optional<Rung>, int> on_rung;
  for (const ApproachInfo& each : problem.approaches) ++on_rung[each.rung];

  std::set<std::optional<Rung>> met;
  int spares_taken = 0;
  for (const ApproachInfo& each : problem.approaches) {
    const bool is_first = met.insert(each.rung).second;
    const bool takes_spare = !each.rung || (!is_first && on_rung[each.rung] > 2);
    if (&each == &approach && !takes_spare)
      return {static_cast<int>(*each.rung), kDashes[is_first ? 0 : 1]};
    if (&each == &approach) break;
    spares_taken += takes_spare ? 1 : 0;
  }
  return {kFirstSpare + spares_taken % kSpares, kDashes[spares_taken / kSpares % kDashes.size()]};
}

std::string PaletteStyle(Scheme scheme) {
  std::string style;
  for (std::size_t i = 0; i < kPalette.size(); ++i) {
    const bool light = scheme == Scheme::kLight;
    const std::uint32_t color = light ? kPalette[i].on_light : kPalette[i].on_dark;
    // Letters need more contrast than lines, so they go a quarter of the way to black or white.
    const std::uint32_t letters =
        light ? color - (color >> 2 & 0x3f3f3f) : color + (~color >> 2 & 0x3f3f3f);
    absl::StrAppendFormat(&style,
                          ".c%1$d { --pen: #%2$06x; } .chart .c%1$d { color: #%2$06x; } "
                          ".chart .c%1$d text { fill: #%3$06x; }\n",
                          i, color, letters);
  }
  return style;
}

}  // namespace ladder::bench
