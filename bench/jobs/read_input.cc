#include "bench/jobs/read_input.h"

#include <string>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/results/protocol.h"
#include "bench/support/container.h"
#include "bench/support/files.h"
#include "bench/support/quoting.h"

namespace ladder::bench {

TextInput ReadInput(Harness& harness, const ProblemInfo& problem,
                    const std::filesystem::path& path) {
  try {
    return harness.OpenText(RoomyLaunch())->Read(problem.name, ReadTextFile(path));
  } catch (const InputError& error) {
    throw BadInput(problem, path, error);
  } catch (const CaseStopped& stop) {
    throw JobError("reading " + DisplayName(path) + " " + stop.what());
  }
}

UsageError BadInput(const ProblemInfo& problem, const std::filesystem::path& path,
                    const InputError& error) {
  const std::string example = OneLine(problem.example, 200);
  return UsageError{absl::StrCat(
      DisplayName(path), ": ", error.what(), "\nAn input of ", problem.name, " looks like this",
      absl::StrContains(example, " / ") ? ", with a new line for each \"/\": " : ": ", example)};
}

TextInput ReadExample(TextSession& session, const ProblemInfo& problem) {
  try {
    return session.Read(problem.name, problem.example);
  } catch (const InputError& error) {
    throw JobError(absl::StrCat("problem \"", problem.name,
                                "\": its .read refuses its .example, \"",
                                OneLine(problem.example, 80), "\": ", error.what()));
  }
}

LaunchOptions RoomyLaunch() {
  return {.limits = {.memory_bytes = UsableMemory() / 2, .stack_bytes = UsableMemory() / 4}};
}

}  // namespace ladder::bench
