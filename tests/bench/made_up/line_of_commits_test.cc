// The search of `history` and the real gate together, on a made-up machine with slow spells.

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include <gmock/gmock.h>

#include "bench/analyze/history/conclusions.h"
#include "bench/jobs/compare/compare.h"
#include "bench/jobs/history/search.h"
#include "tests/bench/made_up/machine.h"

namespace ladder::bench {
namespace {

// One case, which is slower by a ratio from each of some commits on.
class GatedLine final : public CommitProbe {
 public:
  GatedLine(std::uint64_t seed, const std::map<std::size_t, double>& steps)
      : machine_(seed, /*jitter=*/0.1), seed_(seed), steps_(steps) {}

  bool Builds(std::size_t /*commit*/) override { return true; }
  bool IsSample(std::size_t /*commit*/) const override { return false; }

  SpanResult Compare(const Request& request) override {
    const ComparedSide before = SideAt(request.span.first);
    const ComparedSide after = SideAt(request.span.last);
    std::vector<Match> matches = MatchCases(before, after, {});
    std::vector<double>& ratios = ratios_[request.span];
    matches[0].earlier_ratios = ratios;
    if (request.is_second_look) matches[0].least_pairs = 2 * ratios.size();
    Progress progress;
    const Comparison comparison =
        bench::Compare(before, after, matches, {.order_seed = ++seed_}, Deadline(4), progress);
    ratios = comparison.changes.at(0).ratios;
    return {comparison.changes};
  }

  History Search(std::size_t commits) {
    History history = {.range = "", .commits = std::vector<HistoryCommit>(commits)};
    SpanResults results;
    SearchHistory(commits, history.threshold, *this, results);
    DrawConclusions(results, history);
    return history;
  }

 private:
  ComparedSide SideAt(std::size_t commit) {
    MadeUpCode code = {.name = "a"};
    for (const auto& [first, ratio] : steps_) code.ns *= commit >= first ? ratio : 1;
    return {"commit", std::make_shared<MadeUpHarness>(machine_, std::vector{code}, false)};
  }

  Machine machine_;
  std::uint64_t seed_;
  std::map<std::size_t, double> steps_;
  std::map<Span, std::vector<double>> ratios_;
};

TEST(MadeUpHistory, AnUnchangedLineHasNoStep) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed)
    EXPECT_THAT(GatedLine(100 * seed, {}).Search(60).steps, testing::IsEmpty()) << seed;
}

TEST(MadeUpHistory, TwoStepsThatPartlyCancelFallOnTheirCommitsWithTheirSizes) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const History history = GatedLine(100 * seed, {{31, 1.16}, {33, 0.91}}).Search(60);
    ASSERT_EQ(history.steps.size(), 2) << seed;
    EXPECT_EQ(history.steps[0].span, (Span{30, 31}));
    EXPECT_NEAR(history.steps[0].changes.at(0).ratio.value(), 1.16, 0.04);
    EXPECT_EQ(history.steps[1].span, (Span{32, 33}));
    EXPECT_NEAR(history.steps[1].changes.at(0).ratio.value(), 0.91, 0.04);
  }
}

}  // namespace
}  // namespace ladder::bench
