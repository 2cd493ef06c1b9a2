// The compilers that a build may use.

#ifndef BENCH_JOBS_TREES_TOOLCHAIN_H_
#define BENCH_JOBS_TREES_TOOLCHAIN_H_

#include <string>

namespace ladder::bench {

// The versions of the usual compilers and of any that `command` names, and the variables that pass
// flags to them. It is a guess at which will be used, so it errs on the side of too many.
std::string DescribeToolchain(const std::string& command);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_TREES_TOOLCHAIN_H_
