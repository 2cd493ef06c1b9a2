#include <string>
#include <vector>

#include <absl/strings/ascii.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

std::vector<std::string> ListedTargets() {
  return ParseJson(Execute(kFixtures, {"list", "--json"}).out).at("vector_targets");
}

TEST(VectorTargetTest, EachCommandRunsTheOneThatIsNamed) {
  const Scratch scratch;
  const std::vector<std::string> targets = ListedTargets();
  ASSERT_GT(targets.size(), 1);
  const std::vector<std::vector<std::string>> commands = {
      {"check", "dispatched"},
      {"verify", "dispatched"},
      {"run", "dispatched", "--out", scratch / "run"},
      {"profile", "dispatched/telling/random/5"},
      {"compare", kFixtures, kFixtures, "--filter", "^dispatched", "--out", scratch / "compare"}};
  for (const std::string& target : targets) {
    for (std::vector<std::string> command : commands) {
      command.insert(command.end(), {"--vector-target", absl::AsciiStrToLower(target)});
      const Finished run = Execute(kFixtures, command);
      EXPECT_THAT(run.out + run.err, testing::ContainsRegex("ran\\s+on\\s+" + target + "\\."))
          << command[0];
    }
  }
}

TEST(VectorTargetTest, TheBestIsTheDefault) {
  EXPECT_THAT(Execute(kFixtures, {"check", "dispatched"}).out,
              testing::HasSubstr("ran on " + ListedTargets().front() + "."));
}

TEST(VectorTargetTest, OneThatTheCpuLacksIsRefused) {
  const Finished run = Execute(kFixtures, {"verify", "--vector-target", "MMX"});
  EXPECT_EQ(run.status.code, 2);
  EXPECT_THAT(run.err, testing::HasSubstr("Choose from: " + ListedTargets().front()));
  EXPECT_EQ(Execute(kFixtures, {"compare", kAwkward, kAwkward, "--vector-target",
                                ListedTargets().front(), "--out", Scratch().path()})
                .status.code,
            2);
}

TEST(VectorTargetTest, WorkOfDifferentTargetsIsNotCompared) {
  const Scratch scratch;
  const std::string lowest = ListedTargets().back();
  Execute(kFixtures,
          {"run", "lone", "--sizes", "9", "--vector-target", lowest, "--out", scratch.path()});
  EXPECT_EQ(LoadResults(scratch / "results.json").context.platform.vector_target, lowest);
  std::vector<std::string> compare = {
      "compare", scratch / "results.json", kFixtures, "--metric", "work", "--filter", "^lone",
      "--out",   scratch / "compare"};
  EXPECT_THAT(Execute(kFixtures, compare).out, testing::HasSubstr("different vector targets"));
  compare.insert(compare.end(), {"--vector-target", lowest});
  EXPECT_TRUE(Execute(kFixtures, compare).ok());
}

}  // namespace
}  // namespace ladder::bench
