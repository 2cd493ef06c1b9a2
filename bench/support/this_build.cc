#include "bench/support/this_build.h"

#include <link.h>

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <span>
#include <string>
#include <string_view>

#include "ladder/hash.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

// cmake/WriteBuildFacts.cmake keeps the commit in an array of this size, after these words.
constexpr std::string_view kCommitMark = "ladder-commit:";
constexpr std::size_t kCommitBytes = 64;

// The parts of the file that are loaded, without the linker's own hash of it all, which is a note.
int AddObject(dl_phdr_info* object, std::size_t /*size*/, void* total) {
  std::ifstream file(*object->dlpi_name ? object->dlpi_name : "/proc/self/exe", std::ios::binary);
  const std::span segments(object->dlpi_phdr, object->dlpi_phnum);
  for (const auto& segment : segments) {
    if (segment.p_type != PT_LOAD) continue;
    std::string bytes(segment.p_filesz, '\0');
    file.seekg(segment.p_offset).read(bytes.data(), std::ssize(bytes));
    const auto blank = [&](std::size_t first, std::size_t count) {
      if (first < bytes.size())
        std::fill_n(&bytes[first], std::min(count, bytes.size() - first), 0);
    };
    blank(0 - segment.p_offset, sizeof(ElfW(Ehdr)));
    for (const auto& note : segments) {
      if (note.p_type == PT_NOTE) blank(note.p_offset - segment.p_offset, note.p_filesz);
    }
    if ((segment.p_flags & PF_W) != 0) blank(bytes.find(kCommitMark), kCommitBytes);
    auto& hash = *static_cast<std::uint64_t*>(total);
    hash = Mix(hash) ^ Hash(bytes);
  }
  return 0;
}

}  // namespace

std::uint64_t HashOfThisBuild() {
  static const std::uint64_t hash = [] {
    std::uint64_t total = 0;
    dl_iterate_phdr(AddObject, &total);
    return total;
  }();
  return hash;
}

}  // namespace ladder::bench
