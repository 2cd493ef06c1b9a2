#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <absl/strings/escaping.h>
#include <gmock/gmock.h>

#include "bench/process/sandbox.h"
#include "bench/results/formats/json.h"
#include "bench/support/quoting.h"
#include "bench/worker/sanitizer.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// `search` moves `low` to the first of the tails that x may replace.
std::string PilesInC(const std::string& search, const std::string& more = "") {
  return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
         "int tails[5000], n, x, count;\n"
         "int main() {\n"
         "  for (scanf(\"%d\", &n); scanf(\"%d\", &x) == 1;) {\n"
         "    int low = 0, high = count;\n" +
         search +
         "    tails[low] = x;\n"
         "    count += low == count;\n"
         "  }\n" +
         more + "  printf(\"%d\\n\", count);\n}\n";
}

const std::string kByHalves =
    "while (low < high) if (tails[(low + high) / 2] < x) low = (low + high) / 2 + 1; else high = "
    "(low + high) / 2;\n";
// Quadratic on a sorted list alone.
const std::string kByScanIfLast =
    "if (count > 300 && tails[count - 1] < x) while (low < high && tails[low] < x) ++low;\n" +
    kByHalves;

class GradeTest : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::create_directories(folder_ / "tests/secret");
    folder_.Write("tests/a.in", "3\r\n1 2 3\r\n");
    folder_.Write("tests/a.ans",
                  "\xEF\xBB\xBF"
                  "6\r\n");
    folder_.Write("tests/secret/B.IN", "2\n-5 1\n");
    folder_.Write("tests/secret/B.OUT", "-4");
    folder_.Write("sum.py", "input()\nprint(sum(map(int, input().split())))\n");
  }

  // In the folder. A kernel with no sandbox has all the rest.
  Finished Ladder(const std::string& words, const std::string& command = "grade") {
    const bool is_trusted = command == "grade" && !WhyNoSandbox().empty();
    return Execute("sh", {"-c", "cd " + ShellWord(folder_.path().string()) + " && exec " +
                                    ShellWord(kLadder.string()) + ' ' + command + ' ' + words +
                                    (is_trusted ? " --trusted" : "")});
  }

  std::map<std::string, Json> GradesOf(const std::string& words) {
    const Finished grade = Ladder(words + " --json");
    EXPECT_NE(grade.out, "") << grade.err;
    std::map<std::string, Json> grades;
    const Json all = ParseJson(grade.out);
    for (const Json& each : all.at("submissions")) grades[each.at("file")] = each;
    return grades;
  }

  Scratch folder_;
};

class LongGradeTest : public GradeTest {
#ifdef LADDER_ADDRESS_SANITIZER
  void SetUp() override { GTEST_SKIP() << "a sanitized supervisor takes too long to start"; }
#endif
};

TEST_F(LongGradeTest, AnswersAndGrowthDecideOnEveryShape) {
  folder_.Write("right.c", PilesInC(kByHalves));
  folder_.Write("sorted.c", PilesInC(kByScanIfLast));
  folder_.Write("hungry.c", PilesInC(kByHalves,
                                     "volatile char* all = malloc(n * n); for (int i = 0; i < n * "
                                     "n; i += 4096) all[i] = 1;\n"));
  folder_.Write("wrong.c", PilesInC("while (low < high && tails[low] <= x) ++low;\n"));
  auto grades =
      GradesOf("increasing-subsequence *.c --time 'O(n*log(n))' --heap n --max-size 5000 --seed 7");
  EXPECT_EQ(grades["right.c"]["verdict"], "accepted") << grades["right.c"]["reason"];
  EXPECT_EQ(grades["right.c"]["mark"], 100);
  EXPECT_EQ(grades["sorted.c"]["verdict"], "too-slow") << grades["sorted.c"]["reason"];
  EXPECT_EQ(grades["sorted.c"]["class"], "n^2");
  EXPECT_EQ(grades["sorted.c"]["mark"], 50);
  EXPECT_THAT(grades["sorted.c"].value("reason", ""), HasSubstr("on increasing inputs"));
  EXPECT_EQ(grades["hungry.c"]["verdict"], "too-hungry") << grades["hungry.c"]["reason"];
  EXPECT_EQ(grades["wrong.c"]["input"], "2\n0 0\n");
  EXPECT_EQ(grades["wrong.c"]["mark"], 0);
  EXPECT_EQ(folder_.Read("out/grades/wrong.c.input.txt"), "2\n0 0\n");
  EXPECT_THAT(folder_.Read("out/grades/sorted.c.html"),
              AllOf(HasSubstr("required: n log n"), Not(HasSubstr("wrong.c"))));
}

TEST_F(LongGradeTest, AnInputOfOneNumberIsTriedAtManyValues) {
  folder_.Write("seven.c",
                "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); puts(n % 2 && n != 7 ? "
                "\"false\" : \"true\"); }");
  EXPECT_EQ(GradesOf("divisor-game seven.c")["seven.c"]["input"], "7\n");
}

TEST_F(LongGradeTest, WhatCannotBeCountedIsUndecidedAndCostsNoMarks) {
  folder_.Write("shy.c", "#include <valgrind/valgrind.h>\n" +
                             PilesInC(kByHalves, "if (RUNNING_ON_VALGRIND) count = -1;\n"));
  const Finished grade = Ladder("increasing-subsequence shy.c --time 'n log n' --max-size 100");
  EXPECT_EQ(grade.status.code, 3) << grade.err;
  EXPECT_THAT(folder_.Read("out/grades/grades.csv"),
              AllOf(HasSubstr("shy.c,undecided,100,"), HasSubstr("another answer")));
}

TEST_F(LongGradeTest, AGeneratorsFailureIsCutDownAndTheSeedGivesItAgain) {
  folder_.Write("sum.c",
                "#include <stdio.h>\nint main() { long n, x, sum = 0; for (scanf(\"%ld\", &n); n-- "
                "&& scanf(\"%ld\", &x);) sum += x; printf(\"%ld\", sum); }");
  folder_.Write("odd.awk",
                "NR == 2 { for (i = 1; i <= NF; ++i) sum += $i + ($i > 1000); print sum }");
  const std::string words =
      "odd.awk --run 'awk -f {source}' --reference sum.c --max-size 300 --json --generator "
      "\"awk 'BEGIN { print {size}; for (i = 0; i < {size}; ++i) printf \\\"%d \\\", {seed} % 99 + "
      "i * 40; print \\\"\\\" }'\"";
  const Finished first = Ladder(words);
  ASSERT_EQ(first.status.code, 1) << first.err;
  const Json all = ParseJson(first.out);
  EXPECT_EQ(all["submissions"][0]["input"], "1\n1001\n");
  const std::string seed = all["seed"].dump();
  EXPECT_THAT(folder_.Read("out/grades/odd.awk.html"), Not(HasSubstr(seed)));
  EXPECT_EQ(Ladder(words + " --seed " + seed).out, first.out);
  EXPECT_NE(ParseJson(Ladder(words).out)["seed"], all["seed"]);
}

TEST_F(LongGradeTest, VerifyAndCheckTakeASourceFile) {
  folder_.Write("sorted.c", PilesInC(kByScanIfLast));
  const Finished verify = Ladder(
      "increasing-subsequence --program sorted.c --time 'n log n' --max-size 5000 "
      "--shape increasing,decreasing --json",
      "verify");
  ASSERT_EQ(verify.status.code, 1) << verify.err;
  std::map<std::string, Json> holds;
  const Json all = ParseJson(verify.out);
  for (const Json& claim : all.at("claims")) holds[claim.at("name")] = claim.at("holds");
  EXPECT_EQ(Json(holds), Json({{"increasing-subsequence/sorted/decreasing", true},
                               {"increasing-subsequence/sorted/increasing", false}}));
  folder_.Write("list.txt", "3\n1 2 3\n");
  const Finished check =
      Ladder("--input list.txt --program sum.py --program count=sorted.c --reference sum", "check");
  EXPECT_THAT(check.out, AllOf(HasSubstr("count gives a different answer"),
                               HasSubstr("--program='count=sorted.c'")));
}

TEST_F(GradeTest, EachWayToFailHasItsVerdictAndItsEvidence) {
  folder_.Write("plus.py", "input()\nprint(sum(abs(int(x)) for x in input().split()))\n");
  folder_.Write("also plus.PY", folder_.Read("plus.py"));
  folder_.Write("zero.py", "print(1 // 0)\n");
  folder_.Write("typo.c", "int main() { retrun 0; }\n");
  folder_.Write("notes.txt", "");
  std::filesystem::create_directory(folder_ / "folder");
  folder_.Write("folder/bisect.py", "import bisect\n" + folder_.Read("sum.py"));
  auto grades =
      GradesOf("--tests tests sum.py plus.py 'also plus.PY' zero.py typo.c notes.txt folder/");
  // Two that agree do not outvote the answers.
  for (const char* name : {"plus.py", "also plus.PY"}) {
    EXPECT_EQ(grades[name]["verdict"], "wrong");
    EXPECT_EQ(grades[name]["reason"],
              R"(On the input "2 / -5 1" it prints "6", and the answer is "-4".)");
  }
  EXPECT_EQ(grades["sum.py"]["verdict"], "accepted");
  EXPECT_EQ(grades["folder/"]["verdict"], "accepted");
  EXPECT_EQ(grades["zero.py"]["verdict"], "crash");
  EXPECT_THAT(grades["zero.py"].value("reason", ""), HasSubstr("ZeroDivisionError"));
  EXPECT_THAT(grades["typo.c"].value("reason", ""), HasSubstr("does not build: typo.c:1:"));
  EXPECT_THAT(grades["notes.txt"].value("reason", ""), HasSubstr("is in none of C"));
}

TEST_F(GradeTest, ACheckerAcceptsOtherAnswersAndItsWordsAreShown) {
  folder_.Write("near.py", "input()\nprint(sum(map(int, input().split())) + 1)\n");
  folder_.Write("far.py", "print(99)\n");
  folder_.Write("check.sh", "test $(($(cat $2) - $(cat $3))) -le 1 || { echo too far; exit 1; }\n");
  auto grades = GradesOf("--tests tests/secret near.py far.py --checker 'sh check.sh'");
  EXPECT_EQ(grades["near.py"]["verdict"], "accepted");
  EXPECT_THAT(grades["far.py"].value("reason", ""), HasSubstr("The checker says: too far"));
}

TEST_F(GradeTest, AStudentsTextStaysText) {
  folder_.Write(
      "=A1,<b>.py",
      "print('<script>\\x1b[2J\\udcff'.encode(errors='surrogateescape').decode('latin1'))\n");
  const Finished grade = Ladder("--tests tests ./sum.py '=A1,<b>.py'");
  EXPECT_THAT(grade.out, AllOf(HasSubstr("1 accepted, 1 wrong"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(folder_.Read("out/grades/grades.csv"), HasSubstr("\n\"'=A1,<b>.py\",wrong,0,"));
  EXPECT_THAT(folder_.Read("out/grades/_A1__b_.py.html"),
              AllOf(HasSubstr("&lt;script&gt;"), Not(HasSubstr("<b>"))));
}

TEST_F(GradeTest, GradescopeAndClassroomGetTheirFiles) {
  const Finished one = Ladder("--tests tests sum.py --format Gradescope --points 10 --out results");
  EXPECT_EQ(one.out, folder_.Read("results/results.json"));
  const Json scope = ParseJson(one.out);
  EXPECT_EQ(scope.at("score"), 10);
  EXPECT_EQ(scope.at("tests").at(0).at("status"), "passed");
  EXPECT_EQ(scope.at("tests").at(0).at("max_score"), 10);

  folder_.Write("one.py", "print(1)\n");
  Ladder("--tests tests sum.py one.py --format classroom");
  std::string text;
  ASSERT_TRUE(absl::Base64Unescape(folder_.Read("out/grades/one.py.classroom.txt"), &text));
  const Json room = ParseJson(text);
  EXPECT_EQ(room.at("status"), "fail");
  EXPECT_EQ(room.at("max_score"), 100);
  EXPECT_THAT(room.at("tests").at(0).value("message", ""), HasSubstr("right answer:\n-4"));
}

TEST_F(GradeTest, AnInterruptedClassGoesOnWithWhatIsLeftOrHasChanged) {
  folder_.Write("one.py", "print(1)\n");
  folder_.Write("slow.py", "import time\ntime.sleep(20)\n");
  const std::string command = ShellWord(kLadder.string()) +
                              " grade --tests tests sum.py one.py slow.py" +
                              (WhyNoSandbox().empty() ? "" : " --trusted");
  const Finished first = Execute(
      "sh", {"-c", "cd " + ShellWord(folder_.path().string()) + "; " + command +
                       " 2>log & until grep -qs '^.2/3' log; do sleep 0.05; done; kill $!; wait"});
  EXPECT_THAT(folder_.Read("log"), HasSubstr("The same command goes on")) << first.err;
  folder_.Write("slow.py", folder_.Read("sum.py"));
  folder_.Write("one.py", folder_.Read("sum.py"));
  const Finished second = Ladder("--tests tests sum.py one.py slow.py");
  EXPECT_THAT(second.err,
              AllOf(HasSubstr("with 1 submission graded already"), Not(HasSubstr("sum.py"))));
  EXPECT_THAT(second.out, HasSubstr("3 accepted"));
}

TEST_F(GradeTest, ATeachersMistakeIsNamedAndMarksNobody) {
  folder_.Write("a.rs", "");
  const std::map<std::string, std::string> messages = {
      {"sum.py", "name a PROBLEM"},
      {"knapsak sum.py", "knapsack"},
      {"knapsack", "name the submissions"},
      {"knapsack gone.py", "there is no submission"},
      {"knapsack sum.py --time 'n q'", "--time: "},
      {"knapsack sum.py --time '(n + W) * log(n)'", "without brackets"},
      {"knapsack sum.py --time 'O(n*log(n) + W)' --max-size 1x2x3", "--max-size: "},
      {"sum.py --generator 'seq {size}' --generator 'seq 3' --reference cat", "put {size}"},
      {"knapsack sum.py --max-size 1x2x3", "n, W"},
      {"sum.py --tests tests --time n", "give a --generator"},
      {"sum.py --tests out", "no file that ends in .in"},
      {"sum.py --generator 'seq {size}'", "give a --reference"},
      {"sum.py --generator 'seq {size}' --reference false --max-size 3", "the reference exited"},
      {"a.rs --tests tests --build 'no-such-compiler {source}'",
       "no-such-compiler is not installed"},
      {"sum.py --tests tests --checker 'grep -q never'", "checker"}};
  for (const auto& [words, message] : messages) {
    const Finished grade = Ladder(words);
    EXPECT_EQ(grade.status.code, 2) << words;
    EXPECT_THAT(grade.err, HasSubstr(message)) << words;
  }
  EXPECT_FALSE(std::filesystem::exists(folder_ / "out/grades/grades.csv"));
}

}  // namespace
}  // namespace ladder::bench
