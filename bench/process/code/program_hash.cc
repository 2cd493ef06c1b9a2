#include "bench/process/code/program_hash.h"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>

#include "bench/process/code/elf_file.h"
#include "bench/process/run_program.h"
#include "ladder/hash.h"

namespace ladder::bench {

std::optional<std::vector<std::uint64_t>> LibrariesOf(const std::filesystem::path& program,
                                                      const std::vector<std::string>& ignored) {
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
    hashes.push_back(library->ImageHash(ignored));
  }
  return hashes;
}

std::optional<std::uint64_t> HashOfProgram(const std::filesystem::path& program,
                                           const std::filesystem::path& tree,
                                           const std::string& commit) {
  namespace fs = std::filesystem;
  const std::vector<std::string> ignored = {tree, fs::weakly_canonical(tree), commit,
                                            commit.substr(0, 12), commit.substr(0, 7)};
  const std::optional<ElfFile> file = ElfFile::Read(program);
  std::optional<std::vector<std::uint64_t>> hashes =
      file ? LibrariesOf(program, ignored) : std::nullopt;
  if (!hashes) return std::nullopt;
  hashes->push_back(file->ImageHash(ignored));

  std::set<fs::path> plug_ins;
  for (const fs::path& path :
       fs::recursive_directory_iterator(tree, fs::directory_options::skip_permission_denied)) {
    if (absl::StrContains(path.filename().string(), ".so")) plug_ins.insert(path);
  }
  for (const fs::path& path : plug_ins) {
    if (const std::optional<ElfFile> plug_in = ElfFile::Read(path))
      hashes->push_back(plug_in->ImageHash(ignored));
  }
  return Hash(*hashes);
}

}  // namespace ladder::bench
