#include "bench/harness/code/libraries.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>

#include "bench/harness/code/elf_file.h"
#include "bench/process/run_program.h"

namespace ladder::bench {

std::optional<std::vector<std::uint64_t>> LibrariesOf(const std::filesystem::path& program) {
  if (!IsInstalled("ldd")) return std::nullopt;
  std::vector<std::uint64_t> hashes;
  const std::string listing = RunProgram({.argv = {"ldd", program}}).out;
  // "libm.so.6 => /lib/libm.so.6 (0x7f00)", or without the first part.
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(listing, '\n'))) {
    const std::size_t arrow = line.find(" => ");
    const std::size_t start = arrow == std::string::npos ? line.find('/') : arrow + 4;
    if (start == std::string::npos) continue;
    const auto library = ElfFile::Read(line.substr(start, line.rfind(" (") - start));
    if (!library) return std::nullopt;
    hashes.push_back(library->ImageHash());
  }
  return hashes;
}

}  // namespace ladder::bench
