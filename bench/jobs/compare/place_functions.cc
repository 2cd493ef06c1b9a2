#include "bench/jobs/compare/place_functions.h"

#include <map>
#include <set>
#include <string>

#include "bench/harness/code/places.h"
#include "bench/support/clock.h"

namespace ladder::bench {

void PlaceFunctions(std::vector<Change>& changes, const std::filesystem::path& root) {
  const Deadline deadline(1.5);  // It comes after the budget.
  std::map<std::string, std::vector<FunctionChange*>> by_program;
  for (Change& change : changes) {
    for (FunctionChange& function : change.functions) {
      if (!function.program.starts_with("/usr/lib") && function.program.starts_with('/'))
        by_program[function.program].push_back(&function);
    }
  }
  for (const auto& [program, functions] : by_program) {
    std::set<std::string> names;
    for (const FunctionChange* function : functions) names.insert(function->name);
    const std::map<std::string, SourceLine> places = LinesOfFunctions(program, names, deadline);
    for (FunctionChange* function : functions) {
      if (!places.contains(function->name)) continue;
      const auto& [file, line] = places.at(function->name);
      const std::filesystem::path inside =
          std::filesystem::path(file).lexically_normal().lexically_relative(root);
      function->file = inside.empty() || *inside.begin() == ".." || root == "/"
                           ? std::filesystem::path(file).filename()
                           : inside;
      function->line = line;
    }
  }
}

}  // namespace ladder::bench
