#include "bench/support/this_build.h"

#include <link.h>
#include <sys/auxv.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "ladder/random.h"

namespace ladder::bench {
namespace {

// A sanitizer would object to the padding between constants.
[[gnu::no_sanitize_address]] std::uint64_t HashOfWordsAt(std::uintptr_t first, std::uintptr_t end) {
  std::uint64_t hash = 0;
  for (first += -first % 8; first + 8 <= end; first += 8)
    hash = Mix(hash) ^ *std::bit_cast<const volatile std::uint64_t*>(first);
  return hash;
}

int AddObject(dl_phdr_info* object, std::size_t /*size*/, void* total) {
  if (object->dlpi_addr == getauxval(AT_SYSINFO_EHDR)) return 0;  // The kernel's own.
  const std::span segments(object->dlpi_phdr, object->dlpi_phnum);
  for (const ElfW(Phdr) & segment : segments) {
    if (segment.p_type != PT_LOAD || (segment.p_flags & (PF_R | PF_W)) != PF_R) continue;
    // The headers and notes at the start hold the linker's own hash of the whole file.
    std::uintptr_t first = segment.p_vaddr;
    const std::uintptr_t end = first + segment.p_filesz;
    for (const ElfW(Phdr) & note : segments) {
      if (note.p_type == PT_NOTE && note.p_vaddr < segment.p_vaddr + 4096 && segment.p_offset == 0)
        first = std::max<std::uintptr_t>(first, note.p_vaddr + note.p_filesz);
    }
    auto& hash = *static_cast<std::uint64_t*>(total);
    hash = Mix(hash) ^ HashOfWordsAt(object->dlpi_addr + first, object->dlpi_addr + end);
  }
  return 0;
}

}  // namespace

std::uint64_t HashOfThisBuild() {
  std::uint64_t hash = 0;
  dl_iterate_phdr(AddObject, &hash);
  return hash;
}

}  // namespace ladder::bench
