// Changes that a wide comparison shows, and no narrow one within it.

#ifndef BENCH_ANALYZE_HISTORY_DRIFT_H_
#define BENCH_ANALYZE_HISTORY_DRIFT_H_

#include <vector>

#include "bench/analyze/history/chain.h"

namespace ladder::bench {

// The stretches between steps whose links add up to enough to be worth a comparison of their own.
// The sum proves nothing, since noise adds up too.
std::vector<Span> PossibleDrifts(const Course& course, double threshold);

// `drift` without the links at its ends that add little to it.
Span CoreOf(const Link& drift, const Course& course);

// None of them overlap, and each is the narrowest that holds most of its change.
std::vector<Link> UnexplainedChanges(const Course& course);

// Whether some link within it may hold most of it after all. If none may, it is a drift.
bool MayBeOneStep(const Link& unexplained, const Course& course);

// The links of the course's chains that lie within `span`.
std::vector<Link> LinksWithin(const Span& span, const Course& course);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_HISTORY_DRIFT_H_
