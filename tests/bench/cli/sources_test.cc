// Commands on source files, which are really compiled.

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/jobs/sources/kit.h"
#include "bench/results/formats/json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const bool kSanitized = *kKit.sanitizers != 0;

class SourcesTest : public testing::Test {
 protected:
  Finished Ladder(std::vector<std::string> arguments, const std::string& input = "") const {
    arguments.insert(arguments.begin(),
                     {"-C", scratch_.path(), "XDG_CACHE_HOME=" + cache_.path().string(), kLadder});
    return Execute("env", arguments, input);
  }

  // Its line 3 is the first of `code`.
  void WriteRace(const std::string& name, const std::string& code) const {
    scratch_.Write(name,
                   "#include <ladder/ladder.h>\nusing List = std::vector<int>;\n" + code + "\n");
  }

  std::vector<std::string> ApproachesIn(const std::string& results) const {
    std::vector<std::string> names;
    const Json json = ParseJson(scratch_.Read(results));
    for (const Json& approach : json["problems"][0]["approaches"])
      names.push_back(approach["name"]);
    return names;
  }

  static constexpr const char* kMake =
      "List Make(int n, ladder::Random& r) { return RandomList(n, 0, 99, r); }\n";

  Scratch scratch_;
  Scratch cache_;
};

TEST_F(SourcesTest, FunctionsOfEveryFormAreRacedAndNothingElseIsWritten) {
  WriteRace("my sums.cc", R"(
    std::pair<List, int> Make(std::size_t n, int k) { return {List(n, 3), k}; }
    long Whole(const std::pair<List, int>& in) { return 3L * in.first.size() + in.second; }
    template <class Sum, int kStart> long Parts(std::span<const int> list, int k) {
      Sum sum = kStart;
      for (int value : list) sum += value;
      return sum + k;
    }
    auto spoils = [](List& list, const int& k) { long sum = k; for (int& v : list) sum += std::exchange(v, 0); return sum; };
    int main() { return 1; }
    LADDER_RACE(Make, Whole, Parts<long, 0>, spoils).Claim("Whole", "n");)");
  const Finished run = Ladder({"run", "my sums.cc", "--sizes", "100x7", "--repetitions", "1"});
  ASSERT_TRUE(run.ok()) << run.err << run.out;
  EXPECT_THAT(ApproachesIn("out/results.json"), ElementsAre("Whole", "Parts-long-0", "spoils"));
  EXPECT_EQ(ParseJson(scratch_.Read("out/results.json"))["benchmarks"][2]["name"],
            "my-sums/spoils/generated/100x7");
  EXPECT_EQ(Execute("ls", {scratch_.path()}).out, "my sums.cc\nout\n");

  EXPECT_EQ(Ladder({"solve", "my sums.cc", scratch_.Write("in", "[3, 3], 4")}).out, "10\n");
  const Finished verify = Ladder({"verify", "my sums.cc"});
  EXPECT_EQ(verify.status.code, 1);
  EXPECT_THAT(verify.out, HasSubstr("more slowly than claimed"));
}

TEST_F(SourcesTest, AWrongSortIsShrunkAndItsCommandRepeatsIt) {
  WriteRace("sorts.cc", std::string(kMake) + R"(
    void Plain(List& list) { std::sort(list.begin(), list.end()); }
    List Copied(List list) { std::stable_sort(list.begin(), list.end()); return list; }
    void Hasty(List& list) { std::sort(list.begin(), list.end() - SPARED); }
    LADDER_RACE(Make, Plain, Copied, Hasty);)");
  const Finished check = Ladder({"check", "sorts.cc", "--json", "--", "-DSPARED=1"});
  ASSERT_EQ(check.status.code, 1) << check.err;
  const Json finding = ParseJson(check.out)["problems"][0]["findings"][0];
  EXPECT_EQ(finding["suspects"], Json::array({"Hasty"}));
  EXPECT_EQ(finding["input"], "2\n1 0\n");
  const Finished again =
      Execute("env", {"-C", scratch_.path(), "XDG_CACHE_HOME=" + cache_.path().string(), "sh", "-c",
                      finding["repeat"]});
  EXPECT_EQ(again.status.code, 1) << again.err;
  EXPECT_THAT(again.out, testing::ContainsRegex("Hasty +1 0"));
}

TEST_F(SourcesTest, OnlyWhatHasChangedIsBuiltAgain) {
  WriteRace("a.cc",
            "#include \"a $b.h\"\nint Make(int n) { return n; }\nint Add(int n) { return n + kMore "
            "+ MORE; }\nLADDER_RACE(Make, Add);");
  const auto expect = [&](const char* more, const char* answer, bool builds) {
    const Finished run = Ladder({"solve", "a.cc", "--", "-O0", absl::StrCat("-DMORE=", more)}, "1");
    EXPECT_EQ(run.out, answer) << run.err;
    EXPECT_EQ(absl::StrContains(run.err, "Building"), builds) << answer;
  };
  const std::string header = scratch_.Write("a $b.h", "constexpr int kMore = 10;");
  const auto date = std::filesystem::last_write_time(header);
  expect("100", "111\n", true);
  scratch_.Write("a $b.h", "constexpr int kMore = 10;");
  expect("100", "111\n", false);
  std::filesystem::last_write_time(scratch_.Write("a $b.h", "constexpr int kMore = 20;"), date);
  expect("100", "121\n", true);
  expect("200", "221\n", true);
  expect("100", "121\n", false);
}

TEST_F(SourcesTest, AMistakeGetsASentenceAtItsLine) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"int A(List) { return 0; } long B(List) { return 0; }", "a.cc:5: the answer of B is long"},
      {"int A(List) { return 0; } int B(std::string) { return 0; }",
       "B takes std::string, but Make returns std::vector<int>"},
      {"void A(List) {} void B(List&) {}", "A returns nothing and cannot change its input"},
      {"struct S {}; S A(List) { return {}; } S B(List) { return {}; }",
       "A returns S. LADDER_RACE takes numbers"},
      {"int A(List l) { return l.sise(); } int B(List) { return 0; }", "a.cc:4:26: error"}};
  for (const auto& [code, words] : mistakes) {
    WriteRace("a.cc", kMake + code + "\nLADDER_RACE(Make, A, B);");
    const Finished run = Ladder({"check", "a.cc", "--", "-O0"});
    EXPECT_EQ(run.status.code, 2);
    EXPECT_THAT(run.err, HasSubstr(words));
    EXPECT_LT(std::ranges::count(run.err, '\n'), 12) << run.err;
  }
  scratch_.Write("plain.cpp", "int main() {}");
  EXPECT_THAT(Ladder({"run", "plain.cpp"}).err, HasSubstr("has nothing to measure"));
  EXPECT_THAT(Ladder({"run", "lost.cc"}).err, HasSubstr("there is no file lost.cc"));
  EXPECT_THAT(Ladder({"run", "a.cc", "--compiler", "nothing++ -O2"}).err,
              HasSubstr("is not installed"));
  EXPECT_THAT(Ladder({"run", "a.cc", "--", "-fsanitize=address"}).err,
              HasSubstr("would see nothing"));
}

TEST_F(SourcesTest, AGeneratorThatDoesNotRepeatIsBlamedAndNotTheFunctions) {
  WriteRace("a.cc", R"(#include <unistd.h>
    List Make(int n, ladder::Random& r) { return RandomList(n, getpid(), getpid() + 99, r); }
    int First(const List& list) { return list[0]; }
    int Front(const List& list) { return list.front(); }
    LADDER_RACE(Make, First, Front);)");
  const Finished run = Ladder({"run", "a.cc", "--sizes", "10", "--", "-O0"});
  EXPECT_EQ(run.status.code, 2);
  EXPECT_THAT(run.err, HasSubstr("made two different inputs from one seed"));
}

TEST_F(SourcesTest, BuildsRaceAndMustAgree) {
  WriteRace("a.cc", std::string(kMake) + R"(
    int Spin(int turns) { for (volatile int i = 0; i < turns;) i = i + 1; return 0; }
    int One(const List& list) { return list[0] + Spin(SLOW == 1 ? 99999 : 0); }
    int Two(const List& list) { return list[0] + Spin(SLOW == 2 ? 99999 : 0) + (SLOW == 3); }
    LADDER_RACE(Make, One, Two);)");
  const auto race = [&](const std::string& other) {
    return Ladder({"run", "a.cc", "--sizes", "10", "--repetitions", "2", "--compiler",
                   std::string(kKit.compiler) + " -DSLOW=1", "--compiler",
                   std::string(kKit.compiler) + " -DSLOW=" + other, "--", "-O0"});
  };
  const Finished run = race("2");
  ASSERT_TRUE(run.ok()) << run.err;
  EXPECT_THAT(ApproachesIn("out/results.json"),
              ElementsAre(testing::MatchesRegex("One \\[.* -DSLOW=1\\]"), HasSubstr("-DSLOW=2"),
                          testing::StartsWith("Two"), testing::StartsWith("Two")));
  EXPECT_THAT(run.out, HasSubstr("The best approach depends on the compiler"));
  const Finished wrong = race("3");
  EXPECT_EQ(wrong.status.code, 1);
  EXPECT_THAT(wrong.out, testing::ContainsRegex("FAILED a: Two \\[[^]]*-DSLOW=3\\] gives"));
}

TEST_F(SourcesTest, AnExerciseJoinsTheCatalogue) {
  ASSERT_TRUE(Ladder({"new", "divisor-game/mine", "--from", "memoized"}).ok());
  EXPECT_THAT(scratch_.Read("mine.cc"),
              AllOf(HasSubstr("A copy of memoized"), HasSubstr("Rung::kMemoized")));
  const Finished run = Ladder(
      {"run", "divisor-game", "mine.cc", "--sizes", "20", "--repetitions", "1", "--", "-O0"});
  ASSERT_TRUE(run.ok()) << run.err;
  EXPECT_THAT(ApproachesIn("out/results.json"),
              testing::IsSupersetOf({"naive", "mine", "closed-form"}));
  EXPECT_THAT(Ladder({"explain", "mine.cc", "--approach", "mine", "--", "-O0"}).out,
              HasSubstr("cache hit"));
  EXPECT_THAT(Ladder({"run", "can-i-win", "mine.cc", "--", "-O0"}).err,
              HasSubstr("mine.cc is no approach to can-i-win"));
}

TEST_F(SourcesTest, AGoogleBenchmarkSourceIsRunAndItsFunctionsHaveLines) {
  scratch_.Write("b.cc", R"(#include <benchmark/benchmark.h>
    template <int kTurns> void Spin(benchmark::State& state) {
      for (auto _ : state) for (volatile int i = 0; i < kTurns * state.range(0);) i = i + 1;
    }
    BENCHMARK(Spin<1>)->Arg(100);
    BENCHMARK(Spin<9>)->Arg(100);)");
  const Finished run = Ladder({"run", "b.cc", "--repetitions", "1"});
  ASSERT_TRUE(run.ok()) << run.err;
  EXPECT_EQ(ParseJson(scratch_.Read("out/results.json"))["benchmarks"][1]["name"], "Spin<9>/100");
  EXPECT_THAT(Ladder({"check", "b.cc"}).err, HasSubstr("shows no inputs and no answers"));
  if (kSanitized) GTEST_SKIP() << "Valgrind cannot run what is sanitized.";

  const Finished gate = Ladder(
      {"compare", "--approach", "Spin<1>,Spin<9>", "b.cc", "--metric", "instructions", "--json"});
  ASSERT_EQ(gate.status.code, 1) << gate.err;
  const Json function = ParseJson(gate.out)["cases"][0]["functions"][0];
  EXPECT_EQ(function["file"], "b.cc");
  EXPECT_EQ(function["line"], 2);
}

TEST_F(SourcesTest, ALibrarysWorkIsChargedToTheLineThatAskedForIt) {
  if (kSanitized) GTEST_SKIP() << "Valgrind cannot run what is sanitized.";
  WriteRace("a.cc", std::string(kMake) + R"(int Both(List list) {
      std::sort(list.begin(), list.begin() + list.size() / 10);
      std::sort(list.begin(), list.end());
      const int sevens = std::count(list.begin(), list.end(), 7);  // <b>
      return sevens + list[0];
    }
    LADDER_RACE(Make, Both);)");
  const Finished run =
      Ladder({"profile", "a.cc", "--approach", "Both", "--size", "5000", "--lines", "--json"});
  ASSERT_TRUE(run.ok()) << run.err;
  const Json lines = ParseJson(run.out)["lines"];
  std::vector<int> numbers;
  for (const Json& line : lines) {
    EXPECT_EQ(line["file"], "a.cc");
    if (line["instructions"] > 1000) numbers.push_back(line["line"]);
  }
  ASSERT_THAT(numbers, ElementsAre(6, 5, 7));
  const double ratio =
      lines[0]["instructions"].get<double>() / lines[1]["instructions"].get<double>();
  EXPECT_THAT(ratio, AllOf(testing::Gt(8), testing::Lt(20)));
  EXPECT_GT(lines[0]["mispredictions"], 5000);
  EXPECT_THAT(scratch_.Read("out/profile.html"),
              AllOf(HasSubstr("__introsort_loop"), HasSubstr("&lt;b&gt;"), Not(HasSubstr("<b>"))));
}

}  // namespace

}  // namespace ladder::bench
