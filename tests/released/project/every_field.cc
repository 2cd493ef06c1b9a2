// A problem with types of its own, which sets every field and uses every hook. It asks for the
// place of a largest value, so several answers may be right.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ladder/ladder.h"

namespace frozen {

struct Row {
  std::vector<std::int32_t> values;
};

struct Spot {
  std::size_t index;
};

std::string TraceText(const Spot& spot) { return "#" + std::to_string(spot.index); }

struct Peak {
  using Input = Row;
  using Answer = Spot;
};

namespace {

using ladder::Rung;

std::vector<Row> Rows(const std::vector<std::vector<std::int32_t>>& lists) {
  std::vector<Row> rows;
  rows.reserve(lists.size());
  for (const std::vector<std::int32_t>& values : lists) rows.push_back({values});
  return rows;
}

const ladder::Problem<Peak> kPeak({
    .name = "peak",
    .summary = "Where is a largest value?",
    .size_means = "values",
    .example = "[3, 9, 9, 1]",
    .usual_limit = 100,
    .max_size = 100'000,
    .read = [](std::string_view text) { return Row{ladder::ReadList(text)}; },
    .write = [](const Row& row) { return ladder::WriteList(row.values); },
    .print = [](const Spot& spot) { return std::to_string(spot.index); },
    .detail = [](const Spot& spot) { return "at " + std::to_string(spot.index); },
    .size = [](const Row& row) { return ladder::ListSize(row.values); },
    .items = [](const Row& row) { return 2 * ladder::ListSize(row.values); },
    .shapes = {{.name = "random",
                .summary = "few distinct values",
                .generate =
                    [](std::int64_t size, ladder::Random& random) {
                      return Row{ladder::RandomList(size, 0, 3, random)};
                    }},
               {.name = "level",
                .summary = "one value",
                .generate =
                    [](std::int64_t size, ladder::Random&) {
                      return Row{std::vector<std::int32_t>(size, 7)};
                    }}},
    .arbitrary = [](std::int64_t size,
                    ladder::Random& random) { return Row{ladder::ArbitraryList(size, random)}; },
    .small_inputs = [] { return Rows(ladder::AllLists({0, 1}, 3)); },
    .shrink = [](const Row& row) { return Rows(ladder::ShrinkList(row.values)); },
    .judge =
        [](const Row& row, const Spot& answer, const Spot& reference) {
          return row.values.at(answer.index) == row.values.at(reference.index);
        },
    .read_answer = [](std::string_view text) { return Spot{ladder::ReadValue<std::size_t>(text)}; },
    .bytes = [](const Row& row) { return ladder::ListBytes(row.values); },
    .trace_legend = "A state is where the rest begins.",
    .name_state =
        [](std::span<const std::int64_t> state) { return "from " + ladder::JoinState(state); },
});

Spot PeakFrom(const Row& row, std::size_t first) {
  LADDER_TRACE_CALL(PeakFrom(row, first), first);
  LADDER_TRACE(HitIf(first + 1 == row.values.size()));
  if (first + 1 == row.values.size()) return {first};
  const Spot later = PeakFrom(row, first + 1);
  return row.values[later.index] > row.values[first] ? later : Spot{first};
}

const ladder::Approach<Peak> kRecursive({
    .name = "naive",
    .rung = Rung::kNaive,
    .time = "n",
    .heap = "1",
    .stack = "n",
    .by_shape = {{.shape = "level", .time = "<= n", .heap = "1", .stack = "<= n"}},
    .solve = [](const Row& row) { return PeakFrom(row, 0); },
    .declines = [](const Row& row) -> ladder::Refusal {
      if (row.values.size() > 5000) return "it is too long";
      return std::nullopt;
    },
});

// Takes the last of equals, and consumes its input.
Spot LastPeak(Row row) {
  std::size_t best = 0;
  for (std::size_t i = 0; i < row.values.size(); ++i) {
    if (row.values[i] >= row.values[0]) best = i;
    row.values[0] = std::max(row.values[0], row.values[i]);
    LADDER_TRACE(Reads(i - 1));
    LADDER_TRACE(Fills(Spot{best}, i));
  }
  return {best};
}

const ladder::Approach<Peak> kTable({.name = "bottom-up",
                                     .rung = Rung::kBottomUp,
                                     .time = "n",
                                     .heap = "1",
                                     .stack = "1",
                                     .solve = LastPeak});

Spot Rolling(const Row& row) {
  std::size_t best = 0;
  for (std::size_t i = 0; i < row.values.size(); ++i) {
    if (row.values[i] > row.values[best]) best = i;
    LADDER_TRACE(ReadsSlot((i + 1) % 2));
    LADDER_TRACE(FillsSlot(i % 2, best, i));
    LADDER_TRACE(FreesSlot((i + 1) % 2));
  }
  return {best};
}

const ladder::Approach<Peak> kRolling({.name = "space-optimized",
                                       .rung = Rung::kSpaceOptimized,
                                       .time = "n",
                                       .heap = "1",
                                       .stack = "1",
                                       .solve = Rolling});

void Find(const Row& row, Spot& spot) {
  LADDER_TRACE_CALL(Find(row, spot), 0);
  spot.index = std::ranges::max_element(row.values) - row.values.begin();
  LADDER_TRACE(Shows("found"));
}

const ladder::Approach<Peak> kLibrary({.name = "library",
                                       .rung = Rung::kTuned,
                                       .time = "<= n log n",
                                       .heap = "1",
                                       .stack = "1",
                                       .solve =
                                           [](const Row& row) {
                                             Spot spot{};
                                             Find(row, spot);
                                             return spot;
                                           },
                                       .prebuilt = true});

}  // namespace
}  // namespace frozen
