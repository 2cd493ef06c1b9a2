#include "bench/report/text/highlights.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <map>
#include <optional>

#include <absl/strings/str_cat.h>

#include "bench/analyze/race/plane.h"
#include "bench/analyze/race/ranking.h"
#include "bench/report/printable.h"
#include "bench/report/text/advice.h"
#include "bench/report/text/structures.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostHighlights = 5;
constexpr double kTellingLead = 1.5;

// Without the top rungs, unless that leaves no race.
Race AmongPlainRungs(const Race& race) {
  Race plain = race;
  std::erase_if(plain.entrants, std::not_fn(IsPlainRung));
  return plain.entrants.size() < 2 ? race : plain;
}

// The fastest at the size at which `whole` is judged.
std::vector<const Entrant*> FastestOf(const Race& race, const Race& whole) {
  return RankAt(race, TellingSize(whole).value_or(0)).fastest;
}

std::string Behind(const Race& lead, const Entrant& plain) {
  const std::int64_t size = *TellingSize(lead);
  const Entrant& pick = *Pick(lead);
  if (pick.approach == plain.approach || pick.At(size)->time() <= 0) return "";
  return absl::StrCat("Of the plain rungs, ", plain.Name(), " is the fastest, in ",
                      FormatFactor(plain.At(size)->time() / pick.At(size)->time()), " that time");
}

// For each other winner on the map, the size at which it leads by most.
std::vector<std::string> OtherSizes(const Race& race, const Entrant& usual,
                                    const std::string& kind) {
  if (!race.leads || race.line.through.size() != 2) return {};
  std::map<const Entrant*, PlaneCell> best;
  for (const PlaneCell& cell :
       FastestOnPlane(race, [](const Entrant& each) { return !each.approach->recovers; })) {
    const Entrant* const winner = cell.times[0].entrant;
    if (winner->approach == usual.approach || !cell.times[0].is_sure || cell.is_tie ||
        cell.Lead() < kTellingLead)
      continue;
    if (!best.contains(winner) || cell.Lead() > best[winner].Lead()) best[winner] = cell;
  }
  std::vector<std::string> sentences;
  sentences.reserve(best.size());
  for (const auto& [winner, cell] : best) {
    sentences.push_back(absl::StrCat("At ", race.problem->Phrase(cell.at), ", ", winner->Name(),
                                     " is the fastest", kind, ", by ",
                                     FormatFactor(cell.Lead().value_or(1))));
  }
  return sentences;
}

// Where the usual winner clearly loses.
std::vector<std::string> OtherShapes(std::span<const Race> races, const Entrant& usual,
                                     const std::string& kind) {
  std::map<std::string, std::vector<std::string>> shapes_won;
  for (const Race& whole : races.subspan(1)) {
    const Race race = AmongPlainRungs(whole);
    const std::vector<const Entrant*> fastest = FastestOf(race, whole);
    if (race.leads && !fastest.empty() &&
        std::ranges::count(fastest, usual.approach, &Entrant::approach) == 0)
      shapes_won[fastest[0]->Name()].push_back(race.shape);
  }
  std::vector<std::string> sentences;
  sentences.reserve(shapes_won.size());
  for (const auto& [winner, shapes] : shapes_won)
    sentences.push_back(absl::StrCat("On ", Listed(shapes), ", ", winner, " is the fastest", kind));
  return sentences;
}

}  // namespace

std::vector<std::string> HighlightsOf(std::span<const Race> races) {
  const Race& lead = races[0];
  std::vector<std::string> advice = AdviceOn(lead);
  if (advice.empty()) return {};
  const Race plain = AmongPlainRungs(lead);
  std::vector<std::string> found = {PayOffIn(plain)};
  const std::vector<const Entrant*> fastest = FastestOf(plain, lead);
  if (!lead.problem->is_inferred && !fastest.empty()) {
    const std::string kind = plain.entrants.size() < lead.entrants.size() ? " plain rung" : "";
    found.push_back(Behind(lead, *fastest[0]));
    std::ranges::move(OtherSizes(plain, *fastest[0], kind), std::back_inserter(found));
    std::ranges::move(OtherShapes(races, *fastest[0], kind), std::back_inserter(found));
  }
  std::move(advice.begin() + 1, advice.end(), std::back_inserter(found));
  std::erase(found, "");
  found.resize(std::min(found.size(), kMostHighlights));
  return found;
}

}  // namespace ladder::bench
