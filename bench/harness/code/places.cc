#include "bench/harness/code/places.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/results/formats/callgrind.h"

namespace ladder::bench {
namespace {

// With any address in that variable, they would go to the network for symbols.
std::vector<std::string> LinesPrintedBy(const std::vector<std::string>& command,
                                        const std::string& input, const Deadline& deadline) {
  if (!IsInstalled(command[0])) return {};
  const Finished finished =
      RunProgram({.argv = command, .hidden_variables = {"DEBUGINFOD_URLS="}}, input, deadline);
  return absl::StrSplit(finished.ok() ? finished.out : "", '\n', absl::SkipEmpty());
}

std::uint64_t AddressIn(const std::string& line) {
  return std::strtoull(line.c_str(), nullptr, 16);
}

}  // namespace

std::map<std::uint64_t, std::vector<SourceLine>> LinesAt(const std::filesystem::path& program,
                                                         const std::set<std::uint64_t>& addresses,
                                                         const Deadline& deadline) {
  std::string asked;
  for (const std::uint64_t address : addresses) absl::StrAppend(&asked, absl::Hex(address), "\n");
  std::map<std::uint64_t, std::vector<SourceLine>> lines;
  std::uint64_t address = 0;
  // "0x4a0", and then lines such as "/src/a.cc:12 (discriminator 3)".
  for (const std::string& line :
       LinesPrintedBy({"addr2line", "--addresses", "--inlines", "-e", program}, asked, deadline)) {
    const std::size_t colon = line.rfind(':');
    if (colon == std::string::npos) {
      address = AddressIn(line);
    } else if (line.substr(0, colon).find('/') != std::string::npos) {
      lines[address].push_back(
          {line.substr(0, colon), static_cast<int>(std::strtol(&line[colon + 1], nullptr, 10))});
    }
  }
  return lines;
}

std::map<std::string, SourceLine> LinesOfFunctions(const std::filesystem::path& program,
                                                   const std::set<std::string>& names,
                                                   const Deadline& deadline) {
  std::multimap<std::string, std::uint64_t> starts;
  std::set<std::uint64_t> addresses;
  // "00000000000004a0 T Solve(int)"
  for (const std::string& line :
       LinesPrintedBy({"nm", "--demangle", "--defined-only", program}, "", deadline)) {
    const std::string symbol = line.substr(std::min(line.size(), line.find(' ') + 3));
    if (names.contains(LastingName(symbol)) && !symbol.ends_with(".cold]") &&
        !symbol.ends_with(".cold"))
      starts.emplace(LastingName(symbol), *addresses.insert(AddressIn(line)).first);
  }
  if (addresses.empty()) return {};
  const std::map<std::uint64_t, std::vector<SourceLine>> lines =
      LinesAt(program, addresses, deadline);
  std::map<std::string, SourceLine> places;
  std::set<std::string> ambiguous;  // Private functions of several files may share a name.
  for (const auto& [name, address] : starts) {
    if (!lines.contains(address) || lines.at(address).back().line == 0) continue;
    const SourceLine& place = lines.at(address).back();
    if (places.try_emplace(name, place).first->second.file != place.file) ambiguous.insert(name);
  }
  for (const std::string& name : ambiguous) places.erase(name);
  return places;
}

std::map<std::uint64_t, std::string> InstructionsAt(const std::filesystem::path& program,
                                                    const std::set<std::uint64_t>& addresses) {
  constexpr int kLongestInstruction = 15;
  if (addresses.empty()) return {};
  std::map<std::uint64_t, std::string> instructions;
  for (const std::string& line : LinesPrintedBy(
           {"objdump", "--disassemble", "--demangle", "--no-show-raw-insn",
            absl::StrCat("--start-address=", *addresses.begin()),
            absl::StrCat("--stop-address=", *addresses.rbegin() + kLongestInstruction), program},
           "", Deadline())) {
    const std::size_t tab = line.find(":\t");
    if (tab == std::string::npos || !addresses.contains(AddressIn(line))) continue;
    // A jump's target is an address, and needs no name beside it.
    const std::size_t name = absl::StrContains(line, "+0x") ? line.find(" <") : std::string::npos;
    instructions[AddressIn(line)] = line.substr(0, name).substr(tab + 2);
  }
  return instructions;
}

}  // namespace ladder::bench
