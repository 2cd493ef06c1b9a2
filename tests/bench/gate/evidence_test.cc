#include <initializer_list>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include "bench/analyze/compare/paired.h"
#include "bench/analyze/compare/profiles.h"
#include "bench/analyze/compare/time_verdict.h"
#include "bench/harness/benchmark/command_line.h"
#include "bench/results/benchmark_name.h"
#include "bench/results/formats/outside/loose_json.h"
#include "bench/results/formats/run_log.h"
#include "bench/results/metric.h"
#include "bench/results/profile.h"

namespace ladder::bench {
namespace {

Ratios RatiosOf(std::initializer_list<double> values) {
  Ratios ratios;
  for (const double value : values) ratios.Add(value);
  return ratios;
}

TEST(EvidenceTest, LooksMustBeSeveralAndNearTheirMiddle) {
  EXPECT_TRUE(LookAlike(RatiosOf({0.97, 1.01, 1.05}), 0.02));
  EXPECT_FALSE(LookAlike(RatiosOf({1, 1}), 0.02));
  EXPECT_FALSE(LookAlike(RatiosOf({1.02, 1.02, 1.03}), 0.01));
  EXPECT_FALSE(LookAlike(RatiosOf({1.05, 1.05, 1.05}), 0.02));
  EXPECT_FALSE(LookAlike(RatiosOf({0.99, 1, 1.5}), 0.02));
  EXPECT_TRUE(LookAlike(RatiosOf({0.98, 0.99, 1, 1.01, 1.5}), 0.02));
}

TimeEvidence OfUnchangedSuite(double first_ratio, std::initializer_list<double> pairs) {
  return {.ratios = RatiosOf(pairs),
          .first_ratio = first_ratio,
          .misses_no_work = true,
          .runs_same_code = true,
          .has_same_input = true};
}

TEST(EvidenceTest, UnchangedCodeIsClearedOnlyByATimeThatAgrees) {
  EXPECT_EQ(JudgeTime(OfUnchangedSuite(1.04, {}), 0.02).verdict, Verdict::kSame);
  EXPECT_FALSE(JudgeTime(OfUnchangedSuite(1.04, {}), 0.02).is_final);
  EXPECT_EQ(JudgeTime(OfUnchangedSuite(1.3, {}), 0.02).verdict, Verdict::kUnsure);
  EXPECT_EQ(JudgeTime(OfUnchangedSuite(1.3, {1.25, 1.4}), 0.02).verdict, Verdict::kUnsure);
  EXPECT_EQ(JudgeTime(OfUnchangedSuite(1.3, {1.01}), 0.02).verdict, Verdict::kSame);
  EXPECT_TRUE(JudgeTime(OfUnchangedSuite(1.3, {0.99, 1, 1.01}), 0.02).is_final);
}

TEST(EvidenceTest, NothingButPairsClearsChangedCodeOrACaseThatMayMissWork) {
  for (bool TimeEvidence::* const fact :
       {&TimeEvidence::misses_no_work, &TimeEvidence::runs_same_code}) {
    TimeEvidence evidence = OfUnchangedSuite(1, {0.99, 1, 1.01});
    evidence.*fact = false;
    EXPECT_EQ(JudgeTime(evidence, 0.02).verdict, Verdict::kUnsure);
  }
}

TEST(EvidenceTest, AddressesExplainOnlyASmallChange) {
  TimeEvidence evidence = {
      .by_pairs = Verdict::kSlower, .ratio = 1.04, .only_addresses_differ = true};
  EXPECT_EQ(JudgeTime(evidence, 0.02).verdict, Verdict::kUnsure);
  evidence.ratio = 1.15;
  EXPECT_EQ(JudgeTime(evidence, 0.02).verdict, Verdict::kSlower);
}

Profile Counting(double instructions, double misses) {
  Profile profile;
  profile.total[Event::kInstructions] = instructions;
  profile.total[Event::kL2Misses] = misses;
  return profile;
}

TEST(EvidenceTest, AFewMoreMissesMayBeTheAddressesDoing) {
  EXPECT_FALSE(ProfilesAgree(Counting(1e5, 1000), Counting(1e5, 1200), 0.02));
  EXPECT_TRUE(MayDifferByAddresses(Counting(1e5, 1000), Counting(1e5, 1200)));
  EXPECT_FALSE(MayDifferByAddresses(Counting(1e5, 1000), Counting(1e5, 5000)));
  EXPECT_FALSE(MayDifferByAddresses(Counting(1e5, 1000), Counting(1.01e5, 1000)));
}

TEST(EvidenceTest, ProfilesAgreeOnlyIfMissesDoToo) {
  EXPECT_TRUE(ProfilesAgree(Counting(1e5, 10), Counting(1.001e5, 12), 0.02));
  EXPECT_FALSE(ProfilesAgree(Counting(1e5, 10), Counting(1.015e5, 10), 0.02));
  EXPECT_FALSE(ProfilesAgree(Counting(1e5, 10), Counting(1e5, 1000), 0.02));
  EXPECT_EQ(CostliestGrowth(Counting(1e5, 10), Counting(1e5, 1000)), Event::kL2Misses);
  EXPECT_EQ(CostliestGrowth(Counting(1e5, 1e4), Counting(2e5, 2e4)), Event::kInstructions);
}

TEST(EvidenceTest, ALogGivesEachIterationWithoutTheClockOrTheFirstRun) {
  std::string text;
  const auto run = [&](int asked, int own, const std::string& next) {
    text += "chatter-- LOG(2): Running a for\nb for " + std::to_string(asked) + R"(
part: 1
desc: Trigger: --dump-after=benchmark::State::PauseTiming()
events: Ir Dr D1mr
fn=benchmark::State::PauseTiming()
0 100 5 1
fn=Body() [clone .isra.0]
cfn=benchmark::State::PauseTiming()
calls=1 0
0 100 5 1
0 )" + std::to_string(own) +
            "\ntotals: 1\n-- LOG(2): Ran in 1/1\n" + next;
  };
  run(1, 1'000'000, "");
  run(1, 7 + 4 * 30, "-- LOG(3): Next iters: 40, 10\n");
  run(40, 7 + 40 * 30, "");
  RunLog log;
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(text, '\n')))
    log.Read(line);
  const Profile profile = OneIteration(log.runs().at("a for\nb"));
  EXPECT_EQ(profile.total[Event::kInstructions], 30);
  EXPECT_EQ(profile.total[Event::kL1Misses], 0);
  EXPECT_EQ(profile.functions.at("Body()")[Event::kInstructions], 30);
}

TEST(EvidenceTest, OnlyTrailingPartsOfANameAreSettings) {
  EXPECT_EQ(ReadBenchmarkName("a/threads:4/real_time").clock, Clock::kWall);
  EXPECT_FALSE(ReadBenchmarkName("a/threads:4/real_time").threads);
  EXPECT_TRUE(ReadBenchmarkName("a/real_time/threads:4 #2").threads);
  EXPECT_EQ(ReadBenchmarkName("a/repeats:3/8/min_time:0.500/process_time/real_time/threads:2").bare,
            "a/repeats:3/8/process_time/threads:2");
  EXPECT_EQ(ReadBenchmarkName("real_time").bare, "real_time");
}

TEST(EvidenceTest, NamesShareTheirBeginningsInAFilter) {
  EXPECT_EQ(ExactFilter({"a/80", "b.", "a/8", "a/9", "a/8"}), R"(^(a/(8($|0$)|9$)|b\.$))");
}

TEST(EvidenceTest, NumbersInAnyLocaleBecomeJson) {
  EXPECT_EQ(MendJson("{\"a\": 1,234,567,\n\"b\": 1,5e+02,\n\"c\": 1.234.567,\n\"d\": [1,234]}"),
            "{\"a\": 1234567,\n\"b\": 1.5e+02,\n\"c\": 1234567,\n\"d\": [1,234]}");
  EXPECT_EQ(MendJson("\"load_avg\": [1,05,0,0625],"), "\"load_avg\": [],");
  EXPECT_EQ(MendJson("{\"a\": -Infinity, \"b\":NaN, \"\x1b\xff\": 1}"),
            "{\"a\":null, \"b\":null, \"\\u001b\uFFFD\": 1}");
  for (const char* text : {R"({"a": 1, "b": 1.234, "c": "1,234 NaN\"", "d": 1e3})", R"({"a": 1,5})",
                           "{\"times\": [1, 2,\n3]}"})
    EXPECT_EQ(MendJson(text), text);
}

}  // namespace

}  // namespace ladder::bench
