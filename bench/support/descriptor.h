#ifndef BENCH_SUPPORT_DESCRIPTOR_H_
#define BENCH_SUPPORT_DESCRIPTOR_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace ladder::bench {

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  int get() const { return fd_; }
  bool is_open() const { return fd_ >= 0; }
  // By which other processes can open the same file or pipe.
  std::string Path() const;

 private:
  int fd_;
};

// A file in memory. Throws JobError.
class MemoryFile : public Descriptor {
 public:
  MemoryFile();
};

// False on failure, with errno set.
bool WriteAll(int fd, std::string_view bytes);

// Appends what one read gives. Returns the count, 0 at the end, or -1 with errno set.
long ReadSome(int fd, std::string& bytes);

// Makes room for a text that is about to be read. A long one gets huge pages, since faulting in
// small ones takes longer than parsing them.
void ReserveText(std::string& text, std::size_t bytes);

// Throws JobError: "`what`: " and the text of errno.
[[noreturn]] void ThrowErrno(const std::string& what);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_DESCRIPTOR_H_
