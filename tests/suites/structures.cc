// Structures that give the sum of a list up to a place: honest, boastful and wrong.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/ladder.h"
#include "tests/programs/later_build.h"
#include "tests/suites/sum.h"

namespace ladder::fixtures::structures {
namespace {

using Sums = Queries<List, std::uint32_t, std::int64_t>;

template <class P>
ProblemSpec<P> SumsProblem(std::string_view name) {
  const auto generate = [](std::int64_t n, std::int64_t q, Random& random) {
    return Sums::Input(RandomList(n, 1, 9, random), RandomList<std::uint32_t>(q, 0, n - 1, random));
  };
  const auto is_valid = [](const Sums::Input& input) {
    return std::ranges::all_of(input.second,
                               [&](std::size_t last) { return last < input.first.size(); });
  };
  return {.name = name,
          .usual_limit = 100,
          .shapes = {{"random", "", generate}},
          .parameters = {{"n", "values"}, {"q", "queries"}},
          .valid = is_valid};
}

struct Scan {
  explicit Scan(const List& list) : values(list) {}
  std::int64_t Query(std::uint32_t last) const {
    return std::accumulate(values.begin(), values.begin() + last + 1, std::int64_t{0});
  }
  const List& values;
};

struct Table {
  explicit Table(const List& values) : sums(values.begin(), values.end()) {
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
  }
  std::int64_t Query(std::uint32_t last) const {
    LADDER_TRACE(Fills(sums[last], last));
    return sums[last];
  }
  std::vector<std::int64_t> sums;
};

struct Honest : Sums {};
const Problem<Honest> kHonest(SumsProblem<Honest>("sums"));
const Structure<Honest, Scan> kScan(
    {.name = "scan", .build_time = "1", .query_time = "n", .kept = "1"});
const Structure<Honest, Table> kTable(
    {.name = "table", .build_time = "n", .query_time = "1", .kept = "n"});

struct Boastful : Sums {};
const Problem<Boastful> kBoastful(SumsProblem<Boastful>("boasts"));
const Structure<Boastful, Scan> kQuick(
    {.name = "quick", .build_time = "1", .query_time = "1", .kept = "1"});
const Structure<Boastful, Table> kFree(
    {.name = "free", .build_time = "1", .query_time = "1", .kept = "1"});

// A later build keeps twice as much.
const Structure<Boastful, Table> kGrown({.name = "grown", .build = [](const List& values) {
                                           Table table(values);
                                           if (IsLaterBuild())
                                             table.sums.reserve(2 * values.size());
                                           return table;
                                         }});

// It does nothing until it is asked.
const Structure<Boastful, std::pair<const List*, std::unique_ptr<Table>>> kLazy(
    {.name = "lazy",
     .build = [](const List& values) { return std::pair(&values, std::unique_ptr<Table>()); },
     .query =
         [](auto& lazy, std::uint32_t last) {
           if (!lazy.second) lazy.second = std::make_unique<Table>(*lazy.first);
           return lazy.second->Query(last);
         }});

// It crashes if it is asked the same thing over and over.
const Structure<Boastful, const List*> kBored({.name = "bored",
                                               .build = [](const List& values) { return &values; },
                                               .query =
                                                   [](const List* values, std::uint32_t last) {
                                                     static std::uint32_t latest = 0;
                                                     static int repeats = 0;
                                                     repeats =
                                                         std::exchange(latest, last) == last &&
                                                                 values->size() > 100'000
                                                             ? repeats + 1
                                                             : 0;
                                                     if (repeats > 5) std::abort();
                                                     return Scan(*values).Query(last);
                                                   }});

struct Slipped : Sums {};
const Problem<Slipped> kSlipped(SumsProblem<Slipped>("slips"));
const Structure<Slipped, Scan> kRight({.name = "scan"});
const Structure<Slipped, Table> kAlsoRight({.name = "table"});
const Structure<Slipped, Table> kWrong({.name = "wrong",
                                        .query = [](const Table& table, std::uint32_t last) {
                                          return table.Query(std::min(last, 11U));
                                        }});

}  // namespace
}  // namespace ladder::fixtures::structures
