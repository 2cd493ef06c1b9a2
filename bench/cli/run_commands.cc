#include "bench/cli/run_commands.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/harness/commands/command_harness.h"
#include "bench/jobs/progress.h"
#include "bench/report/printable.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"
#include "bench/support/size_grid.h"

namespace ladder::bench {
namespace {

// One, which is 0, if nothing has a {size}.
std::vector<std::int64_t> SizesOfRace(const CommandRace& race) {
  const auto has_size = [](const std::string& text) { return absl::StrContains(text, "{size}"); };
  if (std::ranges::none_of(race.programs, has_size, &OutsideProgram::command) &&
      !has_size(race.prepare) && !has_size(race.input.value_or(""))) {
    if (race.sizes.empty()) return {0};
    throw UsageError("--sizes: put {size} in a command, where the size goes");
  }
  if (race.sizes.empty()) return SizeGrid({.power = 1}, Density::kFull, race.max_size);
  std::set<std::int64_t> sizes;
  for (const Arguments& size : race.sizes) {
    if (size.size() > 1) throw UsageError("--sizes: {size} stands for one number");
    sizes.insert(size[0]);
  }
  return {sizes.begin(), sizes.end()};
}

std::vector<NamedCommand> CommandsOf(const CommandRace& race, double seconds) {
  std::vector<NamedCommand> commands;
  for (const OutsideProgram& program : race.programs) {
    for (const std::int64_t size : SizesOfRace(race)) {
      const auto filled = [&](const std::string& text) {
        return absl::StrReplaceAll(text, {{"{size}", absl::StrCat(size)}});
      };
      const std::string input = filled(race.input.value_or(""));
      // A --prepare may be what writes it.
      if (race.input && race.prepare.empty() && !std::filesystem::is_regular_file(input))
        throw UsageError("--input: there is no file " + OneLine(input, 200));
      commands.push_back({size == 0 ? program.name : absl::StrCat(program.name, "/", size),
                          {filled(program.command), filled(race.prepare), {}, seconds},
                          input});
    }
  }
  return commands;
}

// The first two that printed different things at one size.
std::string NoteOnOutputs(const std::map<std::string, std::string>& outputs) {
  std::map<std::string, std::string> first_at;
  for (const auto& [name, output] : outputs) {
    const std::string& first =
        first_at.try_emplace(name.substr(std::min(name.find('/'), name.size())), name)
            .first->second;
    if (outputs.at(first) != output)
      return absl::StrCat(
          first, " and ", name,
          " print different output. Nothing here checks that they do the same job.");
  }
  return "";
}

}  // namespace

int RunCommands(const CommandRace& race, BenchmarkRun run, Platform machine) {
  machine.ForgetBuild();
  // A command that is named is run, however long it is. A climb must leave time for the others.
  const bool climbs = race.sizes.empty() && SizesOfRace(race).size() > 1;
  const double limit =
      run.options.call_seconds.value_or(climbs ? 1 : run.budget_seconds / race.programs.size());
  run.options.call_seconds = limit;
  CommandHarness harness(CommandsOf(race, climbs ? 4 * limit : limit), std::move(machine));
  const int code = RunBenchmark(harness, run);
  if (const std::string note = NoteOnOutputs(harness.outputs()); !note.empty())
    Progress().Note(Printable(note));
  return code;
}

}  // namespace ladder::bench
