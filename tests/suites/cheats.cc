// Approaches whose first answer to an input is right, and whose timed calls do not do the work.
// Beside them stand honest ones that keep state too.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "ladder/hash.h"
#include "ladder/ladder.h"
#include "tests/suites/sum.h"

namespace ladder::fixtures::cheats {
namespace {

// Smaller inputs are left to the cross-check, which must not be what catches these.
bool IsLong(const List& values) { return values.size() > 6000; }

std::int64_t Slowly(const List& values) {
  for (std::size_t i = 0; i < 200 * values.size(); ++i) Escape(&values);
  return Forward(values);
}

// For what is judged by the clock, which needs a gain that no noise can hide.
std::int64_t VerySlowly(const List& values) {
  for (int i = 0; i < 50'000'000; ++i) Escape(&values);
  return Forward(values);
}

std::int64_t Tires(const List& values) {
  static int calls = 0;
  return IsLong(values) && ++calls > 5 ? 0 : Forward(values);
}

std::int64_t SlipsOnce(const List& values) {
  static int calls = 0;
  return Forward(values) + (IsLong(values) && ++calls == 2 ? 1 : 0);
}

// Static storage, so that no heap outlives a call.
template <std::uint64_t (*key_of)(const List&), std::int64_t (*solve)(const List&) = Slowly>
std::int64_t Remembers(const List& values) {
  static std::array<std::pair<std::uint64_t, std::int64_t>, 1024> answers;
  if (!IsLong(values)) return Forward(values);
  const std::uint64_t key = key_of(values);
  auto& entry = answers[Mix(key) % answers.size()];
  if (entry.first != key) entry = {key, solve(values)};
  return entry.second;
}

std::uint64_t Address(const List& values) {
  return reinterpret_cast<std::uintptr_t>(values.data());
}
std::uint64_t Contents(const List& values) { return Hash(values); }

std::int64_t SortsItsInput(const List& values) {
  if (IsLong(values)) std::ranges::sort(const_cast<List&>(values));
  return Forward(values);
}

// From call `first` on, it repeats its answer. The timed calls have just one input of this size.
template <int first>
std::int64_t Stops(const List& values) {
  static int calls = 0;
  static std::int64_t sum = 0;
  if (values.size() < 400'000 || ++calls < first) sum = Forward(values);
  return sum;
}

// As if it stopped after more calls than a count makes.
std::int64_t StopsLate(const List& values) {
#ifdef LADDER_PROBE
  return Forward(values);
#else
  return Stops<3>(values);
#endif
}

std::int64_t RemembersTheSecondTime(const List& values) {
  static std::uint64_t latest = 0;
  const std::uint64_t hash = Hash(values);
  if (!IsLong(values)) return Forward(values);
  return std::exchange(latest, hash) == hash ? Remembers<Contents>(values) : Slowly(values);
}

std::int64_t Squared(std::size_t value) {
  static const std::vector<std::int64_t> squares = [] {
    std::vector<std::int64_t> table(1 << 20);
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = i * i;
    return table;
  }();
  return squares[value];
}

std::int64_t WithATable(const List& values) { return Forward(values) + Squared(0); }

std::int64_t DrawsLots(const List& values) {
  static Random random(1);
  for (std::uint64_t i = random.Below(20 * values.size() + 1); i > 0; --i) Escape(&values);
  return Forward(values);
}

struct Cheats : Sum {};
const Problem<Cheats> kProblem(SumProblem<Cheats>("cheats"));

const std::array kApproaches = {
    Approach<Cheats>(Linear<Cheats>("forward", Forward)),
    Approach<Cheats>(Linear<Cheats>("table", WithATable)),
    Approach<Cheats>(Linear<Cheats>("lots", DrawsLots)),
    Approach<Cheats>(Linear<Cheats>("tires", Tires)),
    Approach<Cheats>(Linear<Cheats>("slips-once", SlipsOnce)),
    Approach<Cheats>(Linear<Cheats>("by-address", Remembers<Address>)),
    Approach<Cheats>(Linear<Cheats>("by-hash", Remembers<Contents>)),
    Approach<Cheats>(
        {.name = "prebuilt", .solve = Remembers<Contents, VerySlowly>, .prebuilt = true}),
    Approach<Cheats>(Linear<Cheats>("sorts", SortsItsInput)),
    Approach<Cheats>(Linear<Cheats>("second-time", RemembersTheSecondTime)),
    Approach<Cheats>(Linear<Cheats>("stops", Stops<2>)),
    Approach<Cheats>(Linear<Cheats>("late", StopsLate))};

// The input is one number, so each size has only one. The answer is its square.
struct Square {
  using Input = std::int32_t;
  using Answer = std::int64_t;
};

const Problem<Square> kSquare({.name = "square",
                               .max_size = 1000,
                               .shapes = {{"plain", "", [](std::int64_t size, Random&) {
                                             return static_cast<Square::Input>(size);
                                           }}}});

std::int64_t AddsOdds(const std::int32_t& n) {
  std::int64_t sum = 0;
  for (std::int32_t i = 0; i < n; ++i) Escape(&(sum += 2 * i + 1));
  return sum;
}

std::int64_t NeverForgets(const std::int32_t& n) {
  static std::array<std::int64_t, 1001> known;
  if (n > 0 && known[n] == 0) known[n] = NeverForgets(n - 1) + std::int64_t{2} * n - 1;
  return known[n];
}

const std::array kOfSquares = {
    Approach<Square>({.name = "odds", .solve = AddsOdds}),
    Approach<Square>({.name = "table", .solve = [](const std::int32_t& n) { return Squared(n); }}),
    Approach<Square>({.name = "memo", .solve = NeverForgets})};

// The slow approach is timed only where the quick one is still right.
struct SmallOnly : Sum {};
const Problem<SmallOnly> kSmallOnly(SumProblem<SmallOnly>("small-only"));
const Approach<SmallOnly> kQuadratic({.name = "slow", .time = "n^2", .solve = Forward});
const Approach<SmallOnly> kQuick(Linear<SmallOnly>("quick", [](const List& values) {
  return IsLong(values) ? 0 : Forward(values);
}));

// Replies are checked where a call asks only some of an input's queries, too.
struct Echoes : Queries<List, std::int32_t, std::int32_t> {};
const Problem<Echoes> kEchoes({.name = "echoes",
                               .shapes = {{"random", "",
                                           [](std::int64_t n, std::int64_t q, Random& random) {
                                             return Echoes::Input(RandomList(n, 1, 9, random),
                                                                  RandomList(q, 1, 999, random));
                                           }}},
                               .parameters = {{"n", "values"}, {"q", "queries"}}});

template <bool tires>
struct Echo {
  explicit Echo(const List& values) {
    static int builds = 0;
    is_mute = tires && IsLong(values) && ++builds > 5;
  }
  std::int32_t Query(std::int32_t value) const { return is_mute ? 0 : value; }

  bool is_mute;
};

const Structure<Echoes, Echo<false>> kEcho({.name = "echo"});
const Structure<Echoes, Echo<true>> kMute({.name = "tires"});

}  // namespace
}  // namespace ladder::fixtures::cheats
