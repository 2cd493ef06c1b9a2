// Finds the series of one size that results hold, however their cases are named.

#ifndef BENCH_ANALYZE_INFER_SLICES_H_
#define BENCH_ANALYZE_INFER_SLICES_H_

#include <string>
#include <vector>

#include "bench/results/results.h"
#include "bench/results/series.h"

namespace ladder::bench {

struct Slices {
  // Each has one parameter. Of several, each in turn is the size while the others are held still,
  // as in "BM_Grid/n/8"; those that only move together are one, as in "BM_Grid/n/n". A size may
  // also be a part of a name, as in "BM_Sort<n>".
  std::vector<Series> sized{};
  std::vector<Series> unsized{};  // A case each, with no parameter.
  std::vector<std::string> notes{};
};

Slices SlicesOf(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_INFER_SLICES_H_
