#include <cmath>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/jobs/history/commit_range.h"
#include "bench/jobs/trees/build_tree.h"
#include "tests/bench/gate/compare_test.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A project whose cases report the times in its file `times`. Each build leaves a line in `builds`.
class HistoryTest : public CompareTest {
 protected:
  void SetUp() override {
    scratch_.Write("build.sh",
                   absl::StrCat("git log -1 --format=%s >>'", log_ / "builds", "'; test -s times\n",
                                R"(printf '#!/bin/sh\nTOLD="%s" exec "%s" "$@"\n' "`cat times`" ')",
                                kTold.string(), "' >bench; chmod +x bench\n"));
    Shell("git init -q; git config user.name test; git config user.email test@example.invalid");
  }

  void Commit(const std::string& subject, const std::string& times) const {
    scratch_.Write("times", times);
    Shell("git add -A; git commit -q --allow-empty -F '" + log_.Write("subject", subject) + "'");
  }

  // `before` is for the shell that starts it.
  Finished Run(const std::string& flags, const std::string& before = "") const {
    log_.Write("builds", "");
    return Execute(
        "env",
        {"-C", scratch_.path(), "XDG_CACHE_HOME=" + cache_.path().string(), "sh", "-c",
         before + " \"$0\" history --out \"$1\" --build 'sh -e build.sh' --binary bench " + flags,
         kFixtures, out_.path()});
  }

  Json Found(const std::string& flags, const std::string& before = "") const {
    const Finished run = Run("--json " + flags, before);
    EXPECT_TRUE(run.ok()) << run.err;
    return ParseJson(run.out);
  }

  static std::vector<std::string> Lines(const Json& rows) {
    std::vector<std::string> lines;
    for (const Json& row : rows) {
      lines.push_back(absl::StrFormat(
          "%s (%d): %s %s %s", row.at("subject").get<std::string>(), row.at("commits").get<int>(),
          absl::StrReplaceAll(row.at("name").get<std::string>(), {{"/manual_time", ""}}),
          row.at("metric").get<std::string>(), row.at("verdict").get<std::string>()));
    }
    return lines;
  }

  Scratch log_;
};

TEST_F(HistoryTest, StepsGapsAndCasesThatComeAndGo) {
  Commit("start", "a=100 b=100 c=100");
  Commit("slow a", "a=110 b=100 c=100");
  Commit("break", "");
  Commit("mend", "a=110 b=150 c=100");
  Commit("swap", "a=110 b=150 d=100");
  Commit("speed d", "a=110 b=150 d=50");
  scratch_.Write("times", "not committed");
  const Json found = Found("HEAD~5..");
  EXPECT_THAT(Lines(found["steps"]),
              ElementsAre("mend (2): b time slower", "slow a (1): a time slower",
                          "speed d (1): d time faster"));
  EXPECT_THAT(Lines(found["breaks"]),
              ElementsAre("swap (1): c time removed", "swap (1): d time added"));
  EXPECT_EQ(found["steps"][1]["commit"], found["commits"][1]["id"]);
  EXPECT_NEAR(found["steps"][1]["low"].get<double>(), 1.1, 1e-6);
  EXPECT_EQ(found["commits"][2]["built"], false);
  const Json& a = found["series"][0]["values"];
  EXPECT_TRUE(a[0] == 1 && a[2].is_null() && std::abs(a[5].get<double>() - 1.1) < 1e-6) << a;
  EXPECT_EQ(found["series"][3]["base"], found["commits"][4]["id"]);
  EXPECT_EQ(Shell("git status --porcelain --ignored; cat times"), " M times\nnot committed");
  EXPECT_THAT(Run("HEAD~5..").out,
              testing::AllOf(HasSubstr("the first does not build"), HasSubstr("1 case went")));
  EXPECT_EQ(log_.Read("builds"), "break\n");
}

TEST_F(HistoryTest, LaterRunsDoOnlyTheNewWorkAndTheCacheStaysBounded) {
  for (int i = 0; i < 11; ++i) Commit(absl::StrCat(i), "a=100");
  Shell("git tag first HEAD~10");
  EXPECT_THAT(Found("first..HEAD")["steps"], IsEmpty());
  EXPECT_LE(std::distance(std::filesystem::directory_iterator(cache_ / "ladder/trees"), {}),
            kKeptTrees);
  Commit("new", "a=120");
  EXPECT_THAT(Lines(Found("first..HEAD")["steps"]), ElementsAre("new (1): a time slower"));
  EXPECT_EQ(log_.Read("builds"), "new\n10\n");
  EXPECT_THAT(Dump(Found("HEAD~..HEAD", "CXXFLAGS=-O1")["notes"]),
              HasSubstr("differs in: compilers."));
  EXPECT_EQ(log_.Read("builds"), "10\nnew\n");
}

TEST_F(HistoryTest, AWiderFilterMeasuresTheOtherCases) {
  Commit("start", "a=100 b=100");
  Commit("both", "a=120 b=110");
  EXPECT_EQ(Found("HEAD~.. --filter ^b")["steps"].size(), 1);
  EXPECT_EQ(Found("HEAD~..")["steps"].size(), 2);
  EXPECT_THAT(Run("HEAD~.. --filter ^z").err, HasSubstr("no case matches --filter"));
}

TEST_F(HistoryTest, AMergeIsOneCommitAndABadRangeSaysWhy) {
  Commit("start", "a=100");
  Shell("git tag start; git checkout -qb side");
  Commit("on the side", "a=200");
  Shell(
      "git checkout -q -; git merge -q --no-ff -m merge side; git branch line; git checkout -q "
      "--orphan other; git commit -qm other");
  EXPECT_THAT(Lines(Found("start..line")["steps"]), ElementsAre("merge (1): a time slower"));
  for (const auto& [range, cause] :
       std::map<std::string, std::string>{{"line", "FIRST..LAST"},
                                          {"start...line", "FIRST..LAST"},
                                          {"nowhere..line", "not a git ref"},
                                          {"line..start", "backwards"},
                                          {"line..line", "one commit"},
                                          {"side..line", "was merged"},
                                          {"other..line", "not an ancestor"}}) {
    const Finished run = Run(range);
    EXPECT_EQ(run.status.code, 2) << range;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST_F(HistoryTest, FailuresAreNotKeptWhileNothingBuilds) {
  scratch_.Write("build.sh", "test -n \"$TOOL\"\n" + scratch_.Read("build.sh"));
  Commit("start", "a=100");
  Commit("slow", "a=200");
  const Finished run = Run("HEAD~..");
  EXPECT_EQ(run.status.code, 3);
  EXPECT_THAT(run.err, HasSubstr("fewer than two of the commits"));
  EXPECT_EQ(Found("HEAD~..", "TOOL=there")["steps"].size(), 1);
}

TEST_F(HistoryTest, ABuildOrACaseThatFailedIsTriedAgain) {
  scratch_.Write("build.sh",
                 "grep -q 100 times || test -n \"$TOOL\"\n" +
                     absl::StrReplaceAll(scratch_.Read("build.sh"),
                                         {{"\"`cat times`\"", "\"`sed s/300/\\$DATA/ times`\""}}));
  Commit("start", "a=100");
  Commit("words", "a=100");
  Commit("slow", "a=200");
  Commit("slower", "a=300");
  EXPECT_THAT(Found("HEAD~3..")["steps"], IsEmpty());
  EXPECT_THAT(Lines(Found("HEAD~3..", "TOOL=there")["breaks"]),
              ElementsAre("slower (1): a time broken"));
  const Json mended = Found("HEAD~3..", "TOOL=there DATA=300");
  EXPECT_THAT(mended["breaks"], IsEmpty());
  EXPECT_EQ(mended["steps"].size(), 2);
}

TEST_F(HistoryTest, CommitsThatDifferOnlyInADataFileAreCompared) {
  scratch_.Write("build.sh", R"(c++ -O1 bench.cc -DTREE=\"$PWD\" -lbenchmark -lpthread -o bench)");
  scratch_.Write("bench.cc", R"(
    #include <benchmark/benchmark.h>
    #include <fstream>
    void Spin(benchmark::State& state) {
      int rounds = 0;
      std::ifstream(TREE "/times") >> rounds;
      for (auto _ : state) for (int i = 0; i < rounds; ++i) benchmark::DoNotOptimize(i);
    }
    BENCHMARK(Spin);
    BENCHMARK_MAIN();)");
  Commit("start", "400");
  Commit("data", "4000");
  EXPECT_THAT(Lines(Found("HEAD~.. --metric instructions")["steps"]),
              ElementsAre("data (1): Spin instructions more"));
}

TEST_F(HistoryTest, AFailedBuildHasTheCompilersFirstErrorAndAStopTheCommandThatGoesOn) {
  scratch_.Write("build.sh", "test -s times || echo \"$PWD/a.cc:3:1: error: no times\"\n" +
                                 scratch_.Read("build.sh"));
  Commit("one", "a=100");
  Commit("broken", "");
  Commit("two", "a=200");
  EXPECT_THAT(Found("HEAD~2..").at("commits").at(1).value("failure", ""),
              testing::EndsWith("exited with code 1, after a.cc:3:1: error: no times"));
  Commit("three", "a=300");
  const Finished stopped = Run("HEAD~3.. --budget=0.01s -- --key=hush");
  EXPECT_THAT(
      stopped.err,
      HasSubstr(
          "--build 'sh -e build.sh' --binary bench 'HEAD~3..' '--budget=0.01s' -- '--key=hush'"));
  EXPECT_THAT(
      out_.Read("history.html"),
      testing::AllOf(HasSubstr("fixtures history --out … --build …"), Not(HasSubstr("hush"))));
}

TEST_F(HistoryTest, NoCommandOrFlagIsPublished) {
  Commit("start", "a=100");
  Commit("break", "");
  Commit("slow", "a=200");
  const Finished run = Execute(
      "env", {"-C", scratch_.path(), "XDG_CACHE_HOME=" + cache_.path().string(),
              "CXXFLAGS=-O2 -DKEY=hush", kFixtures, "history", "HEAD~2..", "--out", out_.path(),
              "--build", "KEY=hush sh -e build.sh", "--binary", "bench", "--", "--key=hush"});
  EXPECT_TRUE(run.ok()) << run.err;
  EXPECT_THAT(run.out + run.err, Not(HasSubstr("hush")));
  EXPECT_EQ(Execute("grep", {"-rl", "hush", out_.path()}).out, "");
  EXPECT_THAT(out_.Read("history.json"), HasSubstr("CXXFLAGS=-O2 -DKEY=#"));
}

TEST_F(HistoryTest, ABuildThatOutlastsTheBudgetOrIsKilledIsNoGap) {
  scratch_.Write(
      "build.sh",
      "test ! -e half; if grep -q 300 times; then touch half; eval \"$AT_LAST\"; rm half; fi\n" +
          scratch_.Read("build.sh"));
  Commit("start", "a=100");
  Commit("slow", "a=200");
  Commit("slower", "a=300");
  Found("HEAD~2..HEAD~");
  const Json cut = Found("HEAD~2.. --budget 3s", "AT_LAST='sleep 600'");
  EXPECT_TRUE(cut["commits"][2]["built"].is_null());
  EXPECT_EQ(cut["unmeasured"].size(), 1);
  EXPECT_EQ(cut["steps"].size(), 1);
  EXPECT_THAT(out_.Read("history.html"), HasSubstr("Nothing is known of"));
  for (const std::string signal : {"TERM", "KILL"})
    EXPECT_NE(Run("HEAD~2..", "export AT_LAST=\"kill -" + signal + " $$; sleep 600\"; exec")
                  .status.signal,
              0);
  EXPECT_EQ(Found("HEAD~2..")["steps"].size(), 2);
  EXPECT_EQ(log_.Read("builds"), "slower\nslow\n");
}

TEST_F(HistoryTest, WhenTheStoreCannotGrowTheStepsAreStillPrinted) {
  for (int i = 1; i <= 4; ++i) Commit(absl::StrCat(i), absl::StrCat("a=", 100 * i));
  Found("HEAD~3..HEAD~2");
  const std::string store = Shell("printf %s '" + out_.path().string() + "'/*.jsonl");
  Shell("head -c 1000000 /dev/zero | tr '\\0' '\\n' >>'" + store + "'");
  const std::string limit =
      absl::StrCat("prlimit --fsize=", std::filesystem::file_size(store) + 20);
  const Json found = Found("HEAD~3..", limit);
  EXPECT_EQ(found["steps"].size(), 3);
  EXPECT_THAT(Dump(found["notes"]), HasSubstr("Not all that was measured could be kept"));
  EXPECT_THAT(Found("HEAD~3..")["notes"], IsEmpty());
  EXPECT_THAT(log_.Read("builds"), Not(HasSubstr("1")));
}

TEST_F(HistoryTest, SubjectsAndNamesStayText) {
  Commit("start", "<b>=100");
  Commit("</h3><script>x</script> [a](b) | @all \033[2J", "<b>=200");
  const Finished run = Run("HEAD~..");
  EXPECT_THAT(run.out, testing::AllOf(HasSubstr("<script>x"), Not(HasSubstr("\033"))));
  EXPECT_THAT(out_.Read("history.html"),
              testing::AllOf(HasSubstr("&lt;script&gt;x"), Not(HasSubstr("<script")),
                             Not(HasSubstr("<b>/manual"))));
  EXPECT_THAT(Run("HEAD~.. --markdown").out,
              testing::AllOf(HasSubstr("script"), Not(testing::ContainsRegex("<|\\[a]|@all"))));
}

TEST_F(HistoryTest, ASpeedUpHasItsFunctions) {
  scratch_.Write(
      "build.sh",
      R"sh(c++ -O1 "$PWD/bench.cc" -DCOMMIT=\"$(git rev-parse HEAD)\" -DCELLS=$(cat times) -lbenchmark -lpthread -o bench)sh");
  scratch_.Write("bench.cc", R"(
    #include <benchmark/benchmark.h>
    const char* volatile origin = __FILE__ " at " COMMIT;
    void Fill(benchmark::State& state) {
      for (auto _ : state) {
        for (int i = 0; i < CELLS; ++i) {
          int* cell = new int;
          benchmark::DoNotOptimize(cell);
          delete cell;
        }
      }
    }
    BENCHMARK(Fill);
    BENCHMARK_MAIN();)");
  Commit("start", "400");
  Commit("words", "400 ");
  Commit("fewer", "200");
  const Finished run = Run("HEAD~2.. --json --metric instructions");
  const Json found = ParseJson(run.out);
  EXPECT_THAT(Lines(found["steps"]),
              testing::UnorderedElementsAre("fewer (1): Fill instructions less",
                                            "fewer (1): Fill allocations less"));
  for (const Json& step : found["steps"]) EXPECT_THAT(Dump(step["functions"]), HasSubstr("free"));

  EXPECT_NEAR(found["series"][0]["values"][1], 1, 0.001);
}

TEST(CommitUrl, ComesFromTheOriginWithoutItsPassword) {
  for (const char* const origin :
       {"git@example.invalid:a/b.git", "https://name:secret@example.invalid/a/b",
        "ssh://git@example.invalid:22/a/b.git/"})
    EXPECT_EQ(CommitUrlOf(origin), "https://example.invalid/a/b/commit/");
  for (const char* const origin : {"", "/home/a/b", "../b", "file:///a/b", "javascript://a/b",
                                   "https://example.invalid/a)[x](y"})
    EXPECT_EQ(CommitUrlOf(origin), "") << origin;
}

}  // namespace
}  // namespace ladder::bench
