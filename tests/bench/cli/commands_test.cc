// The real binary, from its command line to its files.

#include <algorithm>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/reading.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

void ExpectRefusal(const std::vector<std::string>& arguments, const std::string& cause,
                   const std::string& input = "") {
  const Finished run = Execute(kLadder, arguments, input);
  EXPECT_EQ(run.status.code, 2) << cause;
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, HasSubstr(cause));
}

TEST(CommandsTest, RunGoesAllTheWayToThePage) {
  const Scratch scratch;
  const Finished run = Execute(kLadder, {"run", "stone-game-iii", "--max-size", "10",
                                         "--repetitions", "2", "--out", scratch / "run"});
  ASSERT_TRUE(run.ok()) << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr("space-optimized"), HasSubstr("random\n  > Pick ")));

  const Results results = LoadResults(scratch / "run/results.json");
  EXPECT_GE(results.CountPoints(), 20);
  EXPECT_THAT(scratch.Read("run/results.json"), Not(HasSubstr(kSourceRoot.string())));
  EXPECT_THAT(scratch.Read("run/results.csv"), HasSubstr("memoized"));
  EXPECT_THAT(scratch.Read("run/stone-game-iii.random.svg"),
              AllOf(HasSubstr("<svg"), HasSubstr("bottom-up")));
  EXPECT_THAT(scratch.Read("run/index.html"),
              AllOf(HasSubstr("stone-game-iii"), HasSubstr("<svg")));

  const Finished report =
      Execute(kLadder, {"report", scratch / "run/results.json", "--out", scratch / "again"});
  ASSERT_TRUE(report.ok()) << report.err;
  EXPECT_EQ(report.out, run.out);
  EXPECT_EQ(scratch.Read("again/index.html"), scratch.Read("run/index.html"));

  const Finished compare =
      Execute("/usr/bin/python3", {"/usr/share/benchmark/compare.py", "benchmarks",
                                   scratch / "run/results.json", scratch / "run/results.json"});
  ASSERT_TRUE(compare.ok()) << compare.err;
  EXPECT_THAT(compare.out, HasSubstr("stone-game-iii/rmq/random/10"));
}

TEST(CommandsTest, RunRacesOnTheUsersInput) {
  const Scratch scratch;
  const Finished run = Execute(
      kLadder, {"run", "stone-game-iii", "--input", scratch.Write("my `row`.txt", "4\n1 2 3 7\n"),
                "--repetitions", "1", "--out", scratch / "out", "--json"});
  ASSERT_TRUE(run.ok()) << run.err;
  EXPECT_EQ(ReadingsOf(ParseResults(run.out, "")).at(0).name, "stone-game-iii/naive/my `row`/4");
}

TEST(CommandsTest, OnlyPngAndPdfNeedAnotherProgram) {
  const Scratch scratch;
  const Finished run = Execute("env", {"PATH=" + scratch.path().string(), kFixtures, "run", "lone",
                                       "--sizes", "5", "--out", scratch / "out"});
  ASSERT_TRUE(run.ok()) << run.err;
  EXPECT_THAT(scratch.Read("out/lone.random.svg"), HasSubstr("far"));

  const Finished png =
      Execute("env", {"PATH=" + scratch.path().string(), kFixtures, "report",
                      scratch / "out/results.json", "--format", "png", "--out", scratch / "out"});
  EXPECT_EQ(png.status.code, 3);
  EXPECT_THAT(png.err, HasSubstr("librsvg2-bin"));
}

TEST(CommandsTest, ARunOfEverythingLeadsWithWhatToPick) {
  const Scratch scratch;
  std::vector<std::string> words = {"run",     "--approach", "naive,tuned",
                                    "--sizes", "5",          "--repetitions",
                                    "1",       "--out",      scratch.path()};
  const std::string brief = Execute(kLadder, words).out;
  EXPECT_THAT(brief, testing::HasSubstr("stone-game-iii / random\n  > Pick "));
  EXPECT_LT(std::ranges::count(brief, '\n'), 60);
  words.emplace_back("--details");
  EXPECT_THAT(Execute(kLadder, words).out, testing::HasSubstr("reached"));
}

TEST(CommandsTest, AFailedRunLeavesEarlierResults) {
  const Scratch scratch;
  ASSERT_TRUE(Execute(kFixtures, {"run", "lone", "--sizes", "5", "--out", scratch.path()}).ok());
  const std::string earlier = scratch.Read("results.json");
  EXPECT_EQ(Execute(kFixtures, {"run", "duel", "--out", scratch.path()}).status.code, 1);
  EXPECT_EQ(
      Execute(kFixtures, {"run", "lone", "--budget", "1us", "--out", scratch.path()}).status.code,
      3);
  EXPECT_EQ(scratch.Read("results.json"), earlier);
}

TEST(CommandsTest, ListGivesTheDocumentedKeys) {
  const Json problems = ParseJson(Execute(kLadder, {"list", "--json"}).out).at("problems");
  const auto stones = std::find_if(problems.begin(), problems.end(), [](const Json& problem) {
    return problem.at("name") == "stone-game-iii";
  });
  ASSERT_NE(stones, problems.end());
  EXPECT_EQ(stones->at("shapes"), Json({"random", "negative", "wide"}));
  EXPECT_EQ(stones->at("parameters").at(0).at("means"), stones->at("size_means"));
  const Json naive = stones->at("approaches").at(0);
  EXPECT_EQ(naive.at("rung"), "naive");
  EXPECT_EQ(naive.at("time"), "1.84^n");
  EXPECT_TRUE(naive.at("by_shape").is_object());
}

TEST(CommandsTest, SolvePrintsTheAnswerAlone) {
  EXPECT_EQ(Execute(kLadder, {"solve", "stone-game-iii"}, "4\n1 2 3 6\n").out, "Tie\n");
  EXPECT_EQ(Execute(kLadder, {"solve", "build-heap", "--approach", "naive"}, "5\n7 6 8 1 3\n").out,
            "1 6 7 8 3\n");
}

TEST(CommandsTest, SolveSurvivesDeepRecursion) {
  const std::string row = Execute(kLadder, {"generate", "stone-game-iii", "--size", "1e6"}).out;
  const Finished deep =
      Execute(kLadder, {"solve", "stone-game-iii", "--approach", "memoized"}, row);
  ASSERT_TRUE(deep.ok()) << deep.err;
  EXPECT_EQ(deep.out, Execute(kLadder, {"solve", "stone-game-iii"}, row).out);
}

TEST(CommandsTest, SolveDoesNotFallBackOnARungThatCannotFinish) {
  ExpectRefusal({"solve", "guess-number"}, "tuned  (declined)", "1e9");
}

TEST(CommandsTest, SolveAllSkipsWhatCannotFinish) {
  const Finished run = Execute(kLadder, {"solve", "guess-number", "--approach", "all"}, "100\n");
  EXPECT_TRUE(run.ok());
  EXPECT_THAT(run.out, AllOf(HasSubstr("skipped"), HasSubstr("bottom-up")));
  // With turns of one number, the exponential bound is far off.
  EXPECT_THAT(Execute(kLadder, {"solve", "count-game", "--approach", "all"}, "1 1000 1\n").out,
              testing::Not(HasSubstr("skipped")));
}

TEST(CommandsTest, TheCommandThatCheckPrintsRepeatsTheFailure) {
  const Finished check = Execute(kFixtures, {"check", "duel", "--json"});
  EXPECT_EQ(check.status.code, 1);
  const std::string command =
      ParseJson(check.out).at("problems").at(0).at("findings").at(0).at("repeat");
  const Finished repeat = Execute("sh", {"-c", command});
  EXPECT_EQ(repeat.status.code, 1);
  EXPECT_EQ(repeat.out, "right  0\nwrong  1\n");
}

TEST(CommandsTest, BadUsageNamesTheCause) {
  ExpectRefusal({"solve", "stone-game-iii"}, "line 2, column 5", "3\n1 2 3x\n");
  ExpectRefusal({"solve", "stone-game-iii"}, "1 2 3 7");
  ExpectRefusal({"solve", "stone-game-iii", "no-such-file"}, "no-such-file: No such file");
  ExpectRefusal({"solve", "stones"}, "stone-game-iii");
  ExpectRefusal({"generate", "can-i-win", "--size", "1e6"}, "takes sizes up to");
  ExpectRefusal({"run", "--budget", "soon"}, "--budget: \"soon\"");
  ExpectRefusal({"run", "--pin", "99999"}, "no CPU 99999");
  ExpectRefusal({"run", "--input", "row.txt"}, "one problem");
  ExpectRefusal({"run", "--out", "/dev/null/out"}, "cannot write to");
  ExpectRefusal({"report", "-"}, "not results of ladder", "{}");
  ExpectRefusal({"frobnicate"}, "frobnicate");
}

TEST(CommandsTest, IsAnOrdinaryGoogleBenchmarkProgram) {
  const Finished run =
      Execute(kLadder, {"--benchmark_filter=^stone-game-iii/bottom-up/random/1000$",
                        "--benchmark_min_time=0.01", "--benchmark_format=json"});
  ASSERT_TRUE(run.ok()) << run.err;
  const Json rows = ParseJson(run.out).at("benchmarks");
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows[0].at("heap_bytes"), 8008);
  EXPECT_GT(rows[0].at("iterations"), 0);
}

TEST(CommandsTest, AsAGoogleBenchmarkProgramItTimesNoWrongAnswer) {
  const Finished run =
      Execute(kFixtures, {"--benchmark_filter=^duel/wrong/random/10$", "--benchmark_format=json"});
  EXPECT_EQ(ParseJson(run.out).at("benchmarks").at(0).at("error_occurred"), true);
}

TEST(ScriptsTest, IncludesInTheWrongDirectionAreCaught) {
  const Scratch tree;
  tree.Write("ladder/a.h", "");
  tree.Write("approaches/p/a.cc", "#include \"ladder/a.h\"\n");
  tree.Write("bench/jobs/a.cc", "#include \"bench/process/a.h\"\n");
  EXPECT_TRUE(Execute(kSourceRoot / "scripts/check-includes", {tree.path()}).ok());
  for (const char* file : {"ladder/b.h", "approaches/p/b.cc", "bench/process/b.cc"}) {
    const std::string path = tree.Write(file, "#include \"bench/jobs/a.h\"\n");
    const Finished check = Execute(kSourceRoot / "scripts/check-includes", {tree.path()});
    EXPECT_EQ(check.status.code, 1);
    EXPECT_THAT(check.out, HasSubstr(file));
    std::filesystem::remove(path);
  }
}

}  // namespace

}  // namespace ladder::bench
