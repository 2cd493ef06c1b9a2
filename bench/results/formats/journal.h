// The cases of a run under way, a line each as they are finished, so that `run --resume` can go on
// from them however the run ends.

#ifndef BENCH_RESULTS_FORMATS_JOURNAL_H_
#define BENCH_RESULTS_FORMATS_JOURNAL_H_

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/results/results.h"
#include "bench/support/line_log.h"

namespace ladder::bench {

using GivenFlags = std::vector<std::pair<std::string, std::string>>;  // Names and values.

struct RunFlags {
  GivenFlags settings{};
  // Those that name commands are kept in the user's own cache. The folder may be published, or be
  // somebody else's, so a command is neither written to it nor taken from it.
  GivenFlags commands{};
};

// What cannot be told from results, and must not change in the middle of a run.
struct RunIdentity {
  std::string build;  // Of all code: problems, generators and libraries too.
  std::string input;  // Of the user's own, if there is one.
};

struct UnfinishedRun {
  RunFlags flags;
  RunIdentity identity;
  Results results;
};

class Journal {
 public:
  Journal(const std::filesystem::path& folder, RunFlags flags)
      : log_(PathIn(folder)), flags_(std::move(flags)) {}

  // Empty if the folder has none. A last line that is cut short is passed over. Throws UsageError.
  static std::optional<UnfinishedRun> Load(const std::filesystem::path& folder);

  // Moves an earlier run's journal to a new folder inside its own, and returns that. Empty if there
  // is none.
  std::optional<std::filesystem::path> SetEarlierAside() const;

  // `so_far` has the run's context and catalogue, and any cases that it resumes. An earlier journal
  // stays until there is something to add.
  void Begin(const Results& so_far, const RunIdentity& identity);
  // A full disk does not end the run.
  void Add(const SeriesId& id, const Point& point);
  void Add(const SeriesId& id, Stop stop);
  // For when the results are complete and saved.
  void Remove();

 private:
  static std::filesystem::path PathIn(const std::filesystem::path& folder) {
    return folder / "unfinished.jsonl";
  }
  void Append(const std::string& row);

  LineLog log_;
  RunFlags flags_;
  std::filesystem::path commands_path_;
  bool has_saved_commands_ = false;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_JOURNAL_H_
