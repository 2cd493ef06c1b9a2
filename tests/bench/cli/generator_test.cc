// A problem that is made of commands: the sum of a list.

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/process/run_program.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/series.h"
#include "bench/support/arguments.h"
#include "bench/support/quoting.h"
#include "bench/worker/sanitizer.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;

constexpr const char* kListMaker =
    "awk 'BEGIN { for (i = 0; i < {size}; ++i) print ({seed} * 7 + i * i) % 1009 }'";

// `end` is what it does with `sum` and `NR`, the count.
std::string Summer(const std::string& name, const std::string& end = "print sum") {
  return "--program=" + name + "=awk '{ sum += $1 } END { " + end + " }'";
}

class GeneratorTest : public testing::Test {
 protected:
  Finished Ladder(const std::string& command, std::vector<std::string> flags,
                  const std::string& generator = kListMaker) {
    flags.insert(flags.begin(),
                 {command, "--generator", generator, "--json", "--out", out_.path()});
    if (std::ranges::count(flags, "--budget") == 0) flags.insert(flags.end(), {"--budget", "2m"});
    return Execute(kLadder, flags);
  }

  Json FindingOf(const std::vector<std::string>& flags) {
    const Finished check = Ladder("check", flags);
    EXPECT_EQ(check.status.code, 1) << check.err;
    return ParseJson(check.out).at("problems").at(0).at("findings").at(0);
  }

  Scratch out_;
};

// These need some hundreds of launches within a time that the product sets.
class ManyLaunchesTest : public GeneratorTest {
 protected:
#ifdef LADDER_ADDRESS_SANITIZER
  void SetUp() override { GTEST_SKIP() << "a sanitized supervisor takes too long to start"; }
#endif
};

TEST_F(ManyLaunchesTest, TheMajorityBlamesOneAndTheInputIsSmallAndRepeats) {
  const Json finding =
      FindingOf({Summer("a"), Summer("mine", "print sum + (NR > 20)"), Summer("b")});
  EXPECT_EQ(finding.at("suspects"), Json::array({"mine"}));
  EXPECT_EQ(finding.at("size"), 21);
  EXPECT_EQ(finding.at("input"), out_.Read("failing-input.txt"));
  const std::string made = Execute("sh", {"-c", finding.at("made_by")}).out;
  EXPECT_EQ(std::ranges::count(made, '\n'), 21);
  EXPECT_LT(finding.at("input").get<std::string>().size(), made.size());
  const Finished repeat = Execute("sh", {"-c", finding.at("repeat")});
  EXPECT_EQ(repeat.status.code, 1);
  EXPECT_THAT(repeat.out, HasSubstr("mine gives a different answer"));
}

TEST_F(ManyLaunchesTest, AFailingInputIsCutDownToWhatTheValidatorAccepts) {
  const auto input_with = [&](const std::string& validator) {
    const Finished check = Ladder("check",
                                  {Summer("a"), Summer("mine", "print sum + (sum > 700)"),
                                   "--reference=a", "--validator", validator},
                                  "seq 1000 $(({size} + 1010))");
    return ParseJson(check.out).at("problems").at(0).at("findings").at(0).at("input");
  };
  EXPECT_EQ(input_with("true"), "701\n");
  EXPECT_EQ(input_with("awk 'END { exit NR < 2 }'"), "1\n700\n");
}

TEST_F(GeneratorTest, OfTwoNeitherIsBlamedUnlessOneIsTheReference) {
  const std::string wrong = Summer("mine", "print -sum");
  const Json dispute = FindingOf({Summer("a"), wrong});
  EXPECT_EQ(dispute.at("suspects"), Json::array());
  EXPECT_EQ(dispute.at("answers").size(), 2);
  EXPECT_EQ(FindingOf({Summer("a"), wrong, Summer("copy", "print -sum"), "--reference", "a"})
                .at("suspects"),
            Json::array({"copy", "mine"}));
}

TEST_F(ManyLaunchesTest, ACheckerAcceptsAnyValidAnswer) {
  const std::string is_in_list = "--checker=grep -qxFf {output} {input}";
  const Finished check = Ladder(
      "check", {"--program=first=head -1", "--program=last=tail -1", is_in_list, "--budget", "3s"});
  EXPECT_TRUE(check.ok()) << check.out << check.err;
  EXPECT_EQ(FindingOf({"--program=first=head -1", "--program=made-up=echo 5000", is_in_list})
                .at("suspects"),
            Json::array({"made-up"}));
  for (const char* broken : {"python3 none.py", "python3 -c 'if'", "python3 -c 'import none'"}) {
    EXPECT_THAT(Ladder("check", {Summer("a"), std::string("--checker=") + broken}).err,
                HasSubstr("the checker, `python3"));
  }
  EXPECT_THAT(Ladder("check", {Summer("a"), "--checker=no-such-checker"}).err,
              HasSubstr("the checker, `no-such-checker`, exited with code 127"));
}

TEST_F(ManyLaunchesTest, ASlowProgramDropsOutAndAHangIsAFault) {
  const Json finding =
      FindingOf({Summer("slow", "if (NR > 9) system(\"sleep 60\"); print sum"), Summer("a"),
                 Summer("b"), Summer("mine", "print sum + (NR > 100)"), "--time-limit", "1s"});
  EXPECT_EQ(finding.at("suspects"), Json::array({"mine"}));
  EXPECT_FALSE(finding.at("answers").contains("slow"));
  EXPECT_EQ(FindingOf({Summer("a"), Summer("mine", "if (NR == 1) system(\"sleep 60\"); print sum"),
                       "--time-limit", "0.5s"})
                .at("summary"),
            "hangs");
}

TEST_F(GeneratorTest, ABadGeneratorIsTheCause) {
  for (const auto& [generator, cause] :
       {std::pair("echo oops {size} >&2; false",
                  "exited with code 1; its standard error ends: oops"),
        {"sleep 60 {size}", "did not finish"},
        {": {seed}; seq {size}", "printed the same input"},
        {": {seed} {size}; date +%N", "two different inputs"},
        {"test {size} -lt 20 && echo {seed}", "exited with code 1"}}) {
    const Finished check = Ladder(
        "check", {Summer("a"), Summer("b"), "--budget", cause[0] == 'd' ? "1s" : "1m"}, generator);
    EXPECT_EQ(check.status.code, 2) << generator;
    EXPECT_THAT(check.err, testing::AllOf(HasSubstr("the generator"), HasSubstr(cause)));
  }
}

TEST_F(ManyLaunchesTest, RunMeasuresThoseThatAreRightOnOneInputForEachSize) {
  const std::string logged = "echo {size} >>" + ShellWord(out_ / "log") + "; " + kListMaker;
  const Finished run = Ladder("run",
                              {Summer("a"), Summer("b"), Summer("mine", "print sum + (NR > 500)"),
                               "--sizes", "200,3000", "--repetitions", "2", "--budget", "20s"},
                              logged);
  EXPECT_EQ(run.status.code, 1) << run.err;
  std::set<std::string> cases;
  for (const Series& series : ParseResults(run.out, "run").series) {
    for (const Point& point : series.points)
      cases.insert(series.id.approach + " " + SizeName(point.at));
    EXPECT_EQ(series.HasFault(), series.id.approach == "mine");
  }
  EXPECT_THAT(cases, testing::ElementsAre("a 200", "a 3000", "b 200", "b 3000", "mine 200"));
  const std::string log = out_.Read("log");
  EXPECT_EQ(log.find("3000"), log.rfind("3000"));
}

}  // namespace
}  // namespace ladder::bench
