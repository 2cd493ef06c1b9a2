// Decides which cases a comparison takes.

#ifndef BENCH_JOBS_COMPARE_MATCH_CASES_H_
#define BENCH_JOBS_COMPARE_MATCH_CASES_H_

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "bench/jobs/compare/side.h"
#include "bench/jobs/pattern.h"
#include "bench/results/catalogue.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

// A case and what each side calls it. A side that lacks it has "".
struct Match {
  std::string name;
  std::string old_name;
  std::string new_name;
  std::vector<double> earlier_ratios{};  // Of pairs from an earlier comparison of the same sides.
  std::size_t least_pairs = 0;           // With those.
  std::optional<double> threshold{};     // If it has one of its own.
};

struct CaseChoice {
  std::optional<Pattern> filter{};
  std::vector<Arguments> sizes{};  // Of a suite's cases, in place of the telling ones.
};

// Between live suites, each series gets its telling sizes: the problem's usual one if it is within
// reach, and a large one; on a problem's first shape also a middle one, and a small one that shows
// overhead. If the filter matches none of those, it is tried on the whole grid. A saved series is
// taken at every size that it has.
std::vector<Match> MatchCases(const ComparedSide& before, const ComparedSide& after,
                              const CaseChoice& choice);

// The cases of the family `a` as the old side, and those of `b` with the same arguments as the new.
std::vector<Match> MatchFamilies(const std::vector<std::string>& names, const std::string& a,
                                 const std::string& b, const CaseChoice& choice);

// Approach `a` as the old side and `b` as the new, at sizes that suit both.
std::vector<Match> MatchApproaches(const ProblemInfo& problem, const ApproachInfo& a,
                                   const ApproachInfo& b, const CaseChoice& choice);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_MATCH_CASES_H_
