#include "bench/worker/cpu_name.h"

#include <sstream>
#include <string>

#include <gtest/gtest.h>

namespace ladder::bench {
namespace {

std::string NameOf(const std::string& cpuinfo) {
  std::istringstream text(cpuinfo);
  return CpuNameIn(text);
}

std::string Core(const std::string& maker, const std::string& part) {
  return "processor\t: 0\nCPU implementer\t: " + maker +
         "\nCPU architecture: 8\nCPU part\t: " + part + "\n\n";
}

TEST(CpuNameTest, EveryKindOfCpuHasOne) {
  EXPECT_EQ(NameOf("cpu family\t: 25\nmodel\t: 1\nmodel name\t: AMD EPYC 7763\n"), "AMD EPYC 7763");
  EXPECT_EQ(NameOf(Core("0x41", "0xd0c") + Core("0x41", "0xd0c")), "Arm Neoverse-N1");
  EXPECT_EQ(NameOf(Core("0x41", "0xd05") + Core("0x41", "0xd0b")),
            "Arm Cortex-A55 + Arm Cortex-A76");
  EXPECT_EQ(NameOf(Core("0x61", "0x000")), "Apple part 0x000");
  EXPECT_EQ(NameOf(Core("0x99", "0xd0c")), "arm64 maker 0x99 part 0xd0c");
  EXPECT_EQ(NameOf(""), "unknown CPU");
}

}  // namespace
}  // namespace ladder::bench
