#include "bench/support/line_log.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <system_error>

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {

std::vector<std::string> LineLog::LinesOf(const std::string& text) {
  const std::string whole = text.substr(0, text.rfind('\n') + 1);
  return absl::StrSplit(whole, '\n', absl::SkipWhitespace());
}

std::vector<std::string> LineLog::Lines() const { return LinesOf(Contents(path_)); }

std::string LineLog::Add(const std::string& line) {
  if (!start_.empty()) {
    try {
      WriteFile(path_, absl::StrJoin(start_, "\n") + '\n');
    } catch (const JobError& error) {
      return error.what();
    }
    start_.clear();
  }
  const Descriptor file(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file.is_open()) return std::strerror(errno);
  // A line that was cut short must not be joined to this one.
  std::error_code error;
  if (!ends_whole_) std::filesystem::resize_file(path_, Contents(path_).rfind('\n') + 1, error);
  if (error) return error.message();
  ends_whole_ = WriteAll(file.get(), line + '\n');
  return ends_whole_ ? "" : std::strerror(errno);
}

}  // namespace ladder::bench
