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
#include "bench/support/descriptor.h"

namespace ladder::bench {

using GivenFlags = std::vector<std::pair<std::string, std::string>>;  // Names and values.

// What cannot be told from results, and must not change in the middle of a run.
struct RunIdentity {
  std::string build;  // Of all code: problems, generators and libraries too.
  std::string input;  // Of the user's own, if there is one.
};

struct UnfinishedRun {
  GivenFlags flags;
  RunIdentity identity;
  Results results;
};

class Journal {
 public:
  Journal(const std::filesystem::path& folder, GivenFlags flags)
      : path_(PathIn(folder)), flags_(std::move(flags)) {}

  // Empty if the folder has none. A last line that is cut short is passed over. Throws UsageError.
  static std::optional<UnfinishedRun> Load(const std::filesystem::path& folder);

  // `so_far` has the run's context and catalogue, and any cases that it resumes. An earlier journal
  // stays until there is something to add.
  void Begin(const Results& so_far, const RunIdentity& identity);
  // A full disk ends the journal, and not the run.
  void Add(const SeriesId& id, const Point& point);
  void Add(const SeriesId& id, const Stop& stop);
  // For when the results are complete and saved.
  void Remove();

 private:
  static std::filesystem::path PathIn(const std::filesystem::path& folder) {
    return folder / "unfinished.jsonl";
  }
  void Append(const std::string& row);

  std::filesystem::path path_;
  GivenFlags flags_;
  std::string unwritten_head_;
  Descriptor file_;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_JOURNAL_H_
