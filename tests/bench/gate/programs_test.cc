#include <map>
#include <string>
#include <vector>

#include "bench/process/child.h"
#include "tests/bench/gate/compare_test.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::Pair;
using testing::UnorderedElementsAre;

TEST_F(CompareTest, AnyGoogleBenchmarkProgram) {
  const std::string later = scratch_.LaterBuildOf(kAwkward);
  const Finished run = Compare({kAwkward, later, "--filter", "told|fails|crashes|banner"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  const std::map<std::string, std::string> expected = {
      {"told<int, a*> [x]+(y|z){2}?^$.\\/manual_time", "same"},
      {"told slower/manual_time", "slower"},
      {"told faster/iterations:3/manual_time", "faster"},
      {"told twin/manual_time", "same"},
      {"told twin/manual_time #2", "slower"},
      {"told aggregates/repeats:2/manual_time", "same"},
      {"told old/manual_time", "removed"},
      {"told new/manual_time", "added"},
      {"fails", "incomparable"},
      {"now fails", "broken"},
      {"now crashes", "broken"}};
  EXPECT_EQ(Verdicts(), expected);

  Compare({kAwkward, later, "--filter", "^timed", "--threshold", "90%", "--budget", "20s"});
  const auto timed = testing::AnyOf("same", "unsure");
  EXPECT_THAT(Verdicts(),
              UnorderedElementsAre(Pair("timed threads/threads:2", timed),
                                   Pair("timed_mean/8", timed), Pair("timed_mean/80", timed)));
}

class CountedTest : public CompareTest {
 protected:
  Finished CompareLater(const std::string& filter, std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {kCounted, later_, "--filter", filter});
    return Compare(flags);
  }

  Finished CompareWithoutValgrind(std::vector<std::string> arguments) const {
    Shell(
        "mkdir -p bin; for tool in env git grep ldd; do ln -sf \"$(command -v $tool)\" bin; done");
    arguments.insert(arguments.begin(), {"PATH=" + (scratch_ / "bin"), kFixtures, "compare",
                                         kCounted, later_, "--out", out_.path()});
    return Execute("env", arguments);
  }

  std::string later_ = scratch_.LaterBuildOf(kCounted);
};

TEST_F(CountedTest, InstructionsAreThoseOfOneTimedIteration) {
  const Finished run = CompareLater("^exact", {"--metric", "instructions"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  const std::map<std::string, std::string> expected = {
      {"exact/one percent instructions", "more"}, {"exact/one percent allocations", "same"},
      {"exact/allocates allocations", "more"},    {"exact/steady instructions", "same"},
      {"exact/pauses instructions", "same"},      {"exact/batches instructions", "same"}};
  EXPECT_THAT(Verdicts(), IsSupersetOf(expected));

  const Json more = Row("exact/one percent", "instructions");
  EXPECT_NEAR(more.at("ratio"), 1.01, 0.0003);
  EXPECT_EQ(more.at("basis"), "counts");
  ASSERT_EQ(more.at("functions").size(), 1);
  EXPECT_EQ(more["functions"][0].at("name"), "(anonymous namespace)::Spin(long)");
  EXPECT_EQ(Row("exact/steady", "instructions").at("ratio"), 1);
  // Each of these has a thousand rounds to an iteration.
  for (const char* name : {"exact/steady", "exact/pauses", "exact/batches"})
    EXPECT_NEAR(Row(name, "instructions").at("old").get<double>() / more.at("old").get<double>(), 1,
                0.02)
        << name;
  EXPECT_EQ(Row("exact/allocates", "allocations").at("old"), 2);
  EXPECT_EQ(Row("exact/allocates", "allocations").at("new"), 3);
  EXPECT_THAT(run.out, HasSubstr("Spin(long)"));
  EXPECT_THAT(out_.Read("compare.md"), HasSubstr("| Spin(long) |"));
}

TEST_F(CountedTest, WhatCannotBeCountedGoesByTimeAndSaysWhy) {
  const Finished run = CompareWithoutValgrind({"--filter", "many/17", "--metric", "instructions"});
  EXPECT_THAT(run.out, HasSubstr("valgrind is not installed"));
  EXPECT_EQ(Verdicts().at("many/17"), "slower");

  CompareLater("^threads", {"--metric", "instructions", "--budget", "2s"});
  EXPECT_THAT(Row("threads/threads:2").at("detail"), HasSubstr("several threads"));
}

TEST_F(CountedTest, WorkThatValgrindDoesNotSeeGoesByTime) {
  EXPECT_EQ(CompareLater("^unseen", {"--metric", "instructions"}).status.code, 1);
  for (const char* name : {"unseen/dispatches", "unseen/forks"}) {
    EXPECT_EQ(Row(name).at("verdict"), "slower") << name;
    EXPECT_THAT(Row(name).at("detail"), HasSubstr("not counted")) << name;
  }
}

TEST_F(CountedTest, ALogThatTheProgramAppendsToSurvivesCounting) {
  scratch_.Write("log", "earlier\n");
  scratch_.Write("wrap.sh", "#!/bin/sh\nexec '" + kCounted.string() + "' \"$@\" 2>>log\n");
  Shell("chmod +x wrap.sh; cp wrap.sh other.sh");
  const Finished run = Compare({"wrap.sh", "other.sh", "--filter", "^exact/steady", "--metric",
                                "instructions", "--threshold", "50%"});
  EXPECT_THAT(run.out, HasSubstr("Instructions cannot be counted"));
  EXPECT_THAT(Shell("head -1 log"), "earlier\n");
}

TEST_F(CountedTest, AFirstCallIsNotTheSteadyState) {
  CompareWithoutValgrind({"--filter", "^warms", "--threshold", "50%"});
  EXPECT_EQ(Verdicts().at("warms/once"), "slower");
  EXPECT_EQ(Verdicts().at("warms/each run"), "slower");
  EXPECT_EQ(Verdicts().at("warms/flushes"), "slower");
}

TEST_F(CountedTest, AProgramThatStartsThreadsIsNotPinned) {
  if (AllowedCpus().size() == 1) GTEST_SKIP() << "there is only one CPU";
  CompareWithoutValgrind({"--filter", "^pools"});
  EXPECT_EQ(Verdicts().at("pools"), "slower");
}

TEST_F(CountedTest, WaitingAndOtherThreadsCount) {
  const Finished run = CompareWithoutValgrind({"--filter", "^waits"});
  for (const char* name :
       {"waits/sleeps", "waits/hands over", "waits/argument/threads:4/real_time"}) {
    EXPECT_EQ(Row(name).at("verdict"), "slower") << name;
    EXPECT_EQ(Row(name).at("clock"), "wall") << name;
  }
  EXPECT_THAT(run.out, HasSubstr("by wall time"));
}

TEST_F(CountedTest, WaitingForACpuIsNotTheCasesOwn) {
  const int cpu = AllowedCpus().back();
  const Program spin = {.argv = {"sh", "-c", "while :; do :; done"}, .pinned_cpu = cpu};
  const Child one(spin, {});
  const Child other(spin, {});
  CompareWithoutValgrind({"--filter", "^long loop", "--pin", std::to_string(cpu)});
  EXPECT_EQ(Row("long loop").at("verdict"), "slower");
  EXPECT_EQ(Row("long loop").at("clock"), "cpu");
}

TEST_F(CountedTest, ALongWaitIsSlowerAndNotBroken) {
  CompareWithoutValgrind({"--filter", "^dozes"});
  EXPECT_EQ(Row("dozes").at("verdict"), "slower");
}

TEST_F(CountedTest, ALongerStrideWithTheSameInstructionsIsSlower) {
  CompareLater("^strides");
  const Json row = Row("strides");
  EXPECT_EQ(row.at("verdict"), "slower");
  EXPECT_EQ(row.at("counted"), "L2 misses");
  EXPECT_THAT(row.at("functions").at(0).at("name"), HasSubstr("Strides("));
}

TEST_F(CountedTest, OneSlowerCaseAmongManyIsFoundAndExplained) {
  CompareLater("^many", {"--threshold", "50%"});
  std::map<std::string, int> counts;
  for (const auto& [name, verdict] : Verdicts()) ++counts[verdict];
  EXPECT_THAT(counts, UnorderedElementsAre(Pair("slower", 1), Pair("same", 39)));
  EXPECT_EQ(Row("many/3").at("basis"), "counts");
  EXPECT_EQ(Row("many/17").at("basis"), "time");
  EXPECT_THAT(Row("many/17").at("functions").at(0).at("name"), HasSubstr("Spin("));
  EXPECT_EQ(Result().at("outcome"), "failed");
}

TEST_F(CountedTest, AnyNameIsCompared) {
  const Finished run = CompareLater("^odd");
  const std::map<std::string, std::string> expected = {{"odd\ntwo lines/manual_time", "slower"},
                                                       {"odd\n\nthree lines/manual_time", "slower"},
                                                       {"odd \x1b[31mred/manual_time", "slower"},
                                                       {"odd \uFFFD/manual_time", "slower"}};
  EXPECT_EQ(Verdicts(), expected);
  EXPECT_THAT(run.out, Not(HasSubstr("\x1b")));
}

TEST_F(CountedTest, ACrashQuotesItsCauseAndANewErrorIsBroken) {
  EXPECT_EQ(CompareLater("^aborts|^added").status.code, 1);
  EXPECT_EQ(Row("aborts").at("detail"), "new: was killed by SIGABRT: the index is corrupt");
  EXPECT_EQ(Row("added").at("verdict"), "broken");
  const Scratch other;
  Compare({kAwkward, other.LaterBuildOf(kAwkward), "--filter", "now crashes"});
  EXPECT_EQ(Row("now crashes").at("detail"), "new: was killed by SIGABRT");
}

TEST_F(CountedTest, ArgumentsReachAProgramThatGroupsItsDigits) {
  const Finished run = Compare({kCounted, kCounted, "--filter", "asked for", "--threshold", "90%",
                                "--", "--grouped digits"});
  EXPECT_EQ(run.status.code, 0) << run.err;
  EXPECT_GT(Row("asked for").at("old"), 0);
  EXPECT_EQ(Compare({kFixtures, kFixtures, "--", "100"}).status.code, 2);
  EXPECT_EQ(
      Compare({"--filter", "many/1$", "--threshold", "90%", "--", kCounted, kCounted}).status.code,
      0);
}

TEST_F(CountedTest, AProgramThatIsNoBenchmarkIsRefused) {
  for (const char* program : {"/bin/true", "/bin/echo", "/bin/false"}) {
    const Finished run = Compare({kCounted, program});
    EXPECT_EQ(run.status.code, 3);
    EXPECT_THAT(run.err, HasSubstr(program + std::string(" does not list its cases")));
  }
}

}  // namespace

}  // namespace ladder::bench
