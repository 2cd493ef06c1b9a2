// A small process between ladder and a program that it does not trust to tidy up. It adopts all of
// the program's descendants, and kills them when the program ends, or ladder does, even by SIGKILL.
// Being small, it also keeps ladder's own memory out of the program's peak.

#ifndef BENCH_PROCESS_SUPERVISOR_H_
#define BENCH_PROCESS_SUPERVISOR_H_

#include <cstdint>
#include <string_view>

namespace ladder::bench {

inline constexpr std::string_view kSupervisorFlag = "--supervise";
inline constexpr int kReportDescriptor = 3;

// Is written to kReportDescriptor as its bytes, since one executable is at both ends.
struct ResourceUse {
  double wall_ns = 0;
  double cpu_ns = 0;                   // Of all its threads and processes.
  std::int64_t sleeps = 0;             // How often they gave up a CPU, to wait for something.
  std::int64_t peak_bytes = 0;         // Resident, in its largest process.
  std::int64_t left_behind = 0;        // Processes that were still running when it ended.
  std::int64_t bytes_when_killed = 0;  // Of all its processes, if they passed the limit.
};

// `arguments` are a limit on memory in bytes, or 0, and then the command. Ends as the command does.
int Supervise(char** arguments);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SUPERVISOR_H_
