// Judges a case by the ratios of paired launches.
//
// The test counts signs alone: if nothing changed, and the order in each pair is drawn by lot, then
// each pair is a fair coin, whatever the tails or the drift of the noise. It bets on that coin. By
// Ville's inequality a fair game multiplies a stake by 1/a with chance at most a, however long it
// is played, so the interval may be looked at after every pair.

#ifndef BENCH_ANALYZE_COMPARE_PAIRED_H_
#define BENCH_ANALYZE_COMPARE_PAIRED_H_

#include <cstddef>
#include <optional>
#include <vector>

#include "bench/results/comparison.h"

namespace ladder::bench {

// The most that the chance may be, over a whole comparison, of any false "slower".
inline constexpr double kFalseAlarmRate = 0.001;
// The chance, for one case, that it is slower than its interval allows. Other cases add nothing to
// that, so it need not be shared among them.
inline constexpr double kMissRate = 0.01;

// "Slower" or "faster" if the interval excludes 1 and the ratio is past the threshold; "same" if
// the interval is within the threshold.
Verdict VerdictOf(double ratio, const Interval& interval, double threshold);

// The ratios of one case, new over old, kept in order.
class Ratios {
 public:
  void Add(double ratio);
  const std::vector<double>& sorted() const { return sorted_; }

 private:
  std::vector<double> sorted_;
};

// The least change, on a log scale, that most of the ratios show; 0 if they show no slowdown.
double ApparentSlowdown(const Ratios& ratios);

// Intervals for the median ratio, each of whose ends is wrong with at most `chance`.
class SignTest {
 public:
  explicit SignTest(double chance);

  // Empty while there are too few pairs.
  std::optional<Interval> IntervalOf(const Ratios& ratios);
  // Whether so many heads show that the coin is not fair.
  bool Rejects(double heads, double tosses) const;

 private:
  double log_stake_needed_;
  std::vector<std::size_t> critical_counts_;  // By the number of pairs.
};

// The rate of false alarms is shared out among the cases of a comparison. Where they are many, half
// of it is kept for those whose counts have grown: counts owe nothing to the noise that raises an
// alarm. Both give the part that one case gets, as one in so many.
std::size_t SharesOfAnyCase(std::size_t cases);
// For the `nth` such case that is found, from 1.
std::size_t SharesOfAGrownCase(std::size_t cases, std::size_t nth);

class PairedTest {
 public:
  // It has one of so many `shares` of the rate of false alarms.
  PairedTest(std::size_t shares, double threshold);

  Verdict Judge(const Ratios& ratios);
  // That of the verdict: at the rate of false alarms for a change, and else at the rate of misses.
  std::optional<Interval> IntervalOf(const Ratios& ratios);
  std::optional<Interval> BoundsOf(const Ratios& ratios) { return bounds_.IntervalOf(ratios); }

  // About how many pairs in all would give a verdict, if more are like these. Empty if no
  // reasonable number would.
  std::optional<std::size_t> PairsToSettle(const Ratios& ratios) const;

 private:
  SignTest proof_;
  SignTest bounds_{kMissRate};
  double threshold_;
};

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_COMPARE_PAIRED_H_
