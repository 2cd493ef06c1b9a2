// The library WFA2: how far each diagonal gets with each number of edits. Its heuristics are off,
// since they can miss the least distance.
//
//   ladder run edit-distance benchmarks/libraries/wfa2.cc -- -I/usr/include/wfa2lib -lwfa2cpp

#include <bindings/cpp/WFAligner.hpp>

#include "approaches/edit_distance/problem.h"

namespace ladder::edit_distance {
namespace {

Distance Solve(const Strings& strings) {
  const auto& [from, to] = strings;
  if (from.empty() || to.empty()) return from.size() + to.size();
  // Its users keep one aligner for all their pairs, and with it its memory.
  static wfa::WFAlignerEdit aligner(wfa::WFAligner::Score, wfa::WFAligner::MemoryHigh);
  aligner.setHeuristicNone();
  aligner.alignEnd2End(from.data(), from.size(), to.data(), to.size());
  return aligner.getAlignmentScore();
}

const Approach<EditDistance> kApproach(
    {.name = "wfa2", .time = "<= n^2 + m^2", .solve = Solve, .prebuilt = true});

}  // namespace
}  // namespace ladder::edit_distance
