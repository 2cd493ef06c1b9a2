// Reads an approach's file as a lesson: the idea, the code, and what to compare the code with.

#ifndef BENCH_REPORT_PAGE_APPROACH_SOURCE_H_
#define BENCH_REPORT_PAGE_APPROACH_SOURCE_H_

#include <string>
#include <vector>

#include "bench/results/catalogue.h"

namespace ladder::bench {

struct ApproachSource {
  std::vector<std::string> idea;  // The paragraphs of the leading `//` comment.
  std::vector<std::string> code;  // The lines after it, with spaces for tabs and no trace hooks.
  std::vector<int> numbers;       // Of each of those in the file, from 1.
};

ApproachSource SplitSource(const std::string& source);

// For a variant, the first approach of its own rung; else the first of the nearest lower rung;
// unless an earlier one has clearly more lines in common. Null if there is none, if either has no
// code, or if their code is the same.
const ApproachInfo* DiffBase(const ProblemInfo& problem, const ApproachInfo& approach);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_APPROACH_SOURCE_H_
