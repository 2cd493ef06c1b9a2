#include <array>
#include <string>
#include <utility>
#include <vector>

#include "tests/bench/gate/compare_test.h"

namespace ladder::bench {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(CompareTest, AnUnsureSavedCasePassesUnlessStrictAndOtherMachinesArePointedOut) {
  for (const std::string host : {"here", "there"}) {
    scratch_.Write(host, R"({"context": {"host_name": ")" + host +
                             R"("}, "benchmarks": [{"name": "a", "cpu_time": 5}]})");
  }
  const Finished run = Compare({"here", "there"});
  EXPECT_EQ(run.status.code, 0);
  EXPECT_THAT(run.out, AllOf(HasSubstr("different machines"), HasSubstr("\nPassed: 1 unsure"),
                             HasSubstr("could have been missed")));
  EXPECT_EQ(Compare({"here", "there", "--strict"}).status.code, 1);
}

TEST_F(CompareTest, ACommandThatNowAlwaysFailsIsBroken) {
  scratch_.Write("old",
                 R"({"results": [{"command": "a", "times": [0.8, 0.8], "exit_codes": [0, 0]}]})");
  scratch_.Write(
      "new", R"({"results": [{"command": "a", "times": [0.002, 0.002], "exit_codes": [1, 1]}]})");
  EXPECT_EQ(Compare({"old", "new"}).status.code, 1);
  EXPECT_EQ(Verdicts().at("a"), "broken");
}

TEST_F(CompareTest, ASavedTimeIsNotFasterAgainstItsOwnCpuTime) {
  const auto verdict_with = [&](const std::string& user) {
    scratch_.Write(
        "old",
        R"({"results": [{"command": "a", "user": 0.03, "system": 0, "times": [0.06, 0.06, 0.06]}]})");
    scratch_.Write("new", R"({"results": [{"command": "a", "user": )" + user +
                              R"(, "system": 0, "times": [0.04, 0.04, 0.04]}]})");
    Compare({"old", "new"});
    return Verdicts().at("a");
  };
  EXPECT_EQ(verdict_with("0.036"), "unsure");
  EXPECT_EQ(verdict_with("0.02"), "faster");
}

// From 1.9 on, the library no longer divides the wall time by the threads.
TEST_F(CompareTest, ThreadsGoByWallTimeUnderAnyTwoVersionsOfTheLibrary) {
  const auto saved = [&](const std::string& version, double wall) {
    const Json row = {
        {"name", "a/real_time/threads:4"}, {"threads", 4}, {"real_time", wall}, {"cpu_time", 10}};
    return scratch_.Write(
        version,
        Dump({{"context", {{"library_version", version}, {"library_build_type", "release"}}},
              {"benchmarks", {row, row}}}));
  };
  const auto ratio = [&](const std::string& before, const std::string& after) {
    Compare({before, after});
    return Row("a/real_time/threads:4").at("ratio");
  };
  EXPECT_EQ(ratio(saved("v1.9.1", 100), saved("v1.9.5", 800)), 8);
  EXPECT_EQ(ratio(saved("v1.8.4", 100), saved("v1.8.5", 800)), 8);
  EXPECT_EQ(ratio(saved("v1.8.5", 100), saved("v1.9.0", 400)), 1);
  EXPECT_EQ(ratio(saved("v1.10.0", 400), saved("v1.8.5", 800)), 8);
}

class SavedTest : public CompareTest {
 protected:
  using Rows = std::vector<Json>;

  static Rows Repeated(const std::string& name, double cpu, const Json& more = Json::object(),
                       int repetitions = 5) {
    Rows rows(repetitions,
              {{"name", name}, {"run_type", "iteration"}, {"cpu_time", cpu}, {"real_time", cpu}});
    for (Json& row : rows) row.update(more);
    return rows;
  }

  std::string OutcomeOf(const std::vector<Rows>& before, const std::vector<Rows>& after) const {
    for (const auto& [file, cases] : {std::pair("old", before), {"new", after}}) {
      Json rows = Json::array();
      for (const Rows& each : cases) {
        for (const Json& row : each) rows.push_back(row);
      }
      scratch_.Write(file, Dump({{"benchmarks", rows}}));
    }
    const int code = Compare({"old", "new"}).status.code;
    std::string outcome = Result().at("outcome");
    EXPECT_EQ(code, outcome == "passed" ? 0 : outcome == "failed" ? 1 : 3);
    return outcome;
  }

  Rows steady_ = Repeated("steady", 5);
  Json skipped_ = {{"skipped", true}, {"cpu_time", 0}, {"real_time", 0}};
};

TEST_F(SavedTest, OneRepetitionShowsALargeChange) {
  std::array<std::vector<Rows>, 2> sides;
  for (int i = 0; i < 200; ++i) {
    for (const int side : {0, 1})
      sides[side].push_back(
          Repeated("a" + std::to_string(i), side == 1 && i == 7 ? 145 : 100, Json::object(), 1));
  }
  EXPECT_EQ(OutcomeOf(sides[0], sides[1]), "failed");
  EXPECT_EQ(Verdicts().at("a7"), "slower");
}

TEST_F(SavedTest, WaitingCountsButABusyMachineIsNoVerdict) {
  const auto with_wall = [](double wall) { return Repeated("a", 10, {{"real_time", wall}}); };
  EXPECT_EQ(OutcomeOf({with_wall(1000)}, {with_wall(10'000)}), "failed");
  EXPECT_EQ(Row("a").at("clock"), "wall");
  EXPECT_EQ(OutcomeOf({with_wall(10)}, {with_wall(23)}), "inconclusive");
  EXPECT_EQ(OutcomeOf({with_wall(23)}, {with_wall(10)}), "passed");
  EXPECT_EQ(Row("a").at("clock"), "cpu");
}

TEST_F(SavedTest, CasesAreMatchedAcrossSettingsAndReadByOneClock) {
  EXPECT_EQ(OutcomeOf({Repeated("a/8", 10)}, {Repeated("a/8/min_time:2.000/repeats:5", 90)}),
            "failed");
  EXPECT_EQ(Verdicts().size(), 1);
  EXPECT_EQ(OutcomeOf({Repeated("a", 10, {{"real_time", 25}})},
                      {Repeated("a/real_time", 10, {{"real_time", 25}})}),
            "passed");
  OutcomeOf({steady_, Repeated("a/threads:2", 10)}, {steady_, Repeated("a/threads:4", 90)});
  EXPECT_EQ(Verdicts().at("a/threads:2"), "removed");
}

TEST_F(SavedTest, ASkippedRepetitionHidesNothing) {
  EXPECT_EQ(OutcomeOf({Repeated("a", 100)}, {Repeated("a", 500, skipped_, 1), Repeated("a", 500)}),
            "failed");
}

TEST_F(SavedTest, ANewErrorIsBroken) {
  const Rows error = Repeated("a", 0, {{"error_occurred", true}});
  EXPECT_EQ(OutcomeOf({steady_}, {steady_, error}), "failed");
  EXPECT_EQ(Verdicts().at("a"), "broken");
  EXPECT_EQ(OutcomeOf({steady_, error}, {steady_, error}), "passed");
}

TEST_F(SavedTest, ReportedMemoryIsCompared) {
  const auto with = [](int bytes) {
    return Repeated("a", 5, {{"max_bytes_used", bytes}, {"allocs_per_iter", 1.5}});
  };
  EXPECT_EQ(OutcomeOf({with(4096)}, {with(40'960'000)}), "failed");
  EXPECT_EQ(Verdicts().at("a heap"), "more");
  EXPECT_EQ(Row("a", "allocations").at("new"), 1.5);
}

TEST_F(SavedTest, OverATenthLostIsInconclusive) {
  std::vector<Rows> before(10);
  for (int i = 0; i < 10; ++i) before[i] = Repeated("a" + std::to_string(i), 5);
  std::vector<Rows> after = before;
  after[0] = Repeated("a0", 5, skipped_);
  EXPECT_EQ(OutcomeOf(before, after), "passed");
  after.pop_back();
  EXPECT_EQ(OutcomeOf(before, after), "inconclusive");
  EXPECT_EQ(Compare({"old", "new", "--strict"}).status.code, 1);
}

TEST_F(SavedTest, OneUnsettledSuspectIsInconclusive) {
  std::vector<Rows> before(20);
  for (int i = 0; i < 20; ++i) before[i] = Repeated("a" + std::to_string(i), 100);
  std::vector<Rows> after = before;
  after[0] = Repeated("a0", 105, Json::object(), 1);
  EXPECT_EQ(OutcomeOf(before, after), "passed");
  after[0] = Repeated("a0", 112, Json::object(), 1);
  EXPECT_EQ(OutcomeOf(before, after), "inconclusive");
  EXPECT_EQ(Compare({"old", "new", "--allow-inconclusive"}).status.code, 0);
  EXPECT_EQ(Result().at("outcome"), "inconclusive");
}

TEST_F(SavedTest, AggregatesOfOldVersionsAreNoCases) {
  const auto with_deviation = [](double deviation) {
    Rows rows(3, {{"name", "a/64"}, {"cpu_time", 100}});
    rows.push_back({{"name", "a/64_mean"}, {"cpu_time", 100}});
    rows.push_back({{"name", "a/64_stddev"}, {"cpu_time", deviation}});
    return rows;
  };
  EXPECT_EQ(OutcomeOf({with_deviation(0.2)}, {with_deviation(0.9)}), "passed");
  EXPECT_EQ(Verdicts().size(), 1);
}

}  // namespace

}  // namespace ladder::bench
