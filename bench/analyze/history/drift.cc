#include "bench/analyze/history/drift.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <vector>

namespace ladder::bench {
namespace {

constexpr double kMostOfChange = 0.8;

double SizeOfChange(const Link& link) { return std::abs(link.Rise()); }

}  // namespace

std::vector<Link> LinksWithin(const Span& span, const Course& course) {
  std::vector<Link> links;
  for (const Chain& chain : course.chains)
    std::ranges::copy_if(chain, std::back_inserter(links),
                         [&](const Link& link) { return span.Holds(link.span); });
  return links;
}

std::vector<Span> PossibleDrifts(const Course& course, double threshold) {
  const double enough =
      std::log1p(threshold) * (course.metric == Metric::kTime ? kMostOfChange : 1);
  std::vector<Span> stretches;
  for (const Chain& chain : course.chains) {
    for (auto next = chain.begin(); next != chain.end();) {
      const Chain stretch(next, std::find_if(next, chain.end(), std::mem_fn(&Link::HasMoved)));
      next += std::max<std::ptrdiff_t>(1, std::ssize(stretch));
      double rise = 0;
      for (const Link& link : stretch) rise += link.Rise();
      if (std::abs(rise) > enough && std::ranges::count_if(stretch, &Link::change) > 1)
        stretches.push_back(SpanOf(stretch));
    }
  }
  return stretches;
}

// The run of links with the largest sum, once each has paid a third of the mean.
Span CoreOf(const Link& drift, const Course& course) {
  const std::vector<Link> links = LinksWithin(drift.span, course);
  Span core = drift.span;
  double most = 0;
  double sum = 0;
  std::size_t first = drift.span.first;
  for (const Link& link : links) {
    if (sum <= 0) {
      sum = 0;
      first = link.span.first;
    }
    sum += link.Rise() / drift.Rise() - 1.0 / (3 * links.size());
    if (sum <= most) continue;
    most = sum;
    core = {first, link.span.last};
  }
  return core;
}

std::vector<Link> UnexplainedChanges(const Course& course) {
  std::vector<Link> open;
  std::ranges::copy_if(course.compared, std::back_inserter(open), [&](const Link& link) {
    if (!link.HasMoved() || link.Rise() == 0) return false;
    const std::vector<Link> within = LinksWithin(link.span, course);
    return within.size() > 1 && std::ranges::none_of(within, &Link::HasMoved);
  });

  std::vector<Link> unexplained;
  while (!open.empty()) {
    const Link largest = std::ranges::max(open, {}, SizeOfChange);
    Link narrowest = largest;
    for (const Link& link : open) {
      if (largest.span.Holds(link.span) && link.Rise() / largest.Rise() >= kMostOfChange &&
          link.span.Length() < narrowest.span.Length())
        narrowest = link;
    }
    unexplained.push_back(narrowest);
    std::erase_if(open, [&](const Link& link) { return link.span.Overlaps(narrowest.span); });
  }
  return unexplained;
}

bool MayBeOneStep(const Link& unexplained, const Course& course) {
  return std::ranges::any_of(LinksWithin(unexplained.span, course), [&](const Link& link) {
    double furthest = link.Rise();
    if (link.change->verdict == Verdict::kUnsure) {
      const std::optional<Interval>& interval = link.change->interval;
      if (!interval) return true;
      furthest = std::log(unexplained.Rise() > 0 ? interval->high : interval->low);
    }
    return furthest / unexplained.Rise() >= kMostOfChange;
  });
}

}  // namespace ladder::bench
