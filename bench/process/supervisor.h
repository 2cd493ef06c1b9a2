// A small process between ladder and a program that it does not trust to tidy up. It adopts all of
// the program's descendants, and kills them when the program ends, or ladder does, even by SIGKILL.
// Being small, it also keeps ladder's own memory out of the program's peak.

#ifndef BENCH_PROCESS_SUPERVISOR_H_
#define BENCH_PROCESS_SUPERVISOR_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/process/sandbox.h"

namespace ladder::bench {

inline constexpr std::string_view kSupervisorFlag = "--supervise";
inline constexpr int kReportDescriptor = 3;

// What a supervised program may use, with all that it starts. 0 is no limit.
struct Allowance {
  std::int64_t memory_bytes = 0;
  // With this comes a limit on its threads, and on what it writes in its working folder.
  double cpu_seconds = 0;
  std::optional<Sandbox> sandbox{};
};

inline constexpr int kMostThreads = 256;
inline constexpr int kMostScratchFiles = 2000;
inline constexpr std::int64_t kMostScratchBytes = 256 << 20;

enum class Excess { kNone, kMemory, kCpuTime, kThreads, kFiles };

// Is written to kReportDescriptor as its bytes, since one executable is at both ends.
struct ResourceUse {
  double wall_ns = 0;
  double cpu_ns = 0;             // Of all its threads and processes.
  std::int64_t sleeps = 0;       // How often they gave up a CPU, to wait for something.
  std::int64_t peak_bytes = 0;   // Resident, in its largest process.
  std::int64_t left_behind = 0;  // Processes that were still running when it ended.
  Excess killed_for = Excess::kNone;
};

// What goes before a command, to run it under a supervisor.
std::vector<std::string> SupervisorWords(const Allowance& allowance);

// `arguments` are what follows kSupervisorFlag. Ends as the command does.
int Supervise(char** arguments);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SUPERVISOR_H_
