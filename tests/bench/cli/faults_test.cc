// Nothing is lost, and nothing is left behind, however a command ends.

#include <filesystem>
#include <optional>
#include <string>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/process/run_program.h"
#include "bench/results/formats/journal.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/results.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

class FaultsTest : public testing::Test {
 protected:
  // In the script, $0 is the suite. All that it starts holds descriptor 9, and so a lock.
  Finished Script(const std::string& script) const {
    return Execute("env", {"-C", scratch_.path(), "bash", "-c", "exec 9>alive; flock 9\n" + script,
                           kFixtures});
  }

  // Starts a run that measures three cases and then hangs, and does `then` while it does.
  Finished DuringARun(const std::string& then) const {
    return Script(
        R"("$0" run late --approach hang --sizes 10,20,30,20000 --repetitions 1 --time-limit 100s &
        until [ $(cat out/*.jsonl 2>/dev/null | wc -l) = 4 ]; do kill -0 $! || exit 99; sleep 0.02; done
        )" +
        then);
  }

  bool AllHaveEnded() const {
    return Execute("flock", {"--wait", "60", scratch_ / "alive", "true"}).ok();
  }

  Scratch scratch_;
};

TEST_F(FaultsTest, AnInterruptedRunReportsWhatWasFinished) {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::filesystem::remove_all(scratch_ / "out");
    EXPECT_EQ(DuringARun(absl::StrCat("kill -", signal, " $!; wait $!")).status.code, 128 + signal);
    EXPECT_EQ(LoadResults(scratch_ / "out/results.json").CountPoints(), 3);
    EXPECT_THAT(scratch_.Read("out/index.html"), testing::HasSubstr("hang"));
    EXPECT_TRUE(AllHaveEnded());
  }
}

TEST_F(FaultsTest, AKilledRunIsResumedWithItsFlagsAndItsCases) {
  DuringARun("kill -KILL $!; wait $!; printf '{\"name\": \"cut sho' >>out/unfinished.jsonl");
  EXPECT_TRUE(AllHaveEnded());
  const Results before = Journal::Load(scratch_ / "out").value().results;
  EXPECT_THAT(Script(R"("$0" run --resume --seed 2)").err, testing::HasSubstr("has seed 1"));

  const Finished resumed = Script(R"("$0" run --resume --sizes 10,20,30,40)");
  ASSERT_TRUE(resumed.ok()) << resumed.err;
  Results after = LoadResults(scratch_ / "out/results.json");
  ASSERT_EQ(after.CountPoints(), 4);
  for (std::size_t i = 0; i < 3; ++i) {
    // Further rounds can only find a quieter moment.
    const Point& earlier = before.series.at(0).points.at(i);
    EXPECT_EQ(after.series[0].points[i].iterations, earlier.iterations);
    EXPECT_LE(after.series[0].points[i].time(), 1.0001 * earlier.time());
  }
  EXPECT_EQ(Journal::Load(scratch_ / "out"), std::nullopt);
}

TEST_F(FaultsTest, ASignalThatComesTwiceStillLeavesTheReport) {
  DuringARun("for i in $(seq 50); do kill $! 2>/dev/null; done; wait $!");
  EXPECT_EQ(LoadResults(scratch_ / "out/results.json").CountPoints(), 3);
}

TEST_F(FaultsTest, APlainRunSetsAnUnfinishedOneAside) {
  DuringARun("kill -KILL $!; wait $!");
  EXPECT_THAT(Script(R"("$0" run lone --sizes 5)").err,
              testing::HasSubstr("`run --resume --out out/unfinished-1`"));
  EXPECT_TRUE(Script(R"("$0" run --resume --out out/unfinished-1 --sizes 10,20,30)").ok());
  EXPECT_EQ(LoadResults(scratch_ / "out/unfinished-1/results.json").CountPoints(), 3);
}

TEST_F(FaultsTest, ARunOfCommandsIsResumedThoughItsFolderHoldsNone) {
  const Finished run = Script(R"(export XDG_CACHE_HOME=$PWD/cache; touch hang
      "$0" run --generator 'KEY=hush seq {size}' --program 'p=[ $(wc -l) -lt 500 -o ! -e hang ] || sleep 100; echo 1' \
        --sizes 10,500 --repetitions 1 --time-limit 100s &
      until [ -e out/unfinished.jsonl -a -e cache/ladder/runs/* ]; do kill -0 $! || exit 99; sleep 0.02; done 2>/dev/null
      kill -KILL $!; wait $!; rm hang; grep -r hush out && exit 98
      XDG_CACHE_HOME=$PWD/other "$0" run --resume && exit 97
      "$0" run --resume)");
  EXPECT_TRUE(run.ok()) << run.status.code << run.err;
  EXPECT_EQ(LoadResults(scratch_ / "out/results.json").CountPoints(), 2);
}

TEST_F(FaultsTest, AProgramThatHangsAsItListsItsCasesEndsWithTheBudget) {
  scratch_.Write("hangs", "#!/bin/sh\nsleep 1000\n");
  for (const std::string command : {"run ./hangs", "compare ./hangs ./hangs"}) {
    const Finished run = Script("chmod +x hangs; \"$0\" " + command + " --budget 1s");
    EXPECT_EQ(run.status.code, 3);
    EXPECT_THAT(run.err, testing::HasSubstr("the budget ended while waiting for"));
  }
  EXPECT_TRUE(AllHaveEnded());
}

TEST_F(FaultsTest, ABenchmarkBehindAScriptEndsWhenLadderIsKilled) {
  scratch_.Write("wrap.sh", "#!/bin/sh\nsleep 1000 &\ntouch started; wait\n");
  Script(R"(chmod +x wrap.sh; "$0" run ./wrap.sh &
      until [ -e started ]; do kill -0 $! || exit 99; sleep 0.02; done; kill -KILL $!; wait $!)");
  EXPECT_TRUE(AllHaveEnded());
}

TEST_F(FaultsTest, AFinishedRunIsLeftAsItIs) {
  const Finished run = Script(R"("$0" run lone --sizes 5 >first; cp -r out earlier
      "$0" run --resume >again && diff -r earlier out && diff first again)");
  EXPECT_TRUE(run.ok()) << run.out;
  EXPECT_THAT(run.err, testing::HasSubstr("is finished"));
}

// The copy differs in one constant of the problem, which is in no approach's file.
TEST_F(FaultsTest, ARunIsNotResumedByAChangedBuild) {
  DuringARun("kill -KILL $!; wait $!");
  const Finished run = Script(R"(cp -r out earlier; cp "$0" "$0-probe" .
      LC_ALL=C sed -i -z 's/^3\n1 2 3\n$/3\n1 2 4\n/' fixtures; cmp -s "$0" fixtures && exit 99
      ./fixtures run --resume --sizes 10,20,30; code=$?; diff -r earlier out && exit $code)");
  EXPECT_EQ(run.status.code, 2);
  EXPECT_THAT(run.err, testing::HasSubstr("was changed"));
}

TEST_F(FaultsTest, ACrashIsTriedAgainOnResumingAndStandsUntilThen) {
  DuringARun(R"(kill -KILL $!; wait $!
      echo '{"name": "late/hang/random/30", "reason": "crash"}' >>out/unfinished.jsonl)");
  ASSERT_EQ(Journal::Load(scratch_ / "out").value().results.CountFaults(), 1);
  EXPECT_EQ(Script(R"(cp -r out short; "$0" run --resume --sizes 10,20 --out short)").status.code,
            1);
  EXPECT_TRUE(Script(R"("$0" run --resume --sizes 10,20,30)").ok());
  EXPECT_EQ(LoadResults(scratch_ / "out/results.json").CountPoints(), 3);
}

TEST_F(FaultsTest, AReportStaysOutOfAnotherRunsFolder) {
  const Finished run = Script(R"("$0" run lone --sizes 5; "$0" run lone --sizes 7 --out other
      "$0" report out/results.json && cp -r out earlier || exit 99
      "$0" report other/results.json --format png && exit 98
      "$0" report other/results.json; code=$?; diff -r earlier out && exit $code)");
  EXPECT_EQ(run.status.code, 2);
  EXPECT_THAT(run.err, testing::HasSubstr("holds the results of another run"));
}

TEST_F(FaultsTest, AProgramsChildrenEndWhenLadderIsKilled) {
  EXPECT_EQ(Script(R"("$0" check lone --program 'p=setsid sleep 1000 & touch started; wait' &
      until [ -e started ]; do kill -0 $! || exit 99; sleep 0.02; done; kill -KILL $!; wait $!)")
                .status.code,
            128 + SIGKILL);
  EXPECT_TRUE(AllHaveEnded());
}

TEST_F(FaultsTest, TwoRunsIntoOneFolderDoNotMix) {
  const Finished second =
      DuringARun(R"("$0" run lone --sizes 5; code=$?; kill $!; wait $!; exit $code)");
  EXPECT_EQ(second.status.code, 2);
  EXPECT_THAT(second.err, testing::HasSubstr("another run is writing to out"));

  scratch_.Write("out/mine.svg", "");
  EXPECT_TRUE(std::filesystem::exists(scratch_ / "out/late.random.svg"));
  EXPECT_TRUE(Script(R"("$0" run lone --sizes 5)").ok());
  EXPECT_FALSE(std::filesystem::exists(scratch_ / "out/late.random.svg"));
  EXPECT_TRUE(std::filesystem::exists(scratch_ / "out/mine.svg"));
}

// A limit on the size of files stands in for a full disk: the CSV fits, and the page does not.
TEST_F(FaultsTest, AFullDiskLeavesEveryEarlierFile) {
  const Finished run = Script(R"("$0" run lone --sizes 5 >/dev/null; cp -r out earlier
      (ulimit -f 12; "$0" run lone --sizes 7); echo "exit $?"; diff -r -x unfinished.jsonl earlier out)");
  EXPECT_TRUE(run.ok()) << run.out;
  EXPECT_THAT(run.out, testing::HasSubstr("exit 3"));
  EXPECT_THAT(run.err, testing::HasSubstr("cannot write out/"));
}

TEST_F(FaultsTest, AClosedPipeEndsQuietly) {
  const Finished run = Script(R"(trap '' PIPE; "$0" generate lone --size 1e6 | head -c 3)");
  EXPECT_EQ(run.out, "100");
  EXPECT_EQ(run.err, "");
}

TEST_F(FaultsTest, AFilePastItsLimitIsRefusedUnread) {
  const Finished run =
      Script(R"(truncate -s 257M big; "$0" solve lone big; truncate -s 65M big; "$0" fit big)");
  EXPECT_EQ(run.status.code, 2);
  EXPECT_THAT(run.err, testing::ContainsRegex("limit of 256 MiB.*limit of 64.0 MiB"));
}

}  // namespace
}  // namespace ladder::bench
