#include "bench/report/page/line_diff.h"

#include <algorithm>
#include <cstddef>

#include <gmock/gmock.h>

namespace ladder::bench {
namespace {

std::vector<std::string> LetterALine(const std::string& letters) {
  std::vector<std::string> lines;
  for (const char letter : letters) lines.emplace_back(1, letter);
  return lines;
}

std::vector<DiffLine> DiffLetters(const std::string& before, const std::string& after) {
  return DiffLines(LetterALine(before), LetterALine(after));
}

// Each line after its sign: "=a-b+c".
std::string Signed(const std::vector<DiffLine>& diff) {
  std::string text;
  for (const DiffLine& line : diff) text += "=-+~"[static_cast<int>(line.kind)] + line.text;
  return text;
}

std::string AllBut(DiffLine::Kind kind, const std::vector<DiffLine>& diff) {
  std::string text;
  for (const DiffLine& line : diff) text += line.kind == kind ? "" : line.text;
  return text;
}

int MostInCommon(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) return 0;
  if (a[0] == b[0]) return 1 + MostInCommon(a.substr(1), b.substr(1));
  return std::max(MostInCommon(a.substr(1), b), MostInCommon(a, b.substr(1)));
}

TEST(LineDiffTest, RemovalsComeBeforeTheirReplacements) {
  EXPECT_EQ(Signed(DiffLetters("abcde", "axyde")), "=a-b-c+x+y=d=e");
}

TEST(LineDiffTest, EverySmallDiffHoldsBothTextsAndKeepsTheMost) {
  std::vector<std::string> texts = {""};
  for (std::size_t i = 0; texts[i].size() < 4; ++i) {
    for (const char letter : {'a', 'b', 'c'}) texts.push_back(texts[i] + letter);
  }
  for (const std::string& before : texts) {
    for (const std::string& after : texts) {
      const std::vector<DiffLine> diff = DiffLetters(before, after);
      ASSERT_EQ(AllBut(DiffLine::Kind::kAdded, diff), before);
      ASSERT_EQ(AllBut(DiffLine::Kind::kRemoved, diff), after);
      ASSERT_EQ(std::ranges::count(diff, DiffLine::Kind::kKept, &DiffLine::kind),
                MostInCommon(before, after));
    }
  }
}

TEST(LineDiffTest, AHugeChangeIsReplacedWhole) {
  const std::string middle(100'000, 'm');
  const std::vector<DiffLine> diff = DiffLetters("ab" + middle + "cz", "ax" + middle + "yz");
  EXPECT_EQ(std::ranges::count(diff, DiffLine::Kind::kKept, &DiffLine::kind), 2);
  EXPECT_EQ(AllBut(DiffLine::Kind::kRemoved, diff), "ax" + middle + "yz");
}

TEST(LineDiffTest, FoldsRunsFarFromAChangeButNeverOneLine) {
  EXPECT_EQ(Signed(FoldUnchanged(DiffLetters("abcXdefgYhi", "abcdefghi"), 1)),
            "~2 unchanged lines=c-X=d~2 unchanged lines=g-Y=h=i");
  EXPECT_EQ(Signed(FoldUnchanged({}, 1)), "");
}

}  // namespace
}  // namespace ladder::bench
