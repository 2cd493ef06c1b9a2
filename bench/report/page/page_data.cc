#include "bench/report/page/page_data.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/race/ranking.h"
#include "bench/report/chart/palette.h"
#include "bench/report/printable.h"
#include "bench/report/text/summary.h"
#include "bench/results/formats/json.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

Json RaceData(const Race& race) {
  const std::vector<std::int64_t> sizes = race.Sizes();
  const auto place = [&](std::int64_t size) {
    return std::ranges::lower_bound(sizes, size) - sizes.begin();
  };
  Json data = {{"shape", Printable(race.Label())},
               {"parameter", Printable(race.parameter().name)},
               {"summary", Printable(ShapeSummary(race))},
               {"sizes", Json::array()},
               {"telling", place(TellingSize(race).value_or(0))},
               {"entrants", Json::array()}};
  const Entrant* const pick = Pick(race);
  data["pick"] = race.problem->IndexOf(*(pick ? *pick : race.entrants[0]).approach);
  for (const std::int64_t size : sizes) data["sizes"].push_back(FormatCount(size));
  for (const Entrant& entrant : race.entrants) {
    const Pen pen = PenFor(*race.problem, *entrant.approach);
    Json& entry =
        data["entrants"].emplace_back(Json{{"approach", race.problem->IndexOf(*entrant.approach)},
                                           {"name", Printable(entrant.Name())},
                                           {"color", pen.Class()},
                                           {"dashes", pen.dashes},
                                           {"fault", entrant.HasFault()}});
    if (const Stop* stop = entrant.stop()) {
      entry["stop"] = {
          {"phrase", absl::StrCat(ReasonPhrase(*stop), " at ",
                                  Printable(race.problem->Phrase(entrant.stopped_at)))},
          {"from", place(stop->size())},
          {"couldGoOn", stop->IsCutShort()}};
    }
  }
  return data;
}

}  // namespace

std::string ProblemData(std::span<const Race> races) {
  Json data = Json::array();
  for (const Race& race : races) data.push_back(RaceData(race));
  return Dump(data);
}

}  // namespace ladder::bench
