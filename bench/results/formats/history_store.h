// What `history` has measured: a line for each build and each comparison, as it is finished.

#ifndef BENCH_RESULTS_FORMATS_HISTORY_STORE_H_
#define BENCH_RESULTS_FORMATS_HISTORY_STORE_H_

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "bench/results/comparison.h"
#include "bench/support/line_log.h"

namespace ladder::bench {

inline constexpr int kHistoryFormat = 1;

// All that must be the same for two measurements to be joined, by its name.
using Conditions = std::map<std::string, std::string>;

// As they may be shown and stored: commands and flags may hold secrets and local paths.
Conditions PublicConditions(Conditions conditions);

using ProgramPair = std::pair<std::string, std::string>;  // Old and new.

struct StoredCase {
  std::vector<Change> changes{};  // None for a name that turned out to be no case.
  double budget = 0;              // Of the run that measured it.
  bool is_second_look = false;
};

class HistoryStore {
 public:
  // Each set of conditions has a file of its own in `folder`. A line that cannot be read is passed
  // over, to be measured again. Throws UsageError if the first is such, or names a later format.
  HistoryStore(const std::filesystem::path& folder, const Conditions& conditions,
               const std::string& machine);
  // The same from a file's text. What is added is kept nowhere.
  explicit HistoryStore(const std::string& text) : log_("") { Read(LineLog::LinesOf(text)); }

  // Sentences on other stores and machines, on damage, and on a failure to write.
  const std::set<std::string>& notes() const { return notes_; }

  // What its comparisons are stored under, or "" unless it is known to build.
  std::string ProgramOf(const std::string& commit) const;
  void AddBuild(const std::string& commit);

  // Whether all cases were compared at this commit.
  bool IsSample(const std::string& commit) const { return samples_.contains(commit); }
  void AddSample(const std::string& commit);

  // The cases that a `choice` of flags takes from either program.
  const std::vector<std::string>* NamesOf(const ProgramPair& pair, const std::string& choice) const;
  void AddNames(const ProgramPair& pair, const std::string& choice,
                const std::vector<std::string>& names);

  const StoredCase* CaseOf(const ProgramPair& pair, const std::string& name) const;
  // It takes the place of any before.
  void AddCase(const ProgramPair& pair, const std::string& name, const StoredCase& measured);

 private:
  void Read(const std::vector<std::string>& lines);
  void ReadRecord(const std::string& line);
  void NoteOthers(const Conditions& conditions);
  void Add(const std::string& line);

  LineLog log_;
  std::string unwritten_machine_;
  std::set<std::string> machines_;
  std::map<std::string, std::string> programs_;  // By commit.
  std::set<std::string> samples_;
  std::map<std::pair<ProgramPair, std::string>, std::vector<std::string>> names_;
  std::map<std::pair<ProgramPair, std::string>, StoredCase> cases_;
  std::set<std::string> notes_;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_HISTORY_STORE_H_
