#include "bench/worker/meters/static_meter.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

#include "bench/support/descriptor.h"

// The linker puts these at either end of that storage.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" char __bss_start[];
extern "C" char _end[];
// NOLINTEND(bugprone-reserved-identifier)

namespace ladder::bench {

std::int64_t TouchedStaticBytes() {
  const std::uintptr_t page = sysconf(_SC_PAGESIZE);
  char* const first = __bss_start + -reinterpret_cast<std::uintptr_t>(__bss_start) % page;
  if (first >= &_end[0]) return 0;
  std::vector<unsigned char> pages((_end - first + page - 1) / page);
  if (mincore(first, _end - first, pages.data()) != 0) ThrowErrno("cannot inspect static storage");
  return page * std::ranges::count_if(pages, [](unsigned char state) { return state & 1; });
}

}  // namespace ladder::bench
