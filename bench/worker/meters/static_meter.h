// Sees the large static arrays that stand in for a heap in contest code.

#ifndef BENCH_WORKER_METERS_STATIC_METER_H_
#define BENCH_WORKER_METERS_STATIC_METER_H_

#include <cstdint>

namespace ladder::bench {

// The program's zero-filled static storage that has been touched so far, in whole pages.
std::int64_t TouchedStaticBytes();

}  // namespace ladder::bench

#endif  // BENCH_WORKER_METERS_STATIC_METER_H_
