// The library edlib: Myers's bits, within a band that it doubles until the answer fits.
//
//   ladder run edit-distance benchmarks/libraries/edlib.cc -- -ledlib

#include <edlib.h>

#include "approaches/edit_distance/problem.h"

namespace ladder::edit_distance {
namespace {

Distance Solve(const Strings& strings) {
  const auto& [from, to] = strings;
  const EdlibAlignResult result =
      edlibAlign(from.data(), from.size(), to.data(), to.size(), edlibDefaultAlignConfig());
  const Distance edits = result.editDistance;
  edlibFreeAlignResult(result);
  return edits;
}

const Approach<EditDistance> kApproach(
    {.name = "edlib", .time = "<= n m", .solve = Solve, .prebuilt = true});

}  // namespace
}  // namespace ladder::edit_distance
