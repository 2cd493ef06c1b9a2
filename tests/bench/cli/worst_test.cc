#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/json.h"
#include "bench/support/files.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using ::testing::HasSubstr;

class WorstTest : public testing::Test {
 protected:
  Finished Run(const std::string& problem, const std::string& approach,
               std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"worst", problem, "--approach", approach, "--out", out_.path()});
    for (const auto& [flag, value] : {std::pair("--tries", "1500"), {"--max-work", "2e6"}}) {
      if (std::ranges::count(flags, flag) == 0) flags.insert(flags.end(), {flag, value});
    }
    return Execute(kFixtures, flags);
  }

  Json Search(const std::string& problem, const std::string& approach, int code,
              std::vector<std::string> flags = {}) {
    flags.emplace_back("--json");
    const Finished run = Run(problem, approach, flags);
    EXPECT_EQ(run.status.code, code) << run.out << run.err;
    return ParseJson(run.out);
  }

  Scratch out_;
};

TEST_F(WorstTest, BreaksAClaimThatVerifyPassesWithInputsThatRunTakes) {
  const Json found = Search("sorting", "median-of-three", 1);
  EXPECT_EQ(found["name"], "sorting/median-of-three");
  EXPECT_EQ(found["metric"], "work");
  EXPECT_EQ(found["class"], "n^2");
  EXPECT_NE(found["usual_class"], "n^2");
  EXPECT_EQ(found["claimed"], "<= n log n");
  EXPECT_EQ(found["holds"], false);

  const Json& input = found["inputs"].back();
  const Finished run = Execute(
      kFixtures, {"run", "sorting", "--approach", "median-of-three", "--input", input["file"],
                  "--repetitions", "1", "--time-limit", "20s", "--out", out_ / "run", "--json"});
  const Json measured = ParseJson(run.out).at("benchmarks").at(0);
  EXPECT_EQ(measured["work"], input["value"]);
  EXPECT_THAT(measured["name"].get<std::string>(), testing::EndsWith("/" + Dump(input["size"])));
}

TEST_F(WorstTest, FindingNothingIsNoProof) {
  const Finished run = Run("sorting", "library");
  EXPECT_EQ(run.status.code, 0);
  EXPECT_THAT(run.out, HasSubstr("none found in this budget"));
  EXPECT_THAT(run.out, testing::Not(HasSubstr("n^2")));
}

TEST_F(WorstTest, AWorseClassThatIsClaimedFailsNothing) {
  const Json found = Search("sorting", "honest", 0);
  EXPECT_EQ(found["class"], "n^2");
  EXPECT_EQ(found["holds"], true);
}

TEST_F(WorstTest, APathForSmallInputsBreaksNoClaim) {
  const Json found =
      Search("sorting", "quick-when-small", 0, {"--max-work", "2e7", "--tries", "4000"});
  EXPECT_NE(found["holds"], false);
}

TEST_F(WorstTest, SearchesForStackAndHeap) {
  const Json stack = Search("sorting", "median-of-three", 1, {"--metric", "stack"});
  EXPECT_EQ(stack["class"], "n");
  EXPECT_EQ(stack["claimed"], "<= log n");
  // Each level of the recursion keeps its copy.
  EXPECT_EQ(Search("sorting", "median-of-three", 1, {"--metric", "heap"})["class"], "n^2");
}

TEST_F(WorstTest, RepeatsASearchThatTheClockCutOff) {
  const auto search = [&](const std::vector<std::string>& flags) {
    Json found = Search("sorting", "library", 0, flags);
    for (Json& input : found["inputs"]) input["text"] = Contents(input["file"].get<std::string>());
    return found;
  };
  const Json first = search({"--seed", "5", "--budget", "2s", "--tries", "1e9"});
  EXPECT_EQ(search({"--seed", "5", "--tries", Dump(first["tries"])}), first);
  EXPECT_NE(search({"--seed", "6", "--tries", Dump(first["tries"])})["inputs"], first["inputs"]);
}

TEST_F(WorstTest, KeepsToWhatIsValidAndNotDeclined) {
  const Json found = Search("permutation", "choosy", 1);
  EXPECT_EQ(found["findings"], Json::array());
  EXPECT_EQ(found["class"], "n^2");
}

TEST_F(WorstTest, SearchesListsOfStringsAndLoneNumbers) {
  EXPECT_EQ(Search("sorting-words", "median-of-three", 1)["class"], "n^2");
  EXPECT_EQ(Search("prime", "divides", 1, {"--tries", "10000"})["class"], "sqrt n");
}

TEST_F(WorstTest, ATypeOfItsOwnNeedsAMutation) {
  const Finished sealed = Run("sealed", "runs");
  EXPECT_EQ(sealed.status.code, 3);
  EXPECT_THAT(sealed.err, HasSubstr(".mutate"));
  EXPECT_EQ(Search("mutable", "runs", 1, {"--tries", "4000"})["class"], "n^2");
}

TEST_F(WorstTest, AFaultIsAFindingWithItsInput) {
  for (const auto& [approach, reason] : {std::pair("crashes", "crash"),
                                         {"hangs", "time"},
                                         {"wrong", "wrong"},
                                         {"wrong-and-modest", "wrong"}}) {
    const Json findings = Search("fragile", approach, 1, {"--tries", "4000"})["findings"];
    ASSERT_EQ(findings.size(), 1) << approach;
    EXPECT_EQ(findings[0]["suspects"], Json::array({approach}));
    EXPECT_EQ(findings[0]["reason"], reason);
    // It is met at 32, and shrunk for as long as there is time.
    const int size = findings[0]["size"];
    EXPECT_THAT(size, testing::AllOf(testing::Ge(24), testing::Lt(32)));
    EXPECT_THAT(Contents(findings[0]["file"].get<std::string>()),
                testing::StartsWith(std::to_string(size) + "\n"));
  }
}

TEST_F(WorstTest, TheFaultsOfOthersAreNotItsOwn) {
  EXPECT_EQ(Search("fragile", "forward", 0)["findings"], Json::array());
}

TEST_F(WorstTest, GoesOnAfterAFaultOnValuesThatNoShapeMakes) {
  const Json found = Search("fragile", "trusting", 1);
  EXPECT_EQ(found["findings"].size(), 1);
  EXPECT_THAT(Dump(found["notes"]), HasSubstr(".valid"));
  EXPECT_EQ(found["class"], "n^2");
}

TEST_F(WorstTest, AnInputPastTheLimitIsNotPassedOver) {
  for (const auto& [approach, metric] : {std::pair("cliff", "work"), {"greedy", "heap"}}) {
    const Json found = Search("fragile", approach, 0, {"--metric", metric, "--tries", "12000"});
    EXPECT_EQ(found["holds"], Json()) << approach;
    EXPECT_GT(found["outlier"]["size"], 2000) << approach;
    EXPECT_EQ(found["findings"], Json::array()) << approach;
  }
}

TEST_F(WorstTest, ClimbsPastSmallSizesThatAreDeclined) {
  EXPECT_EQ(Search("fragile", "long-only", 1)["class"], "n^2");
}

TEST_F(WorstTest, TooFewTriesDecideNothing) {
  const Json found = Search("sorting", "median-of-three", 0, {"--tries", "1"});
  EXPECT_EQ(found["class"], Json());
  EXPECT_EQ(found["holds"], Json());
}

TEST_F(WorstTest, SaysWhatItCannotDo) {
  EXPECT_THAT(Run("sorting", "prebuilt").err, HasSubstr("cannot be counted"));
  EXPECT_THAT(Run("sorting", "library", {"--metric", "time"}).err,
              HasSubstr("work, heap or stack"));
  EXPECT_EQ(Run("sorting", "library", {"--shape", "sorted"}).status.code, 2);
  EXPECT_THAT(Execute(kFixtures, {"worst", "sorting"}).err, HasSubstr("median-of-three"));
}

}  // namespace
}  // namespace ladder::bench
