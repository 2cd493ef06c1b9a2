#ifndef BENCH_WORKER_CPU_NAME_H_
#define BENCH_WORKER_CPU_NAME_H_

#include <istream>
#include <string>

namespace ladder::bench {

// From the text of /proc/cpuinfo. On arm64 that has only the numbers of a maker and a part.
std::string CpuNameIn(std::istream& cpuinfo);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_CPU_NAME_H_
