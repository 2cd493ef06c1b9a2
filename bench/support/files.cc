#include "bench/support/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <fstream>
#include <iterator>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/units.h"
#include "ladder/input_error.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMaxInputBytes = std::size_t{256} << 20;
constexpr std::size_t kMaxDataBytes = std::size_t{64} << 20;

std::string ReadBytes(const std::filesystem::path& path, std::size_t limit) {
  const auto refuse = [&](const std::string& why) {
    return UsageError("cannot read " + DisplayName(path) + ": " + why);
  };
  const auto check_size = [&](std::size_t size) {
    if (size > limit) throw refuse("it is larger than the limit of " + FormatBytes(limit));
  };
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file.is_open() || fstat(file.get(), &status) != 0) throw refuse(std::strerror(errno));
  check_size(status.st_size);

  std::string bytes;
  ReserveText(bytes, status.st_size);
  while (const long count = ReadSome(file.get(), bytes)) {
    if (count < 0) throw refuse(std::strerror(errno));
    check_size(bytes.size());
  }
  return bytes;
}

std::string ReadAndDecode(const std::filesystem::path& path, std::size_t limit) {
  try {
    return DecodeText(ReadBytes(path, limit));
  } catch (const InputError& error) {
    throw UsageError(DisplayName(path) + ": " + error.what());
  }
}

}  // namespace

std::string DisplayName(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : path.string();
}

std::string ReadTextFile(const std::filesystem::path& path) {
  return ReadAndDecode(path, kMaxInputBytes);
}

std::string ReadDataFile(const std::filesystem::path& path) {
  return ReadAndDecode(path, kMaxDataBytes);
}

std::string Contents(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

bool IsSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code missing;
  return std::filesystem::equivalent(one, other, missing);
}

Draft::Draft(std::filesystem::path path, std::string_view bytes) : path_(std::move(path)) {
  static int drafts = 0;
  draft_ = path_.parent_path() / absl::StrCat(std::string(kPrefix), getpid(), "-", ++drafts);
  const Descriptor file(open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (file.is_open() && WriteAll(file.get(), bytes) && fdatasync(file.get()) == 0) return;
  const int cause = errno;
  unlink(draft_.c_str());
  errno = cause;
  ThrowErrno("cannot write " + path_.string());
}

Draft::~Draft() { unlink(draft_.c_str()); }

void Draft::Commit() {
  if (rename(draft_.c_str(), path_.c_str()) != 0) ThrowErrno("cannot write " + path_.string());
}

std::filesystem::path ThisExecutable() { return std::filesystem::read_symlink("/proc/self/exe"); }

}  // namespace ladder::bench
