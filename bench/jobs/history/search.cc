#include "bench/jobs/history/search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "bench/analyze/history/chain.h"
#include "bench/analyze/history/conclusions.h"
#include "bench/analyze/history/drift.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kSampledSpans = 12;
constexpr std::size_t kShortLine = 24;  // A search with two steps to find would build as many.

class HistorySearch {
 public:
  HistorySearch(std::size_t commits, double threshold, CommitProbe& probe, SpanResults& results)
      : commits_(commits),
        threshold_(threshold),
        probe_(probe),
        results_(results),
        stride_(commits <= kShortLine ? 1 : (commits - 2 + kSampledSpans) / kSampledSpans) {}

  // In the order of their worth, since the budget may end anywhere.
  void Run() {
    const std::vector<Span> sampled = Sample();
    follows_breaks_ = true;
    for (const Span& span : sampled) Narrow(span);
    BridgeBreaks();
    LookForDrifts();
  }

 private:
  using CasesBySpan = std::map<Span, CaseNames>;

  // A span is narrowed as soon as it is compared, while the builds of its ends are still at hand.
  std::vector<Span> Sample() {
    std::vector<Span> sampled;
    std::optional<std::size_t> first = FirstThatBuilds();
    while (first) {
      const std::optional<std::size_t> last = NextSample(*first);
      if (!last) break;
      to_come_ = (commits_ - *last) / stride_ + (stride_ == 1 ? 2 : 6);
      Compare(sampled.emplace_back(*first, *last), {});
      Narrow(sampled.back());
      first = last;
    }
    to_come_ = 4;
    return sampled;
  }

  std::optional<std::size_t> FirstThatBuilds() {
    for (std::size_t commit = 0; commit + 1 < commits_;
         commit += std::min(stride_, 1 + commit / 3)) {
      if (probe_.Builds(commit)) return commit;
    }
    return std::nullopt;
  }

  // An earlier search's samples are kept to, though the line has grown or its start has moved.
  std::optional<std::size_t> NextSample(std::size_t first) {
    if (first + 1 == commits_) return std::nullopt;
    for (std::size_t next = first + 1; next < std::min(commits_, first + 2 * stride_); ++next) {
      if (probe_.IsSample(next) && probe_.Builds(next)) return next;
    }
    return NearestThatBuilds({first, commits_}, std::min(commits_ - 1, first + stride_));
  }

  // Strictly within `span`. Once a few in a row have failed, it goes by ever longer jumps.
  std::optional<std::size_t> NearestThatBuilds(const Span& span, std::size_t wanted) {
    if (span.Length() < 2) return std::nullopt;
    for (std::size_t away = 0; away < 2 * span.Length(); away += std::min(stride_, 1 + away / 3)) {
      for (const std::size_t commit : {std::min(wanted + away, span.last - 1),
                                       wanted - std::min(away, wanted - span.first - 1)}) {
        if (probe_.Builds(commit)) return commit;
      }
    }
    return std::nullopt;
  }

  void Compare(const Span& span, const CaseNames& cases, bool is_second_look = false) {
    SpanResult more = probe_.Compare({span, cases, is_second_look, to_come_});
    SpanResult& result = results_[span];

    std::erase_if(result.changes, [&](const Change& change) {
      return cases.empty() || cases.contains(change.name);
    });
    std::ranges::move(more.changes, std::back_inserter(result.changes));
  }

  CaseNames CasesOf(const Span& span, const std::function<bool(const Change&)>& is_wanted) const {
    CaseNames cases;
    for (const Change& change : results_.at(span).changes) {
      if (is_wanted(change)) cases.insert(change.name);
    }
    return cases;
  }

  // The change in time on a log scale, if it is proven; or else 0.
  double ProvenRise(const Span& span, const std::string& name) const {
    for (const Change& change : results_.at(span).changes) {
      if (change.name == name && change.metric == Metric::kTime && change.HasMoved())
        return std::log(*change.ratio);
    }
    return 0;
  }

  // `owed` are the cases whose change over a wider span is not found in its other half.
  bool MayHaveMoved(const Change& change, const CaseNames& owed) const {
    return Leans(change, threshold_) ||
           (change.verdict == Verdict::kUnsure && change.metric == Metric::kTime &&
            owed.contains(change.name));
  }

  void Narrow(const Span& span, const CaseNames& owed = {}) {
    const CaseNames open = CasesOf(span, [&](const Change& change) {
      return change.HasMoved() || MayHaveMoved(change, owed) ||
             (follows_breaks_ && IsBreak(span, change, results_));
    });
    if (open.empty()) return;
    const std::optional<std::size_t> middle = NearestThatBuilds(span, (span.first + span.last) / 2);
    if (!middle) return LookAgain(span, owed);
    const std::array<Span, 2> halves = {{{span.first, *middle}, {*middle, span.last}}};
    for (const Span& half : halves) Compare(half, open);
    for (const std::size_t i : {0, 1}) {
      CaseNames still_owed = open;
      std::erase_if(still_owed, [&](const std::string& name) {
        const double whole = ProvenRise(span, name);
        const double other = ProvenRise(halves[1 - i], name);
        return whole == 0 ? !owed.contains(name)
                          : std::abs(whole - other) <= std::log1p(threshold_);
      });
      Narrow(halves[i], still_owed);
    }
  }

  // With more time, at what only may have moved. A time that has moved with no count to show for it
  // must stand twice the pairs, since a search makes many comparisons, and each may raise a false
  // alarm.
  void LookAgain(const Span& span, const CaseNames& owed = {}) {
    const CaseNames doubtful = CasesOf(span, [&](const Change& change) {
      return MayHaveMoved(change, owed) ||
             (change.HasMoved() && change.metric == Metric::kTime && change.functions.empty());
    });
    if (!doubtful.empty()) Compare(span, doubtful, /*is_second_look=*/true);
  }

  // A case that was away for a while may have come back slower.
  void BridgeBreaks() {
    CasesBySpan gaps;
    for (const Course& course : CoursesOf(results_)) {
      if (course.compared.front().change->secondary) continue;
      for (std::size_t i = 1; i < course.chains.size(); ++i)
        gaps[{SpanOf(course.chains[i - 1]).last, SpanOf(course.chains[i]).first}].insert(
            course.name);
    }
    for (const auto& [span, cases] : gaps) {
      Compare(span, cases);
      Narrow(span);
    }
  }

  void LookForDrifts() {
    CompareAll([&](const Course& course) { return PossibleDrifts(course, threshold_); });
    CompareAll([&](const Course& course) {
      std::vector<Span> cores;
      for (const Link& drift : UnexplainedChanges(course)) cores.push_back(CoreOf(drift, course));
      return cores;
    });
    std::set<Span> unexplained;
    for (const Course& course : CoursesOf(results_)) {
      for (const Link& link : UnexplainedChanges(course)) unexplained.insert(link.span);
    }
    for (const Span& span : unexplained) LookAgain(span);
  }

  void CompareAll(const std::function<std::vector<Span>(const Course&)>& spans_of) {
    CasesBySpan wanted;
    for (const Course& course : CoursesOf(results_)) {
      for (const Span& span : spans_of(course)) wanted[span].insert(course.name);
    }
    to_come_ = wanted.size() + 2;
    for (const auto& [span, cases] : wanted) {
      Compare(span, cases);
      --to_come_;
    }
  }

  std::size_t commits_;
  double threshold_;
  CommitProbe& probe_;
  SpanResults& results_;
  std::size_t stride_;
  std::size_t to_come_ = 1;
  bool follows_breaks_ = false;
};

}  // namespace

void SearchHistory(std::size_t commits, double threshold, CommitProbe& probe,
                   SpanResults& results) {
  HistorySearch(commits, threshold, probe, results).Run();
}

}  // namespace ladder::bench
