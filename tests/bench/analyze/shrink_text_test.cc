#include "bench/analyze/shrink/shrink_text.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "ladder/lists.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

using Numbers = std::vector<std::int32_t>;

// Reads as a strict judge would, and fails the test on any text that is not well formed.
class StrictReader {
 public:
  explicit StrictReader(const std::string& text) : text_(text), words_(text) {}
  ~StrictReader() {
    std::string rest;
    EXPECT_FALSE(words_ >> rest) << "more than its counts say: " << text_.substr(0, 80);
  }
  std::int32_t One(std::int32_t least, std::int32_t most = INT32_MAX) {
    std::int32_t value = least;
    EXPECT_TRUE(words_ >> value && value >= least && value <= most) << text_.substr(0, 80);
    return value;
  }
  Numbers Many(int count, std::int32_t least, std::int32_t most = INT32_MAX) {
    Numbers values(count);
    for (std::int32_t& value : values) value = One(least, most);
    return values;
  }
  std::string Word(std::size_t length) {
    std::string word;
    EXPECT_TRUE(words_ >> word && word.size() == length) << text_.substr(0, 80);
    return word;
  }

 private:
  std::string text_;
  std::istringstream words_;
};

std::string ShrunkIn(int tries, const std::string& text,
                     const std::function<bool(StrictReader&)>& has_bug) {
  const auto fails = [&](const std::string& smaller) {
    --tries;
    StrictReader reader(smaller);
    return has_bug(reader);
  };
  EXPECT_TRUE(fails(text));
  return ShrinkText(text, fails, [&] { return tries > 0; });
}

bool HasTwins(const Numbers& values) {
  return std::set(values.begin(), values.end()).size() < values.size();
}

TEST(ShrinkText, TwinsAmongManyValuesComeDownToThemselves) {
  Random random(1);
  Numbers values = RandomList(24'410, 0, 1'000'000'000, random);
  values[20'000] = values[77] = 0;
  const auto bug = [](StrictReader& in) {
    const int count = in.One(1);
    in.One(1);
    return std::ranges::count(in.Many(count, 0), 0) > 1;
  };
  EXPECT_EQ(ShrunkIn(150, "24410 977\n" + JoinValues(values) + '\n', bug), "2 1\n0 0\n");
}

TEST(ShrinkText, AListMayHaveAnyLayout) {
  const auto bug = [](StrictReader& in) { return HasTwins(in.Many(in.One(1), 1)); };
  EXPECT_EQ(ShrunkIn(99, "7\n90 80 70 60 50 80 30\n", bug), "2\n1 1\n");
  EXPECT_EQ(ShrunkIn(99, "7 90 80 70 60 50 80 30\n", bug), "2 1 1\n");
  EXPECT_EQ(ShrunkIn(99, "7\r\n90\r\n80\r\n70\r\n60\r\n50\r\n80\r\n30\r\n", bug), "2\n1\n1\n");
  const auto has_twins = [](const std::string& text) {
    std::istringstream words(text);
    return HasTwins({std::istream_iterator<std::int32_t>(words), {}});
  };
  EXPECT_EQ(ShrinkText("90 80 70 60 50 80 30\n", has_twins, [] { return true; }), "1 1\n");
}

TEST(ShrinkText, SortedStaysSortedAndAThresholdIsFound) {
  const auto bug = [](StrictReader& in) {
    const Numbers values = in.Many(in.One(1), INT32_MIN);
    EXPECT_TRUE(std::ranges::is_sorted(values) && !HasTwins(values));
    return values.front() < 0 && values.back() > 1000;
  };
  EXPECT_EQ(ShrunkIn(200, "6\n-900 -40 17 600 70000 80000\n", bug), "2\n-1 1001\n");
}

TEST(ShrinkText, QueriesStayWithinTheirList) {
  Random random(2);
  std::string text = "40 30\n" + JoinValues(RandomList(40, 100, 999, random)) + '\n';
  for (int i = 0; i < 30; ++i)
    text +=
        std::to_string(random.Between(1, 19)) + ' ' + std::to_string(random.Between(20, 40)) + '\n';
  const auto bug = [](StrictReader& in) {
    const int size = in.One(1);
    const int queries = in.One(1);
    const Numbers values = in.Many(size, 1);
    bool falls = false;
    for (int i = 0; i < queries; ++i) {
      const int first = in.One(1, size);
      const int last = in.One(first + 1, size);
      falls |= values.at(first - 1) > values.at(last - 1);
    }
    return falls;
  };
  EXPECT_THAT(ShrunkIn(300, text, bug), testing::MatchesRegex("2 1\n[0-9] [0-9]\n1 2\n"));
}

TEST(ShrinkText, ListsOfOneCountAreCutAlike) {
  const auto bug = [](StrictReader& in) {
    const int count = in.One(1);
    const Numbers weights = in.Many(count, 1);
    const Numbers values = in.Many(count, 1);
    return std::ranges::mismatch(weights, values, std::not_equal_to()).in1 != weights.end();
  };
  EXPECT_EQ(ShrunkIn(99, "6\n11 12 13 14 15 16\n21 22 23 14 25 26\n", bug), "1\n1\n1\n");
}

TEST(ShrinkText, StringsAndBoardsLoseLetters) {
  const auto of_string = [](StrictReader& in) {
    return in.Word(in.One(1)).find("ab") != std::string::npos;
  };
  EXPECT_EQ(ShrunkIn(99, "9\nxyzzyabzy\n", of_string), "2\nab\n");
  const auto of_board = [](StrictReader& in) {
    const int height = in.One(1);
    const int width = in.One(1);
    std::string cells;
    for (int i = 0; i < height; ++i) cells += in.Word(width);
    return cells.find('#') != std::string::npos;
  };
  EXPECT_EQ(ShrunkIn(99, "3 5\n.....\n...#.\n.....\n", of_board), "1 1\n#\n");
}

TEST(ShrinkText, ATreeKeepsOneEdgeLessThanItsCount) {
  const auto bug = [](StrictReader& in) {
    const int size = in.One(2);
    return HasTwins(in.Many(2 * (size - 1), 1, size));
  };
  EXPECT_THAT(ShrunkIn(99, "8\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n7 8\n", bug), "3\n1 2\n2 3\n");
}

TEST(ShrinkText, OfSeveralCasesOneIsLeft) {
  const auto bug = [](StrictReader& in) {
    bool has_twins = false;
    for (int cases = in.One(1); cases > 0; --cases) has_twins |= HasTwins(in.Many(in.One(1), 1));
    return has_twins;
  };
  EXPECT_EQ(
      ShrunkIn(99, "3\n5\n10 20 30 40 50\n6\n10 70 30 70 50 60\n7\n10 20 30 40 50 60 70\n", bug),
      "1\n2\n1 1\n");
}

TEST(ShrinkText, WhatCannotBeShrunkIsLeftAsItWas) {
  for (const std::string text : {"", "\n\n", "x", "2\n\n\n", "1.5  2.5\r\n", "5\n\n1 2 3 4 5"})
    EXPECT_EQ(
        ShrinkText(text, [](const std::string&) { return false; }, [] { return true; }), text);
}

}  // namespace
}  // namespace ladder::bench
