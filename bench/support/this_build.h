#ifndef BENCH_SUPPORT_THIS_BUILD_H_
#define BENCH_SUPPORT_THIS_BUILD_H_

#include <cstdint>

namespace ladder::bench {

// A hash of the code and data of this program and its libraries. It changes with any source,
// header or flag that matters, and not with the name of the commit.
std::uint64_t HashOfThisBuild();

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_THIS_BUILD_H_
