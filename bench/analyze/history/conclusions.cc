#include "bench/analyze/history/conclusions.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "bench/analyze/history/chain.h"
#include "bench/analyze/history/drift.h"

namespace ladder::bench {
namespace {

using ChangesBySpan = std::map<std::pair<Span, bool>, std::vector<Change>>;  // True for a drift.

// Larger is worse. Steps that are counted beside a time come after all else that went their way.
std::tuple<bool, bool, double> Badness(const Change& change) {
  const double rise = std::log(change.ratio.value_or(change.IsWorse() ? HUGE_VAL : 1));
  return {!change.advisory, change.IsWorse() || change.verdict == Verdict::kBroken, std::abs(rise)};
}

std::vector<Step> StepsOf(const ChangesBySpan& changes) {
  std::vector<Step> steps;
  for (const auto& [key, own] : changes) {
    steps.push_back({key.first, key.second, own});
    std::ranges::stable_sort(steps.back().changes, std::greater(), Badness);
  }
  std::ranges::stable_sort(steps, std::greater(),
                           [](const Step& step) { return Badness(step.changes.front()); });
  return steps;
}

// A time is level where no change is proven, since a product of ratios would wander with their
// noise. Within a wider change, the links are bent evenly until they add up to it.
double DrawnRatio(const Link& link, const Course& course, const std::vector<Link>& unexplained) {
  if (link.HasMoved() || course.metric != Metric::kTime) return link.change->ratio.value_or(1);
  for (const Link& wider : unexplained) {
    if (!wider.span.Holds(link.span)) continue;
    const std::vector<Link> within = LinksWithin(wider.span, course);
    double missing = wider.Rise();
    for (const Link& each : within) missing -= each.Rise();
    return std::exp(link.Rise() + missing / std::ranges::count_if(within, &Link::change));
  }
  return 1;
}

void AddSeries(const Course& course, const std::vector<Link>& unexplained,
               std::vector<HistorySeries>& all) {
  const auto start_at = [&](std::size_t base) {
    all.push_back({course.name, course.metric, base, {{base, 1}}});
  };
  for (const Chain& chain : course.chains) {
    start_at(chain.front().span.first);
    for (const Link& link : chain) {
      if (link.HasMoved() && !link.change->ratio) {  // It has grown from nothing.
        start_at(link.span.last);
      } else {
        std::map<std::size_t, double>& ratios = all.back().ratios;
        ratios[link.span.last] = ratios.at(link.span.first) * DrawnRatio(link, course, unexplained);
      }
    }
  }
}

// Only the narrowest span that shows each.
ChangesBySpan BreaksOf(const SpanResults& results) {
  std::map<std::string, std::vector<Link>> by_name;
  for (const auto& [span, result] : results) {
    for (const Change& change : result.changes) {
      if (IsBreak(span, change, results)) by_name[change.name].push_back({span, &change});
    }
  }
  ChangesBySpan breaks;
  for (const auto& [name, links] : by_name) {
    for (const Link& link : links) {
      if (std::ranges::count_if(
              links, [&](const Link& other) { return link.span.Holds(other.span); }) == 1)
        breaks[{link.span, false}].push_back(*link.change);
    }
  }
  return breaks;
}

void AddUnreached(const SpanResults& results, const std::vector<Course>& courses,
                  ChangesBySpan& unsure) {
  std::map<std::string, const Course*> main_courses;
  for (const Course& course : courses) {
    if (!course.compared.front().change->secondary) main_courses[course.name] = &course;
  }
  for (const auto& [span, result] : results) {
    for (const Change& change : result.changes) {
      if (change.verdict != Verdict::kUnsure || change.HasBothValues()) continue;
      if (!main_courses.contains(change.name) ||
          LinksWithin(span, *main_courses[change.name]).empty())
        unsure[{span, false}].push_back(change);
    }
  }
}

std::vector<Span> UnmeasuredSpans(const SpanResults& results, std::size_t commits) {
  std::vector<Span> unmeasured;
  std::size_t reached = 0;
  for (const auto& [span, result] : results) {
    if (span.first > reached) unmeasured.push_back({reached, span.first});
    reached = std::max(reached, span.last);
  }
  if (reached + 1 < commits) unmeasured.push_back({reached, commits - 1});
  return unmeasured;
}

bool IsMeasuredAt(std::size_t commit, const std::string& name, const SpanResults& results) {
  for (auto each = results.lower_bound({commit, 0});
       each != results.end() && each->first.first == commit; ++each) {
    for (const Change& change : each->second.changes) {
      if (change.name == name && (change.HasBothValues() || change.lost)) return true;
    }
  }
  return false;
}

}  // namespace

// The gate does not try a case that fails on the old side, so its return shows only in the next
// span.
bool IsBreak(const Span& span, const Change& change, const SpanResults& results) {
  if (change.HasBothValues() || change.verdict == Verdict::kUnsure) return false;
  return change.verdict != Verdict::kIncomparable || change.lost ||
         IsMeasuredAt(span.last, change.name, results);
}

void DrawConclusions(const SpanResults& results, History& history) {
  ChangesBySpan steps;
  ChangesBySpan unsure;
  const std::vector<Course> courses = CoursesOf(results);
  for (const Course& course : courses) {
    const std::vector<Link> unexplained = UnexplainedChanges(course);
    for (const Link& link : unexplained)
      steps[{link.span, !MayBeOneStep(link, course)}].push_back(*link.change);
    for (const Link& link : LinksWithin({0, history.commits.size()}, course)) {
      if (link.HasMoved()) steps[{link.span, false}].push_back(*link.change);
      if (link.change->verdict == Verdict::kUnsure)
        unsure[{link.span, false}].push_back(*link.change);
    }
    AddSeries(course, unexplained, history.series);
  }
  AddUnreached(results, courses, unsure);
  history.steps = StepsOf(steps);
  history.breaks = StepsOf(BreaksOf(results));
  history.unsure = StepsOf(unsure);
  history.unmeasured = UnmeasuredSpans(results, history.commits.size());
}

}  // namespace ladder::bench
