// The gate, `history` and `run` on commands.

#include <cstddef>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/jobs/sources/kit.h"
#include "tests/bench/gate/repository_test.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::Pair;

class AnyCommandTest : public RepositoryTest {
 protected:
  void SetUp() override { Shell("mkdir old new"); }

  // The sides run the script `app` of their own folders.
  Finished CompareScripts(const std::string& before, const std::string& after,
                          std::vector<std::string> flags) const {
    scratch_.Write("old/app", before + "\n");
    scratch_.Write("new/app", after + "\n");
    flags.insert(flags.begin(), {"old", "new"});
    return Compare(flags);
  }
};

TEST_F(AnyCommandTest, AWaitIsSlowerAndOtherOutputIsToldButFailsNothing) {
  const Finished run = CompareScripts("echo a $PWD", "sleep 0.05; echo a $PWD",
                                      {"--command", "TOKEN=secret sh app", "--budget", "4s"});
  EXPECT_EQ(run.status.code, 1) << run.out << run.err;
  EXPECT_EQ(Row("sh").at("verdict"), "slower");
  EXPECT_EQ(Row("sh").at("output_changed"), false);
  EXPECT_THAT(out_.Read("compare.md"), Not(HasSubstr("secret")));

  EXPECT_THAT(
      CompareScripts("sleep 0.05; echo a", "echo b", {"--command", "sh app", "--budget", "4s"}).out,
      HasSubstr("its output has changed"));
  EXPECT_EQ(Result().at("outcome"), "passed");
  EXPECT_THAT(
      CompareScripts("sleep 0.05; echo $$", "echo $$", {"--command", "sh app", "--budget", "4s"})
          .out,
      HasSubstr("varies from run to run"));
}

TEST_F(AnyCommandTest, TheWorkOfChildrenCountsThoughTheWallTimeStandsStill) {
  const std::string work = "awk 'BEGIN { for (i = 0; i < 400000; i++) s += i }'";
  const Finished run =
      CompareScripts("sleep 0.12", work + " & sleep 0.12; wait",
                     {"--command", "sh app", "--threshold", "50%", "--budget", "30s"});
  EXPECT_EQ(run.status.code, 1) << run.out;
  EXPECT_THAT(Verdicts(), testing::Contains(Pair(testing::StartsWith("sh"), "slower")));
}

TEST_F(AnyCommandTest, AFailureIsBrokenAndItsWordsGoIntoNoFile) {
  const Finished run = CompareScripts("true", "echo private >&2; exit 4",
                                      {"--command", "sh app", "--junit", "sub/junit.xml"});
  EXPECT_EQ(run.status.code, 1);
  EXPECT_EQ(Row("sh").at("verdict"), "broken");
  EXPECT_THAT(run.err, HasSubstr("private"));
  EXPECT_THAT(out_.Read("compare.json") + scratch_.Read("sub/junit.xml"),
              testing::AllOf(HasSubstr("code 4"), Not(HasSubstr("private"))));
  EXPECT_EQ(CompareScripts("exit 1", "true", {"--command", "sh app"}).status.code, 3);
}

TEST_F(AnyCommandTest, AHangEndsAndLeavesNothingRunning) {
  const Finished run =
      CompareScripts("true", "setsid sh -c 'echo $$ >pid; exec sleep 60' & sleep 60",
                     {"--command", "sh app", "--time-limit", "1s"});
  EXPECT_EQ(run.status.code, 1);
  EXPECT_THAT(Row("sh").at("detail"), HasSubstr("did not finish in 1.00 s"));
  EXPECT_EQ(Shell("kill -0 $(cat new/pid) 2>/dev/null || echo gone"), "gone\n");
}

TEST_F(AnyCommandTest, EachRunIsPreparedUntimedAndMemoryIsCompared) {
  const Finished run = CompareScripts("rm ticket; sleep 0.01",
                                      "rm ticket; dd if=/dev/zero of=/dev/null bs=300M count=1",
                                      {"--command", "sh -e app", "--prepare", "touch ticket",
                                       "--budget", "12s", "--threshold", "50%"});
  EXPECT_EQ(run.status.code, 1) << run.out << run.err;
  EXPECT_NE(Row("sh").at("verdict"), "broken");
  EXPECT_EQ(Row("sh", "resident").at("verdict"), "more");
  EXPECT_THAT(CompareScripts("true", "true", {"--command", "true", "--prepare", "false"}).out,
              HasSubstr("its --prepare exited with code 1"));
}

TEST_F(AnyCommandTest, CountsNameTheFunctionInAChildOfTheCommand) {
  scratch_.Write("a.cc",
                 "volatile int sink;\nvoid Spin() { for (int i = 0; i < N; ++i) sink = i; }\nint "
                 "main() { Spin(); }\n");
  Shell(absl::StrCat("for n in 1000000:old 1100000:new; do '", kKit.compiler,
                     "' -gdwarf-4 -DN=${n%:*} a.cc -o ${n#*:}/app; done"));
  const Finished run =
      Compare({"old", "new", "--command", "./app; true", "--metric", "instructions"});
  ASSERT_EQ(run.status.code, 1) << run.out << run.err;
  const Json function = Row("app", "instructions").at("functions").at(0);
  EXPECT_EQ(function["name"], "Spin()");
  EXPECT_EQ(function["line"], 2);
  EXPECT_NEAR(function["new"].get<double>() / function["old"].get<double>(), 1.1, 0.001);
}

// As Go would, with a little noise. It notes each of its runs.
std::string Prints(const std::string& cases) {
  return "echo >>../runs; for each in " + cases +
         R"(; do echo "Benchmark${each%=*}-2 100 ${each#*=}.$(($$ % 10)) ns/op"; done)";
}

TEST_F(AnyCommandTest, TimingsArePairedByNameAndAllCasesShareEachRun) {
  const Finished run = CompareScripts(
      Prints("A=1000 B=1000 C=1000 D=1000 Gone=1000 Loose=1000"),
      Prints("Loose=1100 D=1000 C=1000 B=900 A=1100 New=1000"),
      {"--timings", "sh app >{out}", "--threshold", "^BenchmarkL=20%", "--junit", "junit.xml"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  EXPECT_THAT(Verdicts(), testing::UnorderedElementsAre(
                              Pair("BenchmarkA", "slower"), Pair("BenchmarkB", "faster"),
                              Pair("BenchmarkC", "same"), Pair("BenchmarkD", "same"),
                              Pair("BenchmarkGone", "removed"), Pair("BenchmarkNew", "added"),
                              Pair("BenchmarkLoose", "same")));
  EXPECT_LE(scratch_.Read("runs").size(),
            2 * (Row("BenchmarkA").at("pairs").get<std::size_t>() + 8));

  pugi::xml_document junit;
  ASSERT_TRUE(junit.load_string(scratch_.Read("junit.xml").c_str()));
  EXPECT_EQ(junit.select_nodes("//testcase").size(), 7);
  EXPECT_EQ(
      junit.select_nodes("//testsuite[@failures=1]/testcase[@name='BenchmarkA']/failure").size(),
      1);
  EXPECT_EQ(junit.select_nodes("//skipped").size(), 2);
}

TEST_F(AnyCommandTest, TimingsThatFailOrAreMissingAreNoPass) {
  const std::vector<std::string> flags = {"--timings", "sh app"};
  for (const char* after :
       {"exit 2", "echo nothing to see", "echo 'BenchmarkA-2 1 1000 ns/op'; exit 1"}) {
    EXPECT_EQ(CompareScripts(Prints("A=1000"), after, flags).status.code, 1) << after;
    EXPECT_EQ(Row("the command").at("verdict"), "broken");
  }
  const Finished run = CompareScripts("echo oh >&2; exit 2", Prints("A=1000"), flags);
  EXPECT_EQ(run.status.code, 3);
  EXPECT_THAT(
      run.err,
      HasSubstr(
          "in old, the command of --timings exited with code 2; its standard error ends: oh"));
}

TEST_F(AnyCommandTest, HistoryFindsTheCommitAndPublishesNoCommand) {
  Git("git init -q; for each in Start:1000 Tidy:1000 Slow:1500 After:1500; do echo ${each#*:} "
      ">time; echo $each >note; commit ${each%:*}; done");
  const Finished run =
      Execute("env", {"-C", scratch_.path(), "XDG_CACHE_HOME=" + cache_.path().string(), kFixtures,
                      "history", "HEAD~3..HEAD", "--json", "--out", out_.path(), "--timings",
                      "KEY=secret; echo \"BenchmarkA 1 $(cat time) ns/op\""});
  ASSERT_TRUE(run.ok()) << run.err;
  const Json steps = ParseJson(run.out).at("steps");
  ASSERT_EQ(steps.size(), 1);
  EXPECT_EQ(steps[0]["subject"], "Slow");
  EXPECT_FALSE(Execute("grep", {"-r", "secret", out_.path()}).ok());
}

TEST_F(AnyCommandTest, Catch2RunsLiveAgainstTheWorkingTree) {
  if (*kKit.sanitizers)
    GTEST_SKIP() << "Catch2 takes long to build, and the sanitizers see nothing of it.";
  scratch_.Write("bench.cc", R"(
    #define CATCH_CONFIG_MAIN
    #define CATCH_CONFIG_ENABLE_BENCHMARKING
    #include <catch2/catch.hpp>
    TEST_CASE("spin") {
      int turns = 0;
      std::ifstream("turns") >> turns;
      BENCHMARK("spin") { volatile int i = 0; while (i < turns) i = i + 1; return i; };
    })");
  Git(absl::StrCat("'", kKit.compiler, "' bench.cc -o '", cache_ / "bench",
                   "'; echo 2000 >turns; git init -q; commit a; echo 20000 >turns"));
  const Finished run = Compare(
      {"HEAD", "--threshold", "50%", "--timings",
       (cache_ / "bench") +
           " --benchmark-samples 5 --benchmark-warmup-time 1 --benchmark-no-analysis -r xml"});
  EXPECT_EQ(run.status.code, 1) << run.out << run.err;
  EXPECT_EQ(Row("spin").at("verdict"), "slower");
}

TEST_F(AnyCommandTest, CommandsRaceOverSizesOrOnAnInput) {
  const auto run = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"-C", scratch_.path(), kLadder, "run", "--repetitions",
                                         "1", "--out", out_.path()});
    return Execute("env", arguments);
  };
  const Finished sized = run({"--program", "a=echo a{size} >>log", "--program",
                              "b=echo b{size} >>log; echo b", "--sizes", "1,20"});
  ASSERT_TRUE(sized.ok()) << sized.err;
  EXPECT_THAT(scratch_.Read("log"), testing::StartsWith("a1\nb1\na20\nb20\n"));
  EXPECT_THAT(sized.err, HasSubstr("a/1 and b/1 print different output"));
  EXPECT_THAT(out_.Read("index.html"), HasSubstr("<svg"));
  EXPECT_THAT(Execute(kLadder, {"report", out_ / "results.json", "--out", scratch_ / "again"}).out,
              HasSubstr("resident"));

  const Finished given = run({"--program", "a=grep -q needle", "--program", "b=grep -q thread",
                              "--input", scratch_.Write("in", "needle\n")});
  EXPECT_EQ(given.status.code, 1);
  EXPECT_THAT(given.out, testing::AllOf(HasSubstr("b stopped"), Not(HasSubstr("a stopped"))));
  EXPECT_THAT(run({"--program", "a=true", "--sizes", "5"}).err,
              HasSubstr("put {size} in a command"));
}

}  // namespace

}  // namespace ladder::bench
