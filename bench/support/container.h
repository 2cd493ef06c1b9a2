// What this process may use of the machine. In a container that is less than the machine has.

#ifndef BENCH_SUPPORT_CONTAINER_H_
#define BENCH_SUPPORT_CONTAINER_H_

#include <cstdint>
#include <filesystem>
#include <optional>

namespace ladder::bench {

// The tightest limits of a process's control groups and their ancestors, of version 1 or 2.
struct ContainerLimits {
  std::optional<std::int64_t> memory_bytes{};
  std::optional<double> cpus{};
  std::int64_t kills_for_memory = 0;  // Processes that the kernel has killed there so far.
};

// Ours, where `root` holds proc/ and sys/.
ContainerLimits ReadContainerLimits(const std::filesystem::path& root = "/");

// The least of the machine's memory, the container's, and what ulimit allows.
std::int64_t UsableMemory();

// Whether the kernel has killed a process for memory since the last call. The first only takes
// note.
bool NewKillForMemory();

// A job a CPU, as far as memory goes. scripts/jobs does the same, before there is a program to ask.
int BuildJobs(const ContainerLimits& limits, int cpus, std::int64_t usable_bytes);

// Lets this process have `wanted` files open, if it may. Returns how many of those it can.
int AllowDescriptors(int wanted);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_CONTAINER_H_
