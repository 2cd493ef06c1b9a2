// The tuned rungs where their fast paths run, on every vector target that this machine has.

#include "approaches/guess_number/tuned.h"

#include <any>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "approaches/build_heap/problem.h"
#include "approaches/can_i_win/problem.h"
#include "approaches/m_in_a_row/boards.h"
#include "approaches/stone_game_iii/problem.h"
#include "ladder/any_problem.h"
#include "ladder/lists.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::test {
namespace {

using Values = std::vector<std::int32_t>;

void ExpectRow(const Values& row) { ExpectSameOnEveryTarget("stone-game-iii", "bottom-up", row); }
void ExpectListing(const Values& values) {
  ExpectSameOnEveryTarget("build-heap", "bottom-up", values);
}

Values Repeated(const Values& pattern, std::size_t size) {
  Values values(size);
  for (std::size_t i = 0; i < size; ++i) values[i] = pattern[i % pattern.size()];
  return values;
}

// The least row for 4 lanes and for 8, a step in the length of a chunk, and one block and two.
TEST(Tuned, StonesAroundEachBoundary) {
  Random random(1);
  for (const int boundary : {16'384, 32'768, 32'896, 196'608, 393'216, 393'088 + 32'768}) {
    for (int size = boundary - 2; size <= boundary + 2; ++size)
      ExpectRow(RandomList(size, -1000, 1000, random));
  }
}

// Each length puts the chunks elsewhere in their cache lines, and the wide stone at a chunk's edge.
TEST(Tuned, StonesAtTheRaggedEndsOfAChunk) {
  Random random(7);
  for (int size = 40'000; size < 40'016; ++size) {
    for (int from_end = 1; from_end <= 16; from_end += 3) {
      Values row = RandomList(size, -1000, 1000, random);
      row[size - from_end] = INT32_MAX;
      ExpectRow(row);
    }
  }
}

TEST(Tuned, StonesThatNeverFallIntoStep) {
  Random random(2);
  for (const Values& pattern : AllLists({0, 1, -1, 2047, -2048}, 2))
    ExpectRow(Repeated(pattern, 40'000));
  for (int period = 3; period <= 12; ++period)
    ExpectRow(Repeated(RandomList(period, -9, 9, random), 40'000));
  Values multiples = RandomList(100'000, -30, 30, random);
  for (std::int32_t& stone : multiples) stone *= 64;
  multiples.back() = 1;
  ExpectRow(multiples);
}

TEST(Tuned, StonesTooWideForALane) {
  Random random(3);
  for (const std::int32_t wide : {2048, -2049, 1 << 30, INT32_MAX, INT32_MIN}) {
    for (const std::size_t place : {0, 20'000, 39'999}) {
      Values row = RandomList(40'000, -1000, 1000, random);
      row[place] = wide;
      ExpectRow(row);
    }
    // The block before the wide one is narrow, and is entered with a large margin.
    Values row = RandomList(450'000, -1000, 1000, random);
    std::fill(row.end() - 3, row.end(), wide);
    ExpectRow(row);
  }
}

// A block is entered with margins as far apart as the lanes take, wherever the blocks part.
TEST(Tuned, StonesAfterMarginsOfOppositeSign) {
  for (const int block : {196'544, 393'088}) {
    for (const std::int32_t wide : {1 << 30, -(1 << 30)}) {
      for (const int place : {0, 1, 2}) {
        Values row(32'768, -1);
        row.resize(row.size() + block);
        row[32'768 + place] = wide;
        ExpectRow(row);
      }
    }
  }
}

TEST(Tuned, ListingsOfEveryLengthAroundAVectorAndAStretch) {
  Random random(4);
  for (int size = 1; size <= 1100; ++size)
    ExpectListing(size % 2 == 0 ? ArbitraryList(size, random)
                                : RandomList(size, -size, size, random));
}

// Teeth push the spine past either end of the vector, while a sample still looks shuffled.
TEST(Tuned, ListingsThatOutgrowTheVector) {
  Random random(5);
  for (const int tooth : {2, 7, 8, 9, 15, 16, 17, 40, 600}) {
    for (const int slope : {-3, 3}) {
      Values values = RandomList(5000, 0, 9, random);
      for (int i = 0; i < std::ssize(values); ++i) values[i] += slope * (i % tooth);
      ExpectListing(values);
    }
  }
  Values extremes(5000);
  for (std::int32_t& value : extremes)
    value = std::array{INT32_MIN, 0, INT32_MAX - 1, INT32_MAX}[random.Below(4)];
  ExpectListing(extremes);
}

TEST(Tuned, EveryGameAroundAWordAndAVector) {
  for (std::int64_t max = 1; max <= 18; ++max) {
    for (std::int64_t total = 0; total <= can_i_win::SumUpTo(max) + 1;
         total += max <= 13 ? 1 : 13) {
      for (const char* fast : {"tuned", "bitset-vector"})
        ExpectSameOnEveryTarget("can-i-win", "memoized", can_i_win::Game{max, total}, fast);
    }
  }
}

TEST(Tuned, BoardsOfEverySizeAroundAVector) {
  Random random(6);
  for (int size = 1; size <= 132; ++size) {
    for (int trial = 0; trial < 6; ++trial)
      ExpectSameOnEveryTarget("m-in-a-row", "space-optimized",
                              m_in_a_row::ArbitraryBoard(size, random));
  }
}

// A lone line, or one that is a piece short, starting in each row: so across each strip and band.
TEST(Tuned, ALineInEveryRow) {
  using namespace m_in_a_row;  // NOLINT(google-build-using-namespace)
  constexpr int kSide = 66;
  for (const int needed : {1, 2, 3, 4, 5, 6, 26}) {
    for (const Direction way : kDirections) {
      for (int row = 0; row + way.down * (needed - 1) < kSide; ++row) {
        Board board{kSide, needed, std::vector<Cell>(kSide * kSide)};
        const int column = (way.right < 0 ? needed - 1 : 0) + row % 2 * (kSide - needed);
        for (int step = 0; step < needed; ++step)
          board.cells[board.Index(row + step * way.down, column + step * way.right)] = Cell::kWhite;
        ExpectSameOnEveryTarget("m-in-a-row", "space-optimized", board);
        board.cells[board.Index(row, column)] = Cell::kBlack;
        ExpectSameOnEveryTarget("m-in-a-row", "space-optimized", board);
      }
    }
  }
}

TEST(Tuned, GuessNumberGivesThePublishedValues) {
  const Registered& entry = FindProblem("guess-number");
  const std::map<std::int64_t, std::int64_t> published = {
      {200, 952}, {1'000, 6'753}, {5'000, 43'987}, {10'000, 97'452}, {20'000, 213'853}};
  for (const auto& [n, cost] : published)
    EXPECT_EQ(Solve<guess_number::GuessNumber>(entry, entry.FindApproach("tuned"), n), cost);
}

TEST(Tuned, ABandThatIsTooNarrowGivesNoAnswerRatherThanAWrongOne) {
  const Registered& entry = FindProblem("guess-number");
  int refused = 0;
  for (int n = 30; n <= 900; n += 29) {
    const std::int64_t cost = Solve<guess_number::GuessNumber>(entry, entry.FindApproach("rmq"), n);
    for (const int parts : {1, 6, 12, 30, 1000}) {
      const std::optional<std::int64_t> banded = guess_number::CostInBand(n, parts);
      // The whole table needs no proof, and a sixth is the band that the rung counts on.
      if (banded || parts <= 6) {
        EXPECT_EQ(banded, cost) << n << ", " << parts;
      }
      refused += banded ? 0 : 1;
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace ladder::test
