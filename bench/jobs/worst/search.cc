#include "bench/jobs/worst/search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include <absl/cleanup/cleanup.h>

#include "bench/jobs/worst/breed.h"
#include "bench/jobs/worst/polish.h"
#include "bench/jobs/worst/repertoire.h"
#include "ladder/values.h"

namespace ladder::bench::worst {
namespace {

constexpr std::int64_t kFirstSize = 4;
constexpr std::int64_t kLeastTellingSize = 8;
constexpr std::size_t kTellingSizes = 7;
// An input may hold this share of the limit of work, since it has to be made too.
constexpr std::int64_t kWorkPerItem = 200;

double MeritOf(const Score& score, std::size_t complexity, bool is_unusual) {
  return (score.value + 1) * std::pow(0.98, complexity) * (is_unusual ? 0.8 : 1);
}

template <class Queue>
auto TakeFirst(Queue& queue) {
  auto first = std::move(queue.front());
  queue.pop_front();
  return first;
}

}  // namespace

bool Search::Step() {
  const absl::Cleanup close = [&] { CloseWhatIsTooLarge(); };
  if (trials_.HasFailedTooOften()) return false;
  for (auto& [size, level] : levels_) {
    if (level.urgent.empty()) continue;
    Try(TakeFirst(level.urgent), level);
    return true;
  }
  if (const std::optional<std::int64_t> size = NextSize()) {
    Open(*size);
    return true;
  }

  std::optional<std::pair<Level*, Method>> next;
  for (auto& [size, level] : levels_) {
    for (const Method method : {kBreeding, kStriding, kPolishing, kChecking}) {
      if (Suits(method, level) && (!next || level.due[method] < next->first->due[next->second]))
        next = {&level, method};
    }
  }
  if (!next) return false;
  const auto [level, method] = *next;
  now_ = std::max(now_, level->due[method]);
  const double before = trials_.effort();
  Apply(method, *level);
  // What was made before is not tried again, but making it took time too.
  const double effort = trials_.effort() - before + 20.0 * level->patterned.score.items + 5000;
  level->due[method] = now_ + effort / ShareOf(method, *level);
  return true;
}

// Sizes double. Where a steep class leaves few of them, the widest gaps are filled.
std::optional<std::int64_t> Search::NextSize() const {
  const std::int64_t end = trials_.overrun() ? trials_.overrun()->size : stretch_.last + 1;
  if (levels_.empty()) {
    const std::int64_t size = std::min(std::max(kFirstSize, stretch_.first), end - 1);
    return size >= stretch_.first ? std::optional(size) : std::nullopt;
  }
  const auto& [top, level] = *levels_.rbegin();
  const std::int64_t items = level.elites.empty() ? top : level.patterned.score.items;
  const bool is_full = items * kWorkPerItem > max_work_ / 2;
  if (top <= (end - 1) / 2 && !is_full) return 2 * top;

  std::vector<std::int64_t> sizes;
  for (const auto& [size, unused] : levels_) {
    if (size >= kLeastTellingSize || end <= 2 * kLeastTellingSize) sizes.push_back(size);
  }
  if (sizes.size() >= kTellingSizes) return std::nullopt;
  if (!is_full) sizes.push_back(end);
  std::optional<std::int64_t> middle;
  double widest = 1;
  for (std::size_t i = 1; i < sizes.size(); ++i) {
    const double gap = 1.0 * sizes[i] / sizes[i - 1];
    if (sizes[i] - sizes[i - 1] < 2 || gap < widest) continue;
    widest = gap;
    middle = std::max<std::int64_t>(sizes[i - 1] + 1, sizes[i - 1] * std::sqrt(gap));
  }
  return middle;
}

void Search::Open(std::int64_t size) {
  constexpr std::int64_t kCheapWork = 50'000;
  constexpr std::int64_t kFewItems = 128;
  const auto above = levels_.upper_bound(size);
  const Level* const below = above == levels_.begin() ? nullptr : &std::prev(above)->second;
  std::optional<Level> opened = trials_.Open(size, below);
  if (!opened) return;
  Level& level = levels_[size] = std::move(*opened);
  level.due.fill(now_);

  for (std::size_t shape = 0; shape < level.shapes.size(); ++shape)
    level.urgent.push_back({shape, std::vector<PartRecipe>(scorer_.parts().size())});
  if (below && !below->elites.empty()) level.urgent.push_back(below->elites[0].recipe);
  const std::vector<InputRecipe> known = WellKnownRecipes(level.material);
  const bool is_cheap = !below || (below->patterned.score.work < kCheapWork &&
                                   below->patterned.score.items <= kFewItems);
  std::ranges::copy(known, std::back_inserter(is_cheap ? level.urgent : level.waiting));
}

void Search::CloseWhatIsTooLarge() {
  if (trials_.overrun()) levels_.erase(levels_.lower_bound(trials_.overrun()->size), levels_.end());
}

Level* Search::Beside(const Level& level, int side) {
  const auto own = levels_.find(level.material.size);
  if (side < 0 ? own == levels_.begin() : std::next(own) == levels_.end()) return nullptr;
  return &std::next(own, side)->second;
}

bool Search::Suits(Method method, const Level& level) const {
  if (level.elites.empty()) return false;
  const auto has_values = [&](auto suits) {
    for (std::size_t i = 0; i < level.material.parts.size(); ++i) {
      if (!level.material.shapes[0][i].empty() && suits(level.material.parts[i])) return true;
    }
    return false;
  };
  switch (method) {
    case kChecking:
      return !level.unchecked.empty();
    case kStriding:
      return has_values(
          [](const FlatPart& part) { return part.kind == FlatPart::kWhole && part.list; });
    case kBreeding:
      return has_values(
          [](const FlatPart& part) { return part.kind != FlatPart::kLength && part.list; });
    default:
      return scorer_.mutates() ||
             has_values([](const FlatPart& part) { return part.kind != FlatPart::kLength; });
  }
}

// Most goes to the sizes that are large enough to show a class and small enough for many tries; and
// far more to one that has not yet kept up with a gain that rises below it.
double Search::ShareOf(Method method, const Level& level) {
  constexpr std::array<double, kMethods> kShares = {4, 1, 2, 1};
  constexpr double kCatchingUp = 24;
  const std::int64_t size = level.material.size;
  const double share = kShares[method] * (size >= 32 && size <= 512 ? 4 : 1);

  const Level* const below = Beside(level, -1);
  const Level* const lower = below ? Beside(*below, -1) : nullptr;
  const auto rises = [](const Level& from, const Level& to) {
    return to.Gain() > from.Gain() * std::sqrt(1.0 * to.material.size / from.material.size);
  };
  if (!lower || below->Gain() < 3 || !rises(*lower, *below) || rises(*below, level)) return share;
  const bool is_by_polish = below->polished.score.value > 2 * below->patterned.score.value;
  const bool is_by_stride = below->strides.BestValue() > 0.8 * below->patterned.score.value;
  const Method finder = is_by_polish ? kPolishing : is_by_stride ? kStriding : kBreeding;
  return method == finder ? 4 * kCatchingUp : share;
}

void Search::Apply(Method method, Level& level) {
  switch (method) {
    case kBreeding:
      return TryBred(level);
    case kStriding:
      return TryStride(level);
    case kPolishing:
      return TryEdit(level);
    default:
      return CheckOne(level);
  }
}

void Search::TryBred(Level& level) {
  const auto elite = [&] {
    const std::uint64_t among = 1 + random_.Below(level.elites.size());
    return level.elites[random_.Below(among)].recipe;
  };
  if (!level.waiting.empty()) {
    Try(TakeFirst(level.waiting), level);
  } else if (random_.Below(4) == 0) {
    Try(RandomRecipe(level.material, random_), level);
  } else {
    const InputRecipe other = elite();
    Try(Breed(elite(), other, level.material, random_), level);
  }
}

void Search::TryStride(Level& level) {
  std::vector<std::size_t> parts = level.material.ValueParts();
  std::erase_if(parts, [&](std::size_t i) {
    return level.material.parts[i].kind != FlatPart::kWhole || !level.material.parts[i].list;
  });
  const Level* const below = Beside(level, -1);
  const std::int64_t stride =
      level.strides.Next(below ? &below->strides : nullptr, level.material.size,
                         level.material.domains[parts[0]].Span() / level.material.size, random_);
  // A sweep must not miss the part that matters, so most strides go into all of them.
  if (random_.Below(4) == 0) parts = {AnyOf(parts, random_)};
  InputRecipe recipe = level.elites[0].recipe;
  for (const std::size_t i : parts) recipe.parts[i] = {Ramp({stride})};
  if (const std::optional<Score> score = Try(recipe, level))
    level.strides.Record(stride, score->value);
}

void Search::TryEdit(Level& level) {
  Candidate edited = level.polished;
  const Level* const below = Beside(level, -1);
  const std::uint64_t kind = random_.Below(2) == 0 ? level.lucky_edit : random_.Below(kKindsOfEdit);
  if (scorer_.mutates() && (level.material.ValueParts().empty() || random_.Below(2) == 0)) {
    edited.specimen = trials_.Mutate(edited.specimen, random_.Next());
  } else if (below && !below->elites.empty() && random_.Below(32) == 0) {
    if (random_.Below(2) == 0) edited.specimen = level.shapes[0];
    GrowFrom(below->polished.specimen.flat, edited.specimen.flat, level.material, random_);
  } else {
    Edit(edited.specimen.flat, kind, level.material, random_);
  }
  const bool is_unusual = level.material.IsUnusual(edited.specimen.flat);
  if ((is_unusual && !trials_.takes_unusual()) || edited.specimen == level.polished.specimen)
    return trials_.Skip(level);
  if (const std::optional<Score> score = trials_.Try(edited.specimen, nullptr, level)) {
    edited.score = *score;
    edited.merit = MeritOf(*score, 0, is_unusual);
    if (level.AdmitEdited(edited)) level.lucky_edit = kind;
  }
}

void Search::CheckOne(Level& level) {
  const Specimen specimen = trials_.SpecimenOf(TakeFirst(level.unchecked), level);
  if (trials_.takes_unusual() || !level.material.IsUnusual(specimen.flat))
    trials_.CrossCheck(specimen, level);
}

// If the problem refuses what a recipe makes, the same order is tried in values that it knows.
std::optional<Score> Search::Try(const InputRecipe& first, Level& level) {
  constexpr std::size_t kMostUnchecked = 256;
  constexpr std::size_t kMostRemembered = 200'000;
  if (level.made_before.size() > kMostRemembered) level.made_before.clear();
  for (const InputRecipe& recipe :
       {first, first.With(Mapping::kWrapped), first.With(Mapping::kRanked)}) {
    Candidate made = {.specimen = trials_.SpecimenOf(recipe, level)};
    const bool is_unusual = level.material.IsUnusual(made.specimen.flat);
    if (is_unusual && !trials_.takes_unusual()) continue;
    const auto [known, is_new] =
        level.made_before.try_emplace(HashParts(std::pair(made.specimen.flat, made.specimen.text)));
    if (is_new) known->second = trials_.Try(made.specimen, &recipe, level);
    if (trials_.overrun() && trials_.overrun()->size <= level.material.size) return std::nullopt;
    if (!known->second) continue;
    if (!is_new) trials_.Skip(level);

    made.score = *known->second;
    made.merit = MeritOf(made.score, recipe.Complexity(), is_unusual);
    if (is_new && level.unchecked.size() < kMostUnchecked) level.unchecked.push_back(recipe);
    const double earlier_value = level.patterned.score.value;
    if (level.Admit(recipe, made)) PassOn(recipe, level, earlier_value);
    return made.score;
  }
  trials_.Skip(level);
  return std::nullopt;
}

void Search::PassOn(const InputRecipe& recipe, Level& level, double earlier_value) {
  const bool is_leap = level.patterned.score.value > 1.5 * earlier_value && level.Gain() > 2;
  for (const int side : {-1, 1}) {
    if (Level* const next = Beside(level, side))
      (is_leap ? next->urgent : next->waiting).push_front(recipe);
  }
}

void Search::Finish() {
  for (const int side : {-1, 1, -1}) {
    if (levels_.empty()) return;
    Level* level = side < 0 ? &levels_.rbegin()->second : &levels_.begin()->second;
    for (Level* next; (next = Beside(*level, side)); level = next) {
      if (!level->elites.empty()) Try(InputRecipe(level->elites[0].recipe), *next);
      if (trials_.overrun() && trials_.overrun()->size <= next->material.size) break;
    }
    CloseWhatIsTooLarge();
  }
}

}  // namespace ladder::bench::worst
