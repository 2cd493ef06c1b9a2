#include "bench/report/page/approach_source.h"

#include <gmock/gmock.h>

namespace ladder::bench {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::vector<std::string> BaseNames(const ProblemInfo& problem) {
  std::vector<std::string> names;
  for (const ApproachInfo& approach : problem.approaches) {
    const ApproachInfo* base = DiffBase(problem, approach);
    names.push_back(base == nullptr ? "none" : base->name);
  }
  return names;
}

TEST(ApproachSourceTest, TheIdeaIsTheLeadingComment) {
  const ApproachSource source =
      SplitSource("// One\r\n// two.\n//\n/// Three.\n\n// Not this.\n\tint x;\n\n");
  EXPECT_THAT(source.idea, ElementsAre("One two.", "Three."));
  EXPECT_THAT(source.code, ElementsAre("// Not this.", "    int x;"));
  EXPECT_THAT(SplitSource("int x;  // No.").idea, IsEmpty());
  EXPECT_THAT(SplitSource("").code, IsEmpty());
}

TEST(ApproachSourceTest, TheBaseIsTheFirstOfItsOwnRungOrOfTheOneBelow) {
  const ProblemInfo problem = {
      .name = "game",
      .approaches = {{.name = "a", .source = "1"},
                     {.name = "a2", .source = "2"},
                     {.name = "b", .rung = Rung::kBottomUp, .source = "3"},
                     {.name = "b2", .rung = Rung::kBottomUp, .source = "4"},
                     {.name = "b3", .rung = Rung::kBottomUp, .source = "5"},
                     {.name = "c", .rung = Rung::kTuned, .source = "6"}}};
  EXPECT_THAT(BaseNames(problem), ElementsAre("none", "a", "a", "b", "b", "b"));
}

TEST(ApproachSourceTest, AnEarlierApproachThatIsClearlyCloserIsTheBase) {
  const ProblemInfo problem = {
      .name = "game",
      .approaches = {{.name = "a", .source = "1\n2\n3"},
                     {.name = "b", .rung = Rung::kBitset, .source = "1\n4"},
                     {.name = "c", .rung = Rung::kTuned, .source = "1\n2\n5"}}};
  EXPECT_THAT(BaseNames(problem), ElementsAre("none", "a", "a"));
}

TEST(SplitSource, AHookMayHoldStatementsAndLinesKeepTheirNumbers) {
  const ApproachSource source = SplitSource(
      "// Idea.\n\nint a;  // (b)\nLADDER_TRACE(for (;;) {\n  Because(\");\");\n});\nint b;\n");
  EXPECT_THAT(source.code, ElementsAre("int a;  // (b)", "int b;"));
  EXPECT_THAT(source.numbers, ElementsAre(3, 7));
}

TEST(ApproachSourceTest, MissingOrEqualCodeHasNoBase) {
  const ProblemInfo problem = {.name = "game",
                               .approaches = {{.name = "a", .source = "1"},
                                              {.name = "same", .source = "// Idea.\n1"},
                                              {.name = "empty", .rung = Rung::kMemoized},
                                              {.name = "c", .rung = Rung::kTuned, .source = "2"}}};
  EXPECT_THAT(BaseNames(problem), ::testing::Each("none"));
}

TEST(SplitSource, LeavesOutTraceHooksUnlessOneIsABody) {
  EXPECT_THAT(
      SplitSource(
          "#include \"ladder/trace.h\"\nint a;\n  LADDER_TRACE(Reads(a),\n    Fills('(', a));\n"
          "if (a)\n  LADDER_TRACE(Reads(a));\nLADDER_TRACE(Reads(a)); int b;\n")
          .code,
      testing::ElementsAre("int a;", "if (a)", "  LADDER_TRACE(Reads(a));",
                           "LADDER_TRACE(Reads(a)); int b;"));
}

}  // namespace
}  // namespace ladder::bench
