// Outside programs, and answers that are judged.

#include "tests/support/programs.h"

#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/process/run_program.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/results.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

constexpr const char* kAwkSum =
    R"(awk 'NR > 1 { for (i = 1; i <= NF; ++i) sum += $i } END { printf "%.0f\n", sum }')";

Json FindingsOf(const std::filesystem::path& suite, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"check", "--json"});
  const Finished check = Execute(suite, arguments);
  EXPECT_EQ(check.status.code, 1) << check.err;
  return ParseJson(check.out).at("problems").at(0).at("findings");
}

TEST(ProgramsTest, CheckFindsTheSmallestInputThatAProgramFails) {
  const Scratch scratch;
  // Right, except for an odd max from 3 up when the total is the whole sum.
  const std::string script = scratch.Write("mine.sh",
                                           "read max total\n"
                                           "if [ $((max > 1 && max % 2 == 1 && total == max * (max "
                                           "+ 1) / 2)) = 1 ]; then echo false; exit; fi\n"
                                           "echo $max $total | " +
                                               ShellWord(kLadder.string()) + " solve can-i-win\n");
  const Json findings =
      FindingsOf(kLadder, {"can-i-win", "--program", "mine=sh " + ShellWord(script)});
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].at("suspects"), Json::array({"mine"}));
  EXPECT_EQ(findings[0].at("input"), "3 6\n");
  const Finished repeat = Execute("sh", {"-c", findings[0].at("repeat")});
  EXPECT_EQ(repeat.status.code, 1);
  EXPECT_THAT(repeat.out, testing::ContainsRegex("mine +false"));
}

TEST(ProgramsTest, EachFaultEndsThatProgramAloneWithItsReason) {
  const Finished run =
      Execute(kFixtures,
              {"solve", "claimed", "--approach", "all", "--time-limit", "1s", "--program",
               "crash=echo my, words >&2; kill -SEGV $$", "--program", "flood=yes", "--program",
               "litter=setsid sleep 1000 & echo 3", "--program", std::string("right=") + kAwkSum},
              "values = [1, 2]");
  EXPECT_EQ(run.status.code, 1);
  for (const char* line :
       {"crash +.crash. was killed by SIGSEGV; its standard error ends: my, words",
        "flood +.crash. printed more than 16.0 MiB", "litter +.crash. left 1 process running",
        "right +3"}) {
    EXPECT_THAT(run.out, testing::ContainsRegex(line));
  }
}

TEST(ProgramsTest, RunMeasuresAProgramUntilItHangs) {
  const Scratch scratch;
  const Finished run = Execute(
      kFixtures,
      {"run", "lone", "--approach", "far", "--sizes", "10,100,6000", "--repetitions", "2",
       "--time-limit", "0.5s", "--budget", "20s", "--out", scratch.path(), "--program",
       R"(mine=read n; [ $n != 6000 ] || sleep 1000; (echo $n; cat) | )" + std::string(kAwkSum)});
  ASSERT_TRUE(run.ok()) << run.out << run.err;
  const Results results = LoadResults(scratch / "results.json");
  const Series& mine = results.series.back();
  const Point& last = mine.points.back();
  EXPECT_EQ(mine.CaseName(last.at), "lone/mine/random/100");
  EXPECT_NE(last.checked_against, "");
  EXPECT_GT(last.values.Of(Metric::kResident), 0);
  EXPECT_EQ(last.values.Of(Metric::kHeap), std::nullopt);
  EXPECT_THAT(run.out, testing::ContainsRegex("heap +stack +resident"));
  EXPECT_THAT(run.out, testing::ContainsRegex("Time at each n\n +approach +10 +100 +6,000\n"));
  EXPECT_EQ(last.values.Of(Metric::kStack), std::nullopt);
  EXPECT_THAT(results.catalogue.at(0).approaches.back().claims, testing::IsEmpty());
  EXPECT_EQ(mine.stops.at(0).size(), 6000);
  EXPECT_EQ(mine.stops[0].reason, StopReason::kTime);
  EXPECT_THAT(scratch.Read("lone.random.svg"),
              testing::HasSubstr("includes reading the input and a start-up of"));
}

TEST(ProgramsTest, AProgramIsHeldToTheLimitOnMemory) {
  const Scratch scratch;
  const Finished run = Execute(
      kFixtures,
      {"run", "lone", "--approach", "far", "--sizes", "6000", "--memory-limit", "64MiB",
       "--time-limit", "60s", "--budget", "100s", "--repetitions", "1", "--out", scratch.path(),
       "--program",
       R"(mine=read n; [ $n != 6000 ] || /usr/bin/python3 -c 'import time; x = b"x" * 10**8; time.sleep(1000)'; (echo $n; cat) | )" +
           std::string(kAwkSum)});
  EXPECT_THAT(run.out, testing::HasSubstr("(memory limit): needs more than 64.0 MiB"));
}

TEST(JudgedTest, AnswersWithinTheToleranceAgree) {
  const Json findings = FindingsOf(kFixtures, {"total"});
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].at("suspects"), Json::array({"single"}));
}

TEST(JudgedTest, AnyAnswerThatTheJudgeAcceptsAgrees) {
  const Json findings = FindingsOf(kFixtures, {"peak"});
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].at("suspects"), Json::array({"front"}));
  EXPECT_EQ(findings[0].at("input"), "2\n0 1\n");

  const Scratch scratch;
  const Finished run = Execute(kFixtures, {"run", "peak", "--sizes", "1000", "--repetitions", "1",
                                           "--out", scratch.path(), "--json"});
  const Results results = ParseResults(run.out, "");
  ASSERT_EQ(results.CountPoints(), 2);
  EXPECT_NE(results.series[0].points[0].answer_hash, results.series[1].points[0].answer_hash);
  EXPECT_EQ(results.series[0].points[0].checked_against, "last");
  EXPECT_THAT(Execute(kFixtures, {"compare", "--approach", "first,last", "peak", "--metric", "work",
                                  "--out", scratch.path()})
                  .out,
              testing::Not(testing::HasSubstr("broken")));
  EXPECT_THAT(
      Execute(kFixtures, {"compare", "--approach", "first,front", "peak", "--metric", "work",
                          "--sizes", "3,10,50", "--seed", "2", "--out", scratch.path()})
          .out,
      testing::HasSubstr("its answer has changed"));
}

}  // namespace
}  // namespace ladder::bench
