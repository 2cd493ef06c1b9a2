#include "bench/report/chart/theme.h"

#include <array>
#include <cstddef>
#include <string_view>

#include "bench/report/chart/canvas.h"
#include "bench/results/catalogue.h"
#include "bench/results/results.h"
#include "ladder/rung.h"

namespace ladder::bench {

Color RungColor(std::optional<Rung> rung) {
  // Okabe and Ito's palette, but with wine for its yellow, which is lost on white.
  static constexpr std::array<Color, kRungNames.size()> kColors = {
      0xd55e00, 0xe69f00, 0x0072b2, 0x009e73, 0xcc79a7, 0x56b4e9, 0x000000, 0x882255, 0x6f4fd8};
  return kColors[static_cast<std::size_t>(rung.value_or(Rung::kProgram))];
}

Pen PenFor(const ProblemInfo& problem, const ApproachInfo& approach) {
  static constexpr std::array<std::string_view, 6> kDashes = {"",        "7,4",  "2,3",
                                                              "9,3,2,3", "16,4", "9,3,2,3,2,3"};
  std::size_t earlier_on_rung = 0;
  for (const ApproachInfo& other : problem.approaches) {
    if (other.name == approach.name) break;
    if (other.rung == approach.rung) ++earlier_on_rung;
  }
  return {.color = RungColor(approach.rung),
          .width = 2,
          .dashes = kDashes[earlier_on_rung % kDashes.size()]};
}

TextStyle NameStyle(const Pen& pen) {
  const Color quarter_of_each_channel = pen.color >> 2 & 0x3f3f3f;
  return {.color = pen.color - quarter_of_each_channel, .size = kNameText.size};
}

Symbol StopSymbol(StopReason reason) {
  switch (reason) {
    case StopReason::kTime:
      return Symbol::kCircle;
    case StopReason::kMemory:
      return Symbol::kSquare;
    case StopReason::kStack:
      return Symbol::kTriangle;
    case StopReason::kDeclined:
      return Symbol::kDiamond;
    case StopReason::kCrash:
      return Symbol::kStar;
    case StopReason::kWrong:
      break;
  }
  return Symbol::kCross;
}

}  // namespace ladder::bench
