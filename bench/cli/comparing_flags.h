// The flags that `compare` and `history` share.

#ifndef BENCH_CLI_COMPARING_FLAGS_H_
#define BENCH_CLI_COMPARING_FLAGS_H_

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/jobs/compare/compare.h"
#include "bench/jobs/compare/match_cases.h"
#include "bench/jobs/compare/open_sides.h"
#include "bench/jobs/trees/build_tree.h"

namespace ladder::bench {

struct ComparingFlags {
  // A command's `own` flags, and then these.
  std::vector<Flag> After(std::vector<Flag> own);

  // Both throw UsageError.
  Recipe BuildRecipe() const;
  void RequireOneForm() const;

  // No run of a command may take longer than the `budget`. Throws UsageError.
  SideSettings Settings(double budget, const std::vector<std::string>& arguments) const;

  CaseChoice choice;
  CompareOptions options;
  std::optional<std::string> build;
  std::optional<std::filesystem::path> binary;
  SideCommands commands;
  ColumnChoice columns;
  std::string vector_target;

  std::filesystem::path out = "out";
  bool json = false;
  bool markdown = false;
};

}  // namespace ladder::bench

#endif  // BENCH_CLI_COMPARING_FLAGS_H_
