// Flags that several commands take, and short ways to store a value.

#ifndef BENCH_CLI_FLAGS_H_
#define BENCH_CLI_FLAGS_H_

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/cli/command.h"
#include "bench/results/formats/column_choice.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

template <class Target>
auto Store(Target& target) {
  return [&target](const std::string& text) { target = text; };
}

template <class Target, class Parse>
auto Store(Target& target, Parse parse) {
  return [&target, parse = std::move(parse)](const std::string& text) { target = parse(text); };
}

inline auto Append(std::vector<std::string>& list) {
  return [&list](const std::string& text) { list.push_back(text); };
}

// A parser that takes any of these lower-case words, in any letter case.
std::function<std::string(const std::string&)> OneOf(std::vector<std::string> words);

Flag Switch(std::string name, std::string help, bool& target);

Flag ListFlag(std::string name, std::string value, std::string help,
              std::function<void(const std::string&)> take);

// It may be given several times, and its value may hold commas.
Flag RepeatedFlag(std::string name, std::string value, std::string help,
                  std::function<void(const std::string&)> take);

// The words after "--".
Flag PassedFlag(std::string help, std::vector<std::string>& words);

// Both lists, in order.
std::vector<Flag> Joined(std::vector<Flag> flags, const std::vector<Flag>& more);

Flag ProblemFlag(std::string& problem);
Flag ProblemsFlag(std::vector<std::string>& problems);
Flag SizesFlag(std::vector<Arguments>& sizes, std::string help);
// --size, --value and --by.
std::vector<Flag> ColumnFlags(ColumnChoice& choice);
Flag JsonFlag(bool& json);
Flag OutFlag(std::filesystem::path& folder);
Flag SeedFlag(std::uint64_t& seed);
Flag VectorTargetFlag(std::string& name);
Flag PrepareFlag(std::string& command);
Flag PinFlag(std::optional<int>& cpu);

}  // namespace ladder::bench

#endif  // BENCH_CLI_FLAGS_H_
