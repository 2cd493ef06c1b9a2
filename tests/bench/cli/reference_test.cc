// Who is believed when programs disagree, and when a check has seen enough.

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;
using testing::Not;

class ReferenceTest : public testing::Test {
 protected:
  Finished Ladder(std::vector<std::string> words) const {
    words.insert(words.begin(), {"-C", scratch_.path(), kFixtures});
    return Execute("env", words);
  }

  Json Checked(std::vector<std::string> words, int code) const {
    words.insert(words.begin(), {"check", "--json"});
    const Finished check = Ladder(words);
    EXPECT_EQ(check.status.code, code) << check.out << check.err;
    return ParseJson(check.out).at("problems").at(0);
  }

  // Sums the first `most` values of a list.
  static std::string SumOfFirst(const std::string& name, int most) {
    return "--program=" + name +
           "=awk 'NR > 1 { for (i = 1; i <= NF && i <= " + std::to_string(most) +
           "; ++i) sum += $i } END { printf \"%.0f\", sum }'";
  }

  Scratch scratch_;
  // Any number of the input is a valid answer, and a larger one is better.
  std::string testlib_ = "--checker=sh " + scratch_.Write("testlib.sh", R"sh(
    if [ "$(cat "$2")" -gt "$(cat "$3")" ]; then echo "FAIL it beats the jury" >&2; exit 3; fi
    cmp -s "$2" "$3" || { echo "wrong answer: too small" >&2; exit 1; })sh");
};

TEST_F(ReferenceTest, ProgramsCannotOutvoteAProblemsOwnApproaches) {
  std::vector<std::string> words = {"lone", "--budget", "10s", SumOfFirst("right", 1 << 30)};
  for (const char* name : {"a", "b", "c", "d"}) words.push_back(SumOfFirst(name, 2));
  std::vector<std::string> suspects;
  const Json report = Checked(words, 1);
  for (const Json& finding : report.at("findings"))
    suspects.insert(suspects.end(), finding.at("suspects").begin(), finding.at("suspects").end());
  EXPECT_THAT(suspects, testing::UnorderedElementsAre("a", "b", "c", "d"));
}

TEST_F(ReferenceTest, ASlowProgramStillMeetsLargeInputs) {
  const std::string slow = SumOfFirst("short", 1000) + "; sleep 0.05";
  EXPECT_EQ(Checked({"lone", slow, "--budget", "6s"}, 1).at("findings").at(0).at("suspects"),
            Json::array({"short"}));
  const Json report =
      Checked({"--generator", "echo {size}; seq -s ' ' {size}", slow, SumOfFirst("whole", 1 << 30),
               "--reference", "whole", "--budget", "4s"},
              1);
  EXPECT_GT(report.at("findings").at(0).at("size"), 1000);
}

TEST_F(ReferenceTest, TheVerdictSaysHowLargeAndNeedsEnoughInputs) {
  EXPECT_THAT(Ladder({"check", "known"}).out,
              testing::ContainsRegex("known: ok, .* inputs, up to n = [0-9]{3},[0-9]{3}\n"));
  const Json report =
      Checked({"lone", SumOfFirst("slow", 1 << 30) + "; sleep 0.4", "--budget", "1s"}, 3);
  EXPECT_EQ(report.at("outcome"), "inconclusive");
}

TEST_F(ReferenceTest, TestlibsThreeBlamesTheReferenceEvenIfItHasTheMajority) {
  const std::vector<std::string> flags = {"--generator", "seq {size}", "--program=good=tail -1",
                                          "--program=ref=head -1", testlib_};
  std::vector<std::string> words = flags;
  words.insert(words.end(), {"--reference", "ref"});
  const Json finding = Checked(words, 1).at("findings").at(0);
  EXPECT_EQ(finding.at("suspects"), Json::array({"ref"}));
  EXPECT_THAT(finding.at("summary"), HasSubstr("it beats the jury"));
  words = flags;
  words.emplace_back("--program=copy=head -1");
  EXPECT_EQ(Checked(words, 1).at("findings").at(0).at("suspects"), Json::array({"copy", "ref"}));
}

TEST_F(ReferenceTest, RunBlamesAReferenceThatFailsOnlyAtALargeSize) {
  const Finished run = Ladder({"run", "--generator", "seq {size}", "--program=good=tail -1",
                               "--program=ref=head -500 | tail -1", testlib_, "--reference", "ref",
                               "--sizes", "1000", "--budget", "15s", "--json"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  for (const Series& series : ParseResults(run.out, "run").series)
    EXPECT_EQ(series.HasFault(), series.id.approach == "ref");
  EXPECT_THAT(run.out, HasSubstr("it beats the jury"));
}

TEST_F(ReferenceTest, AValidatorOfKattisIsKnownByItsCodes) {
  const std::string validator =
      "--checker=sh " + scratch_.Write("kattis.sh", R"sh(test -d "$3" || exit 1
    cmp -s - "$2" && exit 42
    echo "not the last number" >"$3/judgemessage.txt"; exit 43)sh");
  for (const std::string& checker : {validator, validator + " {input} {reference} {feedback}"}) {
    const Json finding = Checked({"--generator", "seq {size}", "--program=good=tail -1",
                                  "--program=bad=head -1", checker, "--reference", "good"},
                                 1)
                             .at("findings")
                             .at(0);
    EXPECT_EQ(finding.at("suspects"), Json::array({"bad"}));
    EXPECT_THAT(finding.at("summary"), HasSubstr("not the last number"));
  }
}

TEST_F(ReferenceTest, DecimalsAgreeByValueOrWithinATolerance) {
  const std::string input = scratch_.Write("input", "1\n");
  Checked({"--input", input, "--program=a=echo 138.000000000", "--program=b=echo 138.0"}, 0);
  Checked({"--input", input, "--program=a=echo 007", "--program=b=echo 7"}, 1);
  const Json rounded =
      Checked({"--input", input, "--program=a=echo 0.3333333", "--program=b=echo 0.33333333"}, 1);
  EXPECT_THAT(rounded.at("findings").at(0).at("summary"), HasSubstr("--tolerance"));
  Checked({"--input", input, "--program=a=echo 0.3333333", "--program=b=echo 0.33333333",
           "--tolerance", "1e-6"},
          0);
  EXPECT_EQ(Ladder({"check", "--input", input, "--program=a=true", "--program=b=true",
                    "--tolerance", "x"})
                .status.code,
            2);
}

TEST_F(ReferenceTest, AnApproachThatWasNotChosenFailsNoRun) {
  for (const auto& [problem, size] : {std::pair("broken", "10"), {"late", "30000"}}) {
    const Finished run =
        Ladder({"run", problem, "--approach", "forward,backward", "--sizes", size});
    EXPECT_EQ(run.status.code, 0) << run.out;
    EXPECT_THAT(run.out, Not(HasSubstr("FAILED")));
  }
}

TEST_F(ReferenceTest, PagesThatProcessesShareCountOnce) {
  const std::string forks = R"(--program=forks=python3 -c '
import os, sys, time
held = b"x" * (40 << 20)
children = [os.fork() or os._exit(time.sleep(0.3) or 0) for _ in range(32)]
for child in children: os.waitpid(child, 0)
print(1)')";
  Checked({"--input", scratch_.Write("input", "1\n"), forks, "--program=b=echo 1", "--time-limit",
           "30s"},
          0);
}

TEST_F(ReferenceTest, ResultsHoldNoCommandAndNoLocalPath) {
  const std::string generator = scratch_.Write(
      "private/gen.sh", "test $1 -lt 1000 || cat $0.missing; test $1 -lt 1000 && seq $1");
  const Finished run = Ladder({"run", "--generator", "TOKEN=hush sh " + generator + " {size}",
                               "--program=a=tail -1", "--sizes", "10,2000", "--budget", "5s"});
  EXPECT_THAT(run.err, HasSubstr("gen.sh.missing"));
  EXPECT_THAT(scratch_.Read("out/results.json"), HasSubstr("the generator exited with code 1"));
  EXPECT_EQ(Execute("grep", {"-rlE", "hush|private/|gen.sh", scratch_ / "out"}).out, "");
}

}  // namespace
}  // namespace ladder::bench
