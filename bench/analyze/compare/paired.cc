#include "bench/analyze/compare/paired.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "bench/support/quantile.h"

namespace ladder::bench {
namespace {

// The stake is split evenly among bets that the coin lands heads this often. The boldest settles a
// clear case in few pairs; the mildest wins in the end on a faint one.
constexpr std::array<double, 6> kBets = {0.56, 0.65, 0.75, 0.85, 0.93, 0.99};
constexpr std::size_t kFewCasesToShare = 4;
constexpr double kMostPairs = 1e5;

}  // namespace

Verdict VerdictOf(double ratio, const Interval& interval, double threshold) {
  if (interval.low > 1 && ratio > 1 + threshold) return Verdict::kSlower;
  if (interval.high < 1 && ratio < 1 - threshold) return Verdict::kFaster;
  if (interval.low >= 1 - threshold && interval.high <= 1 + threshold) return Verdict::kSame;
  return Verdict::kUnsure;
}

void Ratios::Add(double ratio) { sorted_.insert(std::ranges::upper_bound(sorted_, ratio), ratio); }

double ApparentSlowdown(const Ratios& ratios) {
  if (ratios.sorted().empty()) return 0;
  return std::max(0.0, std::log(QuantileOfSorted(ratios.sorted(), 0.25)));
}

SignTest::SignTest(double chance) : log_stake_needed_(-std::log(chance)) {}

bool SignTest::Rejects(double heads, double tosses) const {
  double share_of_needed = 0;
  for (const double bet : kBets) {
    const double log_stake = heads * std::log(2 * bet) + (tosses - heads) * std::log(2 * (1 - bet));
    share_of_needed += std::exp(log_stake - log_stake_needed_) / kBets.size();
  }
  return share_of_needed >= 1;
}

std::optional<Interval> SignTest::IntervalOf(const Ratios& ratios) {
  const std::vector<double>& sorted = ratios.sorted();
  // How many pairs must lie above a value to show that the median does.
  while (critical_counts_.size() <= sorted.size()) {
    const std::size_t tosses = critical_counts_.size();
    std::size_t heads = tosses / 2;
    while (heads <= tosses && !Rejects(heads, tosses)) ++heads;
    critical_counts_.push_back(heads);
  }
  const std::size_t count = critical_counts_[sorted.size()];
  if (count > sorted.size()) return std::nullopt;
  return Interval{.low = sorted[sorted.size() - count], .high = sorted[count - 1]};
}

std::size_t SharesOfAnyCase(std::size_t cases) {
  return cases <= kFewCasesToShare ? cases : 2 * cases;
}

// The sum of 1 / (n (n + 1)) is 1.
std::size_t SharesOfAGrownCase(std::size_t cases, std::size_t nth) {
  return std::min(SharesOfAnyCase(cases), 2 * nth * (nth + 1));
}

PairedTest::PairedTest(std::size_t shares, double threshold)
    : proof_(kFalseAlarmRate / std::max<std::size_t>(1, shares)), threshold_(threshold) {}

Verdict PairedTest::Judge(const Ratios& ratios) {
  const auto verdict_by = [&](SignTest& test) {
    const std::optional<Interval> interval = test.IntervalOf(ratios);
    return interval ? VerdictOf(QuantileOfSorted(ratios.sorted(), 0.5), *interval, threshold_)
                    : Verdict::kUnsure;
  };
  return verdict_by(bounds_) == Verdict::kSame ? Verdict::kSame : verdict_by(proof_);
}

std::optional<Interval> PairedTest::IntervalOf(const Ratios& ratios) {
  const Verdict verdict = Judge(ratios);
  const bool has_moved = verdict == Verdict::kSlower || verdict == Verdict::kFaster;
  return (has_moved ? proof_ : bounds_).IntervalOf(ratios);
}

std::optional<std::size_t> PairedTest::PairsToSettle(const Ratios& ratios) const {
  const std::vector<double>& sorted = ratios.sorted();
  const auto share_above = [&](double value) {
    const double above = sorted.end() - std::ranges::upper_bound(sorted, value);
    return (above + 0.5) / (sorted.size() + 1.0);
  };
  // The share of pairs on the right side of the bound that decides. With no pairs, a guess.
  double share = 0.85;
  const SignTest* test = &bounds_;
  if (!sorted.empty()) {
    const double median = QuantileOfSorted(sorted, 0.5);
    share = std::min(share_above(1 - threshold_), 1 - share_above(1 + threshold_));
    if (median > 1 + threshold_) share = share_above(1);
    if (median < 1 - threshold_) share = 1 - share_above(1);
    if (std::abs(median - 1) > threshold_) test = &proof_;
  }
  for (std::size_t pairs = sorted.size() + 1; pairs < kMostPairs; pairs += 1 + pairs / 10) {
    if (test->Rejects(share * pairs, pairs)) return pairs;
  }
  return std::nullopt;
}

}  // namespace ladder::bench
