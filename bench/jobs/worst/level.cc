#include "bench/jobs/worst/level.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "bench/analyze/worst/judge.h"

namespace ladder::bench::worst {

bool Level::Admit(const InputRecipe& recipe, const Candidate& made) {
  constexpr std::size_t kElites = 16;
  const auto twin = std::ranges::find(elites, made.score.value, &Elite::value);
  if (twin != elites.end() && twin->merit >= made.merit) return false;
  if (twin != elites.end()) elites.erase(twin);
  elites.insert(std::ranges::upper_bound(elites, made.merit, std::greater(), &Elite::merit),
                {recipe, made.score.value, made.merit});
  if (elites.size() > kElites) elites.pop_back();
  if (made.merit <= patterned.merit) return false;
  patterned = made;
  AdmitEdited(made);
  return true;
}

bool Level::AdmitEdited(const Candidate& edited) {
  if (edited.merit < polished.merit) return false;
  const bool is_better = edited.merit > polished.merit;
  if (is_better) records.emplace_back(tries, edited.score.value);
  polished = edited;
  return is_better;
}

const Candidate& Level::Best() const {
  constexpr double kClearly = 1.15;
  return polished.score.value > kClearly * patterned.score.value ? polished : patterned;
}

double Level::Gain() const { return GainOver(usual, Best().score.value); }

std::int64_t Level::TriesToFind() const {
  for (const auto& [tried, value] : records) {
    if (2 * value >= Best().score.value) return tried;
  }
  return tries;
}

}  // namespace ladder::bench::worst
