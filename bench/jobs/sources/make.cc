#include "bench/jobs/sources/make.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <future>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <system_error>
#include <utility>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/support/container.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kMostBuiltBytes = 512 << 20;

// Beside each output: a line for each of its inputs, with the hash that it had.
fs::path NoteOf(const BuildStep& step) { return step.output.string() + ".inputs"; }

bool IsFresh(BuildStep& step) {
  step.inputs.clear();
  for (const absl::string_view line :
       std::vector<std::string>(absl::StrSplit(Contents(NoteOf(step)), '\n', absl::SkipEmpty()))) {
    const std::pair<std::string, std::string> input = absl::StrSplit(line, absl::MaxSplits(' ', 1));
    if (HashOfFile(step.inputs.emplace_back(input.second)) != input.first) return false;
  }
  return !step.inputs.empty() && fs::exists(step.output);
}

// Compilers and linkers write a rule of make for each, on a line of its own.
std::set<fs::path> InputsIn(const std::string& rules) {
  std::set<fs::path> inputs;
  for (absl::string_view line : absl::StrSplit(rules, '\n')) {
    if (absl::ConsumeSuffix(&line, ":"))
      inputs.emplace(absl::StrReplaceAll(line, {{"\\ ", " "}, {"\\#", "#"}, {"$$", "$"}}));
  }
  return inputs;
}

Finished Make(BuildStep& step) {
  const std::string draft = absl::StrCat(step.output.string(), ".", gettid());
  const std::string rules = draft + ".d";
  const absl::Cleanup tidy = [&] {
    for (const std::string& file : {draft, rules}) unlink(file.c_str());
  };
  // Of a long complaint, it is the start that matters, and only standard output is kept whole.
  Program program = {.argv = {"sh", "-c", R"(exec "$@" 2>&1)", "sh"},
                     .hidden_variables = {"TMPDIR="},
                     .variables = {"TMPDIR=" + step.output.parent_path().string()}};
  std::vector<std::string>& argv = program.argv;
  argv.insert(argv.end(), step.command.begin(), step.command.end());
  if (step.source.empty()) {
    argv.insert(argv.end(), {"-Xlinker", "--dependency-file=" + rules, "-o", draft});
  } else {
    argv.insert(argv.end(), {"-MD", "-MP", "-MF", rules, "-c", step.source, "-o", draft});
  }
  const fs::file_time_type start = fs::file_time_type::clock::now();
  Finished finished = RunProgram(program);
  if (!finished.ok()) return finished;

  std::set<fs::path> inputs = InputsIn(Contents(rules));
  if (!step.source.empty()) inputs.insert(step.source);
  step.inputs.assign(inputs.begin(), inputs.end());
  std::string note;
  for (const fs::path& input : inputs) {
    std::error_code missing;
    const std::string hash = HashOfFile(input);
    const fs::file_time_type changed = fs::last_write_time(input, missing);
    // It was saved again while it was being read.
    const bool is_torn = changed > start && changed <= fs::file_time_type::clock::now();
    absl::StrAppend(&note, is_torn ? "?" : hash, " ", input.string(), "\n");
  }
  fs::remove(NoteOf(step));
  fs::rename(draft, step.output);
  WriteFile(NoteOf(step), note);
  return finished;
}

}  // namespace

fs::path BuildsFolder() {
  fs::path folder = CacheFolder("builds");
  std::multimap<std::int64_t, std::pair<fs::path, std::int64_t>, std::greater<>> latest_first;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (struct stat facts{}; stat(file.c_str(), &facts) == 0)
      latest_first.insert({std::max(facts.st_atime, facts.st_mtime), {file, facts.st_size}});
  }
  for (std::int64_t bytes = 0; const auto& [unused, file] : latest_first) {
    bytes += file.second;
    if (bytes > kMostBuiltBytes) unlink(file.first.c_str());
  }
  return folder;
}

std::string NameFor(const std::vector<std::string>& words) {
  const std::size_t hash = std::hash<std::string>()(absl::StrJoin(words, std::string(1, '\0')));
  return absl::StrCat(absl::Hex(hash, absl::kZeroPad16));
}

std::string HashOfFile(const fs::path& file) { return NameFor({Contents(file)}); }

bool MakeAll(const std::vector<BuildStep*>& steps, const std::function<void()>& on_start) {
  std::vector<BuildStep*> stale;
  for (BuildStep* step : steps) {
    if (!IsFresh(*step)) stale.push_back(step);
  }
  if (!stale.empty()) on_start();

  std::vector<std::optional<Finished>> endings(stale.size());
  std::atomic<std::size_t> next = 0;
  const auto take_steps = [&] {
    for (std::size_t i = next++; i < stale.size(); i = next++) {
      if (!endings[i].emplace(Make(*stale[i])).ok()) next = stale.size();
    }
  };
  std::vector<std::future<void>> threads(
      BuildJobs(ReadContainerLimits(), std::ssize(AllowedCpus()), UsableMemory()));
  for (std::future<void>& thread : threads) thread = std::async(std::launch::async, take_steps);
  for (std::future<void>& thread : threads) thread.get();

  // A file is compiled twice, and would be complained of twice.
  std::set<std::string> told;
  for (std::size_t i = 0; i < stale.size() && endings[i]; ++i) {
    const bool ok = endings[i]->ok();
    if (told.insert(stale[i]->source).second || !ok) std::cerr << endings[i]->out;
    if (!ok) return false;
  }
  return true;
}

}  // namespace ladder::bench
