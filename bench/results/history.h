// What is known of a line of commits.

#ifndef BENCH_RESULTS_HISTORY_H_
#define BENCH_RESULTS_HISTORY_H_

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/comparison.h"
#include "bench/results/metric.h"

namespace ladder::bench {

struct HistoryCommit {
  std::string id;
  std::string subject{};
  std::optional<bool> built{};  // Empty if that was never tried.
  std::string failure{};        // Why not, in words that may be published.
};

// Two commits, by their places in the line. What differs between them came after `first`.
struct Span {
  std::size_t first = 0;
  std::size_t last = 0;

  std::size_t Length() const { return last - first; }
  bool Holds(const Span& other) const { return first <= other.first && other.last <= last; }
  bool Overlaps(const Span& other) const { return first < other.last && other.first < last; }
  auto operator<=>(const Span&) const = default;
};

// What the gate has found between the ends of a span, for the cases that it was asked about.
struct SpanResult {
  std::vector<Change> changes{};
};

using SpanResults = std::map<Span, SpanResult>;

// One metric of one case, for as long as it can be compared with what it was at `base`.
struct HistorySeries {
  std::string name;
  Metric metric = Metric::kTime;
  std::size_t base = 0;
  std::map<std::size_t, double> ratios{};  // To the base, at the commits that were measured.
};

// The changes that one span is known for.
struct Step {
  Span span;
  // Its commits did it together. Otherwise one of them did, which is known if there is only one.
  bool is_drift = false;
  std::vector<Change> changes{};  // The worst first.
};

struct History {
  std::string range;  // As it was typed.
  std::vector<HistoryCommit> commits{};
  double threshold = 0.02;
  std::vector<HistorySeries> series{};
  std::vector<Step> steps{};   // The worst first, drifts included.
  std::vector<Step> breaks{};  // Where cases come, go, fail or change their input.
  std::vector<Step> unsure{};
  // No comparison reaches into these. Other commits that were not built lie between two that were.
  std::vector<Span> unmeasured{};
  std::vector<std::string> notes{};
  std::string command{};     // That goes on from here, without what may be private.
  std::string commit_url{};  // An id follows it. Empty if the project has no address on the web.
  std::map<std::string, std::string> conditions{};  // The CPU, the compilers and so on.
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_HISTORY_H_
