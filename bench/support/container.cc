#include "bench/support/container.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

constexpr std::int64_t kBytesPerJob = std::int64_t{1} << 30;

// Version 2 spells no limit "max". Version 1 has -1, or nearly 2^63.
std::optional<double> LimitIn(std::istream&& file) {
  double limit = 0;
  return file >> limit && limit > 0 && limit < 0x1p62 ? std::optional(limit) : std::nullopt;
}

template <class Number>
void Tighten(std::optional<Number>& limit, std::optional<double> other) {
  if (other && (!limit || *other < *limit)) limit = static_cast<Number>(*other);
}

void AddGroup(const std::filesystem::path& group, ContainerLimits& limits) {
  for (const char* name : {"memory.max", "memory.limit_in_bytes"})
    Tighten(limits.memory_bytes, LimitIn(std::ifstream(group / name)));

  double quota = 0;
  double period = 0;
  if (std::ifstream(group / "cpu.max") >> quota >> period && period > 0)
    Tighten(limits.cpus, quota / period);
  const std::optional<double> old_quota = LimitIn(std::ifstream(group / "cpu.cfs_quota_us"));
  const std::optional<double> old_period = LimitIn(std::ifstream(group / "cpu.cfs_period_us"));
  if (old_quota && old_period) Tighten(limits.cpus, *old_quota / *old_period);
}

std::optional<std::int64_t> KillsIn(const std::filesystem::path& group) {
  for (const char* name : {"memory.events", "memory.oom_control"}) {
    std::ifstream file(group / name);
    std::int64_t count = 0;
    for (std::string key; file >> key >> count;) {
      if (key == "oom_kill") return count;
    }
  }
  return std::nullopt;
}

}  // namespace

ContainerLimits ReadContainerLimits(const std::filesystem::path& root) {
  ContainerLimits limits;
  std::optional<std::int64_t> kills;
  std::ifstream groups(root / "proc/self/cgroup");
  // "4:cpu,cpuacct:/docker/1f2e", or "0::/user.slice" in version 2.
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() < 3) continue;
    // A container may see its own group at the top, and none of the path that leads to it.
    for (auto path = std::filesystem::path(fields[2]).relative_path();; path = path.parent_path()) {
      const std::filesystem::path group = root / "sys/fs/cgroup" / fields[1] / path;
      AddGroup(group, limits);
      if (!kills) kills = KillsIn(group);
      if (path.empty()) break;
    }
  }
  limits.kills_for_memory = kills.value_or(0);
  return limits;
}

std::int64_t UsableMemory() {
  static const std::int64_t usable = [] {
    std::uint64_t bytes = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    bytes = std::min<std::uint64_t>(bytes, ReadContainerLimits().memory_bytes.value_or(bytes));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
      if (rlimit limit{}; getrlimit(resource, &limit) == 0)
        bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    }
    return static_cast<std::int64_t>(bytes);
  }();
  return usable;
}

bool NewKillForMemory() {
  static std::optional<std::int64_t> seen;
  const std::int64_t kills = ReadContainerLimits().kills_for_memory;
  return kills > std::exchange(seen, kills).value_or(kills);
}

int BuildJobs(const ContainerLimits& limits, int cpus, std::int64_t usable_bytes) {
  const double jobs = std::min<double>(
      {1.0 * cpus, std::ceil(limits.cpus.value_or(cpus)), 1.0 * usable_bytes / kBytesPerJob});
  return std::max(1, static_cast<int>(jobs));
}

int AllowDescriptors(int wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(wanted, limit.rlim_max));
  setrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<int>(std::min<rlim_t>(wanted, limit.rlim_cur));
}

}  // namespace ladder::bench
