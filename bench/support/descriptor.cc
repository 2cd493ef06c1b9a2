#include "bench/support/descriptor.h"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

#include "bench/support/errors.h"

namespace ladder::bench {

Descriptor::~Descriptor() {
  if (is_open()) close(fd_);
}

MemoryFile::MemoryFile() : Descriptor(memfd_create("ladder", MFD_CLOEXEC)) {
  if (!is_open()) ThrowErrno("cannot make a file in memory");
}

std::string Descriptor::Path() const {
  return "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(get());
}

bool WriteAll(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

long ReadSome(int fd, std::string& bytes) {
  std::array<char, 1 << 16> buffer;
  ssize_t count = 0;
  do {
    count = read(fd, buffer.data(), buffer.size());
  } while (count < 0 && errno == EINTR);
  if (count > 0) bytes.append(buffer.data(), count);
  return count;
}

void ReserveText(std::string& text, std::size_t bytes) {
  constexpr std::size_t kHugePage = 2 << 20;
  if (bytes <= text.capacity()) return;
  text.reserve(bytes);
  void* first = text.data();
  if (std::align(kHugePage, kHugePage, first, bytes))
    madvise(first, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
}

void ThrowErrno(const std::string& what) { throw JobError(what + ": " + std::strerror(errno)); }

}  // namespace ladder::bench
