// A file that grows a line at a time, so that a kill or a full disk loses only what was under way.

#ifndef BENCH_SUPPORT_LINE_LOG_H_
#define BENCH_SUPPORT_LINE_LOG_H_

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace ladder::bench {

class LineLog {
 public:
  explicit LineLog(std::filesystem::path path) : path_(std::move(path)) {}

  const std::filesystem::path& path() const { return path_; }

  // Those that are whole and not blank. None if there is no file.
  std::vector<std::string> Lines() const;
  static std::vector<std::string> LinesOf(const std::string& text);

  // These lines will replace the file, once there is something to add.
  void StartAgain(std::vector<std::string> lines) { start_ = std::move(lines); }

  // The line is written whole, or not at all. Returns why not, or "".
  std::string Add(const std::string& line);

 private:
  std::filesystem::path path_;
  std::vector<std::string> start_;
  bool ends_whole_ = false;
};

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_LINE_LOG_H_
