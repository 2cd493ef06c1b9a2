#include "bench/cli/flags.h"

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/process/child.h"
#include "bench/support/errors.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

int ParseCpu(const std::string& text) {
  const std::int64_t cpu = ParseCount(text, 0);
  const std::vector<int> allowed = AllowedCpus();
  if (std::ranges::find(allowed, cpu) == allowed.end()) {
    throw UsageError(absl::StrCat("there is no CPU ", cpu,
                                  " here. Choose from: ", absl::StrJoin(allowed, ", ")));
  }
  return static_cast<int>(cpu);
}

}  // namespace

std::function<std::string(const std::string&)> OneOf(std::vector<std::string> words) {
  return [words = std::move(words)](const std::string& text) {
    std::string word = absl::AsciiStrToLower(text);
    if (std::ranges::count(words, word) > 0) return word;
    throw UsageError(absl::StrCat("choose ", absl::StrJoin(words.begin(), words.end() - 1, ", "),
                                  " or ", words.back(), ", not \"", OneLine(text, 80), "\""));
  };
}

Flag Switch(std::string name, std::string help, bool& target) {
  return {std::move(name), "", std::move(help), [&target](const std::string&) { target = true; }};
}

Flag ListFlag(std::string name, std::string value, std::string help,
              std::function<void(const std::string&)> take) {
  return {.name = std::move(name),
          .value = std::move(value),
          .help = std::move(help),
          .take = std::move(take),
          .many = true};
}

Flag RepeatedFlag(std::string name, std::string value, std::string help,
                  std::function<void(const std::string&)> take) {
  Flag flag = {std::move(name), std::move(value), std::move(help), std::move(take)};
  flag.repeatable = true;
  return flag;
}

Flag PassedFlag(std::string help, std::vector<std::string>& words) {
  return {"--", "", std::move(help), Append(words)};
}

std::vector<Flag> Joined(std::vector<Flag> flags, const std::vector<Flag>& more) {
  flags.insert(flags.end(), more.begin(), more.end());
  return flags;
}

Flag ProblemFlag(std::string& problem) {
  return {"PROBLEM", "", "One of those that `list` shows", Store(problem), /*required=*/true};
}

Flag ProblemsFlag(std::vector<std::string>& problems) {
  return {.name = "PROBLEM",
          .value = "",
          .help = "Only these problems",
          .take = Append(problems),
          .many = true};
}

Flag SizesFlag(std::vector<Arguments>& sizes, std::string help) {
  return ListFlag("--sizes", "N,...", std::move(help),
                  [&sizes](const std::string& text) { sizes.push_back(ParseArguments(text)); });
}

std::vector<Flag> ColumnFlags(ColumnChoice& choice) {
  return {
      {"--size", "COLUMN",
       "The column of sizes, or a benchmark's argument, by name or by number (default: worked out)",
       Store(choice.size)},
      ListFlag("--value", "COLUMN,...", "The columns of times or counts", Append(choice.values)),
      ListFlag("--by", "COLUMN,...", "The columns that tell series apart", Append(choice.labels))};
}

Flag JsonFlag(bool& json) { return Switch("--json", "Print one JSON document", json); }

Flag OutFlag(std::filesystem::path& folder) {
  return {"--out", "DIR", "Where to write the files (default: " + folder.string() + ")",
          Store(folder)};
}

Flag SeedFlag(std::uint64_t& seed) {
  return {"--seed", "K", absl::StrCat("Chooses the generated inputs (default: ", seed, ")"),
          Store(seed, [](const std::string& text) { return ParseCount(text, 0); })};
}

Flag VectorTargetFlag(std::string& name) {
  return {"--vector-target", "NAME",
          "The instruction set for vector code, of those that `list` names (default: the best)",
          Store(name)};
}

Flag PrepareFlag(std::string& command) {
  return {"--prepare", "COMMAND", "Run this before each run of a command, untimed", Store(command)};
}

Flag PinFlag(std::optional<int>& cpu) {
  return {"--pin", "CPU", "Measure on this CPU alone", Store(cpu, ParseCpu)};
}

}  // namespace ladder::bench
