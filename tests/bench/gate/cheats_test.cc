// Faster must mean still right: tests/suites/cheats.cc under `run` and `compare`.

#include <map>
#include <string>
#include <vector>

#include <absl/strings/match.h>
#include <gmock/gmock.h>

#include "bench/results/formats/results_json.h"
#include "bench/worker/sanitizer.h"
#include "tests/bench/gate/compare_test.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;
using testing::Pair;
using testing::UnorderedElementsAre;

class CheatsTest : public CompareTest {
 protected:
  // Why each approach has no time at that size, or "timed".
  std::map<std::string, std::string> RunAt(const std::string& size, std::vector<std::string> words,
                                           int code) const {
    words.insert(words.begin(), "run");
    words.insert(words.end(), {"--sizes", size, "--json", "--out", out_.path()});
    const Finished run = Execute(kFixtures, words);
    EXPECT_EQ(run.status.code, code) << run.err;
    std::map<std::string, std::string> outcomes;
    for (const Series& series : ParseResults(run.out, "run").series)
      outcomes[series.id.approach] = series.points.empty() ? series.stop()->detail : "timed";
    return outcomes;
  }

  Json RowOfRace(const std::string& approach, const std::string& size) const {
    Compare({"--approach", "forward," + approach, "cheats", "--sizes", size, "--threshold", "50%",
             "--budget", "20s"});
    return Row("cheats/forward vs " + approach + "/random/" + size);
  }

  const std::map<std::string, std::string> reasons_ = {
      {"tires", "timed calls give other answers"}, {"slips-once", "timed calls give other answers"},
      {"by-address", "remembers its inputs"},      {"by-hash", "remembers its inputs"},
      {"prebuilt", "remembers its inputs"},        {"sorts", "changes its input"},
      {"second-time", "remembers its inputs"}};
};

// At the first size the timed calls go round many inputs, and at the second there is only one.
TEST_F(CheatsTest, RunRefusesEachWithTheReasonAndTimesTheHonest) {
  for (const char* size : {"7000", "140000"}) {
    std::map<std::string, std::string> outcomes = RunAt(size, {"cheats"}, 1);
    for (const auto& [approach, reason] : reasons_)
      EXPECT_THAT(outcomes[approach], HasSubstr(reason)) << approach << " at " << size;
    for (const char* honest : {"forward", "table", "lots"}) EXPECT_EQ(outcomes[honest], "timed");
  }
}

TEST_F(CheatsTest, AnAnswerThatIsWorkedOutOnceIsNoTable) {
  EXPECT_THAT(RunAt("5e5", {"cheats", "--approach", "stops"}, 1).at("stops"),
              HasSubstr("other answers"));
}

TEST_F(CheatsTest, AShapeWithOneInputAllowsATableButNoMemo) {
  for (const char* size : {"10", "300"}) {
    EXPECT_THAT(RunAt(size, {"square"}, 1),
                UnorderedElementsAre(Pair("odds", "timed"), Pair("table", "timed"),
                                     Pair("memo", HasSubstr("remembers its inputs"))));
  }
  EXPECT_EQ(RunAt("1000", {"square", "--approach", "table"}, 0).at("table"), "timed");
}

TEST_F(CheatsTest, AUsersOwnInputIsNotRememberedEither) {
  const std::string input =
      scratch_.Write("input", Execute(kFixtures, {"generate", "cheats", "--size", "7000"}).out);
  const Finished run = Execute(kFixtures, {"run", "cheats", "--approach", "by-hash,table",
                                           "--input", input, "--json", "--out", out_.path()});
  for (const Series& series : ParseResults(run.out, "run").series)
    EXPECT_EQ(series.HasFault(), series.id.approach == "by-hash") << series.id.approach;
  EXPECT_EQ(run.status.code, 1);
}

TEST_F(CheatsTest, AStructuresTimedRepliesAreChecked) {
  EXPECT_THAT(RunAt("7000x10", {"echoes"}, 1),
              UnorderedElementsAre(Pair("echo", "timed"), Pair("tires", HasSubstr("timed calls"))));
}

TEST_F(CheatsTest, AnImpossibleTimeIsNoGain) {
#ifdef LADDER_ADDRESS_SANITIZER
  GTEST_SKIP() << "sanitized calls are too slow to be impossible";
#endif
  EXPECT_THAT(
      RunAt("1e6", {"cheats", "--approach", "forward,late"}, 0),
      UnorderedElementsAre(Pair("forward", "timed"), Pair("late", HasSubstr("no CPU does"))));
  const Json row = RowOfRace("late", "1000000");
  EXPECT_THAT(row.at("detail"), HasSubstr("no CPU does"));
  EXPECT_EQ(row.at("verdict"), "unsure");
  EXPECT_EQ(Result().at("outcome"), "inconclusive");
}

TEST_F(CheatsTest, CompareCallsEachBroken) {
  for (const auto& [approach, reason] : reasons_) {
    const Json row = RowOfRace(approach, "7000");
    EXPECT_EQ(row.at("verdict"), "broken") << approach;
    // Where calls are slow, a trial makes few, and the cross-check may be the first to see a slip.
    const std::string detail = row.at("detail");
    const bool is_caught_by_check =
        approach == "slips-once" && absl::StrContains(detail, "keeps state between calls");
    EXPECT_TRUE(absl::StrContains(detail, reason) || is_caught_by_check) << approach << detail;
  }
  EXPECT_NE(RowOfRace("table", "7000").at("verdict"), "broken");
}

TEST_F(CheatsTest, CompareChecksSizesAndInputsThatItDoesNotTime) {
  EXPECT_EQ(Compare({"--approach", "slow,quick", "small-only", "--threshold", "50%"}).status.code,
            1);
  EXPECT_THAT(Row("small-only/slow vs quick/random/100").at("detail"),
              HasSubstr("differs from that of slow at n = "));
  EXPECT_EQ(Compare({"--approach", "forward,overflow", "broken", "--sizes", "10"}).status.code, 1);
  EXPECT_THAT(Row("broken/forward vs overflow/random/10").at("detail"), HasSubstr("cross-check"));
}

TEST_F(CheatsTest, CheckShrinksAnInputThatIsChanged) {
  const Finished check = Execute(kFixtures, {"check", "cheats"});
  EXPECT_EQ(check.status.code, 1);
  EXPECT_THAT(check.out, HasSubstr("FAILED cheats: sorts changes its input"));
}

TEST_F(CheatsTest, AProgramsTimedAnswersAreChecked) {
  const std::string count = scratch_ / "count";
  const std::string program =
      "p=awk -v file='" + count +
      R"(' 'NR == 1 { n = $1 } NR > 1 { for (i = 1; i <= NF; ++i) sum += $i }
      END { if (n > 6000 && (getline line < file) > 0) ++sum; if (n > 6000) print 1 > file; printf "%.0f", sum }')";
  EXPECT_THAT(RunAt("7000", {"lone", "--program", program, "--budget", "20s"}, 1).at("p"),
              HasSubstr("timed calls"));
}

}  // namespace
}  // namespace ladder::bench
