#include "bench/support/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/units.h"
#include "ladder/input_error.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

std::string ReadBytes(const std::filesystem::path& path) {
  const auto refuse = [&](const std::string& why) {
    return UsageError("cannot read " + DisplayName(path) + ": " + why);
  };
  const auto check_size = [&](std::size_t size) {
    if (size > kMaxFileBytes) throw refuse("it is larger than " + FormatBytes(kMaxFileBytes));
  };
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file.is_open() || fstat(file.get(), &status) != 0) throw refuse(std::strerror(errno));
  check_size(status.st_size);

  std::string bytes;
  bytes.reserve(status.st_size);
  while (const long count = ReadSome(file.get(), bytes)) {
    if (count < 0) throw refuse(std::strerror(errno));
    check_size(bytes.size());
  }
  return bytes;
}

}  // namespace

std::string DisplayName(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : path.string();
}

std::string ReadTextFile(const std::filesystem::path& path) {
  try {
    return DecodeText(ReadBytes(path));
  } catch (const InputError& error) {
    throw UsageError(DisplayName(path) + ": " + error.what());
  }
}

void WriteFile(const std::filesystem::path& path, std::string_view bytes) {
  const std::string draft = path.parent_path() / (".ladder-draft-" + std::to_string(getpid()));
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (file.is_open() && WriteAll(file.get(), bytes) && fdatasync(file.get()) == 0 &&
      rename(draft.c_str(), path.c_str()) == 0) {
    return;
  }
  const int cause = errno;
  unlink(draft.c_str());
  errno = cause;
  ThrowErrno("cannot write " + path.string());
}

void PrepareFolder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error) && folder == "out")
    WriteFile(folder / ".gitignore", "*\n");
  if (!error) {
    std::string trial = folder / ".ladder-trial-XXXXXX";
    const Descriptor file(mkstemp(trial.data()));
    if (!file.is_open() || !WriteAll(file.get(), "\n"))
      error.assign(errno, std::generic_category());
    if (file.is_open()) unlink(trial.c_str());
  }
  if (error) throw UsageError("cannot write to " + folder.string() + ": " + error.message());
}

std::filesystem::path ThisExecutable() { return std::filesystem::read_symlink("/proc/self/exe"); }

}  // namespace ladder::bench
