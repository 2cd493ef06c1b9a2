#include "bench/jobs/check/check.h"

#include <map>

#include <gmock/gmock.h>

#include "bench/harness/suite/suite.h"
#include "bench/jobs/check/check_cases.h"
#include "bench/jobs/selection.h"
#include "bench/process/child.h"
#include "bench/support/errors.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

class CheckTest : public testing::Test {
 protected:
  const ProblemInfo& Problem(const std::string& name) {
    return SelectProblem(suite_.Describe().catalogue, name);
  }

  Suite suite_{kFixtures};
  Progress progress_;
};

TEST_F(CheckTest, CatchesEachBrokenApproachAndNoOther) {
  std::map<std::string, Finding> found;
  for (const Finding& finding : CrossCheck(suite_, Problem("broken"), {}, progress_).findings) {
    ASSERT_EQ(finding.suspects.size(), 1);
    found[*finding.suspects.begin()] = finding;
  }
  EXPECT_THAT(found, ElementsAre(Key("crash"), Key("hang"), Key("hoarder"), Key("overflow"),
                                 Key("rare"), Key("runaway"), Key("stale"), Key("throw")));

  EXPECT_EQ(found["rare"].input, "2\n-7 -7\n");
  EXPECT_EQ(found["overflow"].size[0], 2);
  EXPECT_EQ(found["overflow"].reason, StopReason::kWrong);
  EXPECT_EQ(found["crash"].input, "5\n0 0 0 0 0\n");
  EXPECT_EQ(found["crash"].reason, StopReason::kCrash);
  EXPECT_EQ(found["throw"].size[0], 6);
  EXPECT_EQ(found["hang"].input, "1\n1\n");
  EXPECT_EQ(found["hang"].reason, StopReason::kTime);
  EXPECT_EQ(found["runaway"].reason, StopReason::kStack);
  EXPECT_EQ(found["stale"].after, "1\n0\n");
  EXPECT_THAT(found["stale"].summary, HasSubstr("keeps state between calls"));
  EXPECT_THAT(found["hoarder"].summary, HasSubstr("keeps heap between calls"));
}

TEST_F(CheckTest, ThreadsAndMappingsThatAreGivenBackKeepNoHeap) {
  const CheckReport report = CrossCheck(suite_, Problem("elsewhere"),
                                        {.random_inputs = 40, .large_inputs = false}, progress_);
  for (const Finding& finding : report.findings) {
    // That one needs a second CPU.
    if (AllowedCpus().size() > 1 || !finding.suspects.contains("unpinned"))
      ADD_FAILURE() << *finding.suspects.begin() << " " << finding.summary;
  }
  EXPECT_GT(report.tallies.front().solved, 40);
}

TEST_F(CheckTest, AFewLargeInputsReachWhatSmallOnesDoNot) {
  std::map<std::string, StopReason> found;
  for (const Finding& finding :
       CrossCheck(suite_, Problem("late"), {.random_inputs = 10, .call_seconds = 1}, progress_)
           .findings) {
    found[*finding.suspects.begin()] = finding.reason;
    EXPECT_GE(finding.size[0], 20'000);
  }
  EXPECT_THAT(found, ElementsAre(testing::Pair("crash", StopReason::kCrash),
                                 testing::Pair("negative", StopReason::kCrash),
                                 testing::Pair("wrong", StopReason::kWrong)));
}

TEST_F(CheckTest, WithNoMajorityBothAreSuspect) {
  const CheckReport report = CrossCheck(suite_, Problem("duel"), {}, progress_);
  ASSERT_EQ(report.findings.size(), 1);
  EXPECT_THAT(report.findings[0].suspects, ElementsAre("right", "wrong"));
  EXPECT_EQ(report.findings[0].input, "1\n0\n");
}

TEST_F(CheckTest, KnownAnswersSettleADuel) {
  const CheckReport report =
      CheckCases(suite_, Problem("duel"),
                 {{"line 1", "2\n5 6\n", "11"}, {"line 2", "1\n4\n", " 4\n"}}, {}, progress_);
  ASSERT_EQ(report.findings.size(), 1);
  EXPECT_THAT(report.findings[0].suspects, ElementsAre("wrong"));
  EXPECT_EQ(report.findings[0].place, "line 2");
}

TEST_F(CheckTest, CasesOutOfReachAreCountedAsSkipped) {
  std::string zeros = "20000\n";
  for (int i = 0; i < 20'000; ++i) zeros += "0 ";
  const CheckReport report = CheckCases(
      suite_, Problem("lone"), {{"line 1", zeros, "0"}, {"line 2", "1\n4\n", "4"}}, {}, progress_);
  EXPECT_THAT(report.findings, IsEmpty());
  EXPECT_THAT(report.tallies, ElementsAre(testing::FieldsAre("far", 2, 0, 0, 2, 20'000),
                                          testing::FieldsAre("near", 1, 1, 0, 1, 1)));
}

TEST_F(CheckTest, CasesThatTheBudgetLeavesOutAreCountedApart) {
  const CheckReport report = CheckCases(suite_, Problem("duel"), {{"line 1", "1\n4\n", "4"}},
                                        {.deadline = Deadline(0)}, progress_);
  EXPECT_THAT(report.tallies, ElementsAre(testing::FieldsAre("right", 0, 1, 1, 0, 0),
                                          testing::FieldsAre("wrong", 0, 1, 1, 0, 0)));
}

TEST_F(CheckTest, AnUnreadableCaseIsNamed) {
  EXPECT_THAT(
      [&] { CheckCases(suite_, Problem("lone"), {{"line 9", "1\nx\n", "0"}}, {}, progress_); },
      testing::ThrowsMessage<UsageError>(HasSubstr("line 9")));
}

}  // namespace

}  // namespace ladder::bench
