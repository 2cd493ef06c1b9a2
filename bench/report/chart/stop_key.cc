#include "bench/report/chart/stop_key.h"

#include <array>
#include <cstddef>
#include <map>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/report/text/summary.h"
#include "bench/support/units.h"

namespace ladder::bench {

Symbol SymbolOf(const Stop& stop) {
  if (stop.IsCutShort()) return Symbol::kCircle;
  static constexpr std::array kByReason = {Symbol::kHourglass, Symbol::kSquare, Symbol::kTriangle,
                                           Symbol::kDiamond,   Symbol::kStar,   Symbol::kCross};
  return kByReason[static_cast<std::size_t>(stop.reason)];
}

std::vector<KeyEntry> StopKey(const Race& race) {
  std::vector<KeyEntry> key;
  std::map<std::pair<Symbol, std::string>, std::size_t> places;
  for (const Entrant& entrant : race.entrants) {
    const Stop* const stop = entrant.stop();
    if (!stop) continue;
    const auto [place, is_new] =
        places.try_emplace({SymbolOf(*stop), ReasonPhrase(*stop)}, key.size());
    if (is_new) key.push_back({SymbolOf(*stop), ReasonPhrase(*stop), entrant.HasFault()});
    if (stop->IsCutShort()) continue;
    // What is held still is in the chart's title.
    const std::string size =
        race.line.alone && race.line.Has(entrant.stopped_at) && race.Sizes().size() > 1
            ? race.parameter().name + " = " + FormatCount(stop->size())
            : race.problem->Phrase(entrant.stopped_at);
    absl::StrAppend(&key[place->second].text, is_new ? ": " : "; ", entrant.Name(),
                    race.parameter().name.empty() ? "" : " at " + size);
  }
  return key;
}

}  // namespace ladder::bench
