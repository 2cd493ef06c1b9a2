#include "bench/worker/cpu_name.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

// The cores of cloud servers and of common boards. Any other is still told apart by its numbers.
std::string ArmCoreName(const std::string& maker, const std::string& part) {
  static const std::map<std::string, std::string> makers = {
      {"0x41", "Arm"},      {"0x46", "Fujitsu"}, {"0x48", "HiSilicon"}, {"0x4e", "NVIDIA"},
      {"0x51", "Qualcomm"}, {"0x61", "Apple"},   {"0x6d", "Microsoft"}, {"0xc0", "Ampere"}};
  static const std::map<std::string, std::string> arm_parts = {
      {"0xd03", "Cortex-A53"},  {"0xd05", "Cortex-A55"},  {"0xd07", "Cortex-A57"},
      {"0xd08", "Cortex-A72"},  {"0xd0b", "Cortex-A76"},  {"0xd0c", "Neoverse-N1"},
      {"0xd40", "Neoverse-V1"}, {"0xd41", "Cortex-A78"},  {"0xd49", "Neoverse-N2"},
      {"0xd4f", "Neoverse-V2"}, {"0xd84", "Neoverse-V3"}, {"0xd8e", "Neoverse-N3"}};
  const std::string by = makers.contains(maker) ? makers.at(maker) : "arm64 maker " + maker;
  return by + " " + (by == "Arm" && arm_parts.contains(part) ? arm_parts.at(part) : "part " + part);
}

}  // namespace

std::string CpuNameIn(std::istream& cpuinfo) {
  std::string model;
  std::string maker;
  std::vector<std::string> cores;  // Large and small ones may share a chip.
  for (std::string line; std::getline(cpuinfo, line);) {
    std::pair<std::string, std::string> entry = absl::StrSplit(line, absl::MaxSplits(':', 1));
    auto& [key, value] = entry;
    absl::StripAsciiWhitespace(&key);
    absl::StripAsciiWhitespace(&value);
    if (model.empty() && (key == "model name" || key == "cpu" || key == "uarch")) model = value;
    if (key == "CPU implementer") maker = value;
    if (key == "CPU part" && std::ranges::count(cores, ArmCoreName(maker, value)) == 0)
      cores.push_back(ArmCoreName(maker, value));
  }
  if (!cores.empty()) return absl::StrJoin(cores, " + ");
  return model.empty() ? "unknown CPU" : model;
}

}  // namespace ladder::bench
