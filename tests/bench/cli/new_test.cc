// tests/packaging/run builds what `new` writes.

#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

TEST(NewTest, StartsARungBesideTheOthersAndReplacesNothing) {
  const Scratch tree;
  tree.Write("approaches/stone_game_iii/bottom_up.cc", "");
  const std::vector<std::string> command = {"-C", tree / "approaches", kLadder, "new",
                                            "stone-game-iii/my-way"};
  ASSERT_TRUE(Execute("env", command).ok());
  EXPECT_THAT(tree.Read("approaches/stone_game_iii/my_way.cc"),
              testing::HasSubstr(".name = \"my-way\""));
  tree.Write("approaches/stone_game_iii/my_way.cc", "mine");
  EXPECT_EQ(Execute("env", command).status.code, 2);
  EXPECT_EQ(tree.Read("approaches/stone_game_iii/my_way.cc"), "mine");
}

TEST(NewTest, AddsAnApproachToAProjectThatItMade) {
  const Scratch tree;
  ASSERT_TRUE(Execute("env", {"-C", tree.path(), kLadder, "new", "mine"}).ok());
  const std::string before = tree.Read("mine/problem.cc");
  EXPECT_TRUE(Execute("env", {"-C", tree / "mine", kLadder, "new", "mine/two-ends"}).ok());
  EXPECT_TRUE(Execute("env", {"-C", tree.path(), kLadder, "new", "mine/task"}).ok());
  const std::string after = tree.Read("mine/problem.cc");
  EXPECT_THAT(after, testing::StartsWith(before.substr(0, before.rfind("\n}  // namespace"))));
  for (const char* part : {"std::int64_t TwoEnds(const List& values) {",
                           "kTwoEnds({.name = \"two-ends\"", ".solve = Task2});"})
    EXPECT_THAT(after, testing::HasSubstr(part));
  EXPECT_EQ(Execute("env", {"-C", tree / "mine", kLadder, "new", "mine/naive"}).status.code, 2);
  EXPECT_EQ(tree.Read("mine/problem.cc"), after);
}

TEST(NewTest, RefusesNamesThatWouldNotBuildAndFoldersInUse) {
  const Scratch tree;
  tree.Write("taken/file", "");
  for (const char* name :
       {"taken", "test", "$(x)", "a b", "1st", "stone-game/x", "can-i-win/naive"}) {
    EXPECT_EQ(Execute("env", {"-C", tree.path(), kLadder, "new", name}).status.code, 2) << name;
  }
  EXPECT_EQ(Execute("find", {tree.path(), "-type", "f", "-printf", "%f"}).out, "file");
}

TEST(HelpTest, EachCommandHasAnExampleAndSlipsGetASuggestion) {
  using testing::HasSubstr;
  for (const char* command :
       {"run", "list", "solve", "generate", "check", "report", "fit", "verify", "worst", "compare",
        "history", "explain", "profile", "new"}) {
    const std::string help = Execute(kLadder, {command, "--help"}).out;
    EXPECT_THAT(help, HasSubstr("Example: "));
    EXPECT_EQ(Execute(kLadder, {"help", command}).out, help);
  }
  EXPECT_THAT(Execute(kLadder, {"help"}).out, HasSubstr("Exit codes: "));
  EXPECT_THAT(Execute(kLadder, {"--version"}).out,
              testing::ContainsRegex("^ladder [0-9]+\\.[0-9]+"));
  EXPECT_THAT(Execute(kLadder, {"slove"}).err, HasSubstr("Did you mean \"solve\"?"));
  EXPECT_THAT(Execute(kLadder, {"run", "--budgte=1s"}).err,
              HasSubstr("Did you mean \"--budget\"?"));
  EXPECT_THAT(Execute(kLadder, {"solve", "Stone_Game"}).err,
              HasSubstr("Did you mean \"stone-game-iii\"?"));
  EXPECT_THAT(Execute(kLadder, {"run", "--approach", "memoised"}).err,
              HasSubstr("Did you mean \"memoized\"?"));
  EXPECT_THAT(Execute(kLadder, {"solve", "xyzzy"}).err, testing::Not(HasSubstr("Did you mean")));
}

TEST(ProfileTest, LoopsOneCase) {
  EXPECT_THAT(Execute(kLadder, {"profile", "build-heap/tuned/random/1k", "--budget", "20ms"}).out,
              testing::MatchesRegex("build-heap/tuned/random/1000: .* a call\n"));
}

}  // namespace
}  // namespace ladder::bench
