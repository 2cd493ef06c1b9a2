#ifndef BENCH_SUPPORT_QUANTILE_H_
#define BENCH_SUPPORT_QUANTILE_H_

#include <vector>

namespace ladder::bench {

// The value that `share` of `values` lie below, interpolated. `values` must not be empty.
double Quantile(std::vector<double> values, double share);

double QuantileOfSorted(const std::vector<double>& values, double share);

inline double Median(const std::vector<double>& values) { return Quantile(values, 0.5); }

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_QUANTILE_H_
