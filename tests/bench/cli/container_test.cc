// Where addresses vary, limits are a control group's, and variables are set for other tools.

#include "bench/support/container.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/json.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

constexpr std::int64_t kGiB = std::int64_t{1} << 30;

class ContainerTest : public testing::Test {
 protected:
  ContainerTest() { root_.Write("proc/meminfo", "MemTotal:       67108864 kB\n"); }

  // The script and the program must agree. `nproc` believes the variable.
  void ExpectJobs(int jobs) const {
    const ContainerLimits limits = ReadContainerLimits(root_.path());
    EXPECT_EQ(BuildJobs(limits, 32, limits.memory_bytes.value_or(64 * kGiB)), jobs);
    EXPECT_EQ(
        Execute("env", {"OMP_NUM_THREADS=32", kSourceRoot / "scripts/jobs", root_.path()}).out,
        std::to_string(jobs) + "\n");
  }

  Scratch root_;
};

TEST_F(ContainerTest, WithNoGroupsThereAreNoLimits) {
  EXPECT_EQ(ReadContainerLimits(root_.path()).memory_bytes, std::nullopt);
  ExpectJobs(32);
}

TEST_F(ContainerTest, TheTightestAncestorCounts) {
  root_.Write("proc/self/cgroup", "0::/pods/one\n");
  root_.Write("sys/fs/cgroup/pods/one/memory.max", "max\n");
  root_.Write("sys/fs/cgroup/pods/one/memory.events", "low 0\noom 5\noom_kill 2\n");
  root_.Write("sys/fs/cgroup/pods/one/cpu.max", "450000 100000\n");
  root_.Write("sys/fs/cgroup/pods/cpu.max", "max 100000\n");
  ExpectJobs(5);
  root_.Write("sys/fs/cgroup/pods/memory.max", std::to_string(3 * kGiB) + "\n");
  ExpectJobs(3);
  EXPECT_EQ(ReadContainerLimits(root_.path()).memory_bytes, 3 * kGiB);
  EXPECT_EQ(ReadContainerLimits(root_.path()).kills_for_memory, 2);
}

TEST_F(ContainerTest, VersionOneShowsAContainerItsGroupAtTheTop) {
  root_.Write("proc/self/cgroup", "4:memory:/docker/1f2e\n2:cpu,cpuacct:/docker/1f2e\n");
  root_.Write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
  root_.Write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  root_.Write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  ExpectJobs(32);
  root_.Write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "200000\n");
  ExpectJobs(2);
  root_.Write("sys/fs/cgroup/memory/memory.limit_in_bytes", "536870912\n");
  ExpectJobs(1);
}

TEST_F(ContainerTest, CountsThatHangOnAddressesRaiseNoAlarm) {
  const Finished run =
      Execute(kLadder.parent_path() / "like_docker",
              {kLadder, "compare", kLadder, kLadder, "--metric", "work", "--threshold", "0%",
               "--filter", "flat-hash-map/hard", "--sizes", "7,8,9,10,11,12",
               "--allow-inconclusive", "--json", "--out", root_.path()});
  EXPECT_TRUE(run.ok()) << run.out << run.err;
  const Json cases = ParseJson(run.out).at("cases");
  EXPECT_EQ(cases.size(), 6);
  for (const Json& row : cases)
    EXPECT_THAT(row.at("verdict").get<std::string>(), testing::AnyOf("same", "unsure"));
}

TEST_F(ContainerTest, MoreWorkIsFoundWhereAddressesVary) {
  const Finished run =
      Execute(kLadder.parent_path() / "like_docker",
              {kFixtures, "compare", kFixtures, root_.LaterBuildOf(kFixtures), "--metric", "work",
               "--filter", "^changed/work/", "--sizes", "1000", "--out", root_ / "out"});
  EXPECT_THAT(run.out, testing::ContainsRegex("more +changed/work"));
}

TEST_F(ContainerTest, TheLibrarysVariablesReachNothingThatLadderTimes) {
  const std::string precious = root_.Write("precious", "mine");
  const std::vector<std::vector<std::string>> commands = {
      {"run", "lone", "--sizes", "5", "--out", root_ / "out"},
      {"profile", "lone/far/random/5", "--budget", "0.05s"},
      {"compare", kAwkward, kAwkward, "--filter", "told slower", "--strict", "--out",
       root_ / "out"}};
  for (std::vector<std::string> command : commands) {
    command.insert(command.begin(), {"BENCHMARK_OUT=" + precious, "BENCHMARK_LIST_TESTS=true",
                                     "BENCHMARK_MIN_WARMUP_TIME=1000", kFixtures});
    const Finished run = Execute("env", command);
    EXPECT_TRUE(run.ok()) << run.out << run.err;
    EXPECT_EQ(root_.Read("precious"), "mine");
  }
}

}  // namespace
}  // namespace ladder::bench
