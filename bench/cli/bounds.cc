#include "bench/cli/bounds.h"

#include <stdexcept>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/cli/flags.h"
#include "bench/support/errors.h"
#include "bench/support/quantities.h"
#include "ladder/formula.h"

namespace ladder::bench {

std::vector<Flag> Bounds::Flags() {
  const auto take = [this](Metric metric) {
    return [this, metric](const std::string& text) { typed_[metric] = text; };
  };
  return {{"--time", "CLAIM", "A program's instructions may grow as this, such as 'n log n'",
           take(Metric::kTime)},
          {"--heap", "CLAIM", "And its memory as this", take(Metric::kHeap)},
          {"--max-size", "SIZE",
           "Of a program's largest input (default: to suit --time, or else the usual size)",
           Store(max_size_, ParseArguments)}};
}

AssignmentOptions Bounds::For(const ProblemInfo& problem, std::uint64_t seed) const {
  AssignmentOptions options = {.seed = seed, .max_size = max_size_};
  for (const auto& [metric, typed] : typed_) {
    // As an assignment has it: O(n * log(n)).
    std::string text(absl::StripAsciiWhitespace(typed));
    if (text.starts_with("O(") && text.ends_with(')')) text = text.substr(2, text.size() - 3);
    // Brackets round a sum would change its meaning, and are left to be refused.
    for (std::size_t open = text.rfind('('); open != std::string::npos; open = text.rfind('(')) {
      const std::size_t close = text.find_first_of(")+", open);
      if (close == std::string::npos || text[close] == '+') break;
      text[open] = text[close] = ' ';
    }
    text = absl::StrReplaceAll(text, {{"**", "^"},
                                      {"*", " "},
                                      {"·", " "},
                                      {"²", "^2"},
                                      {"³", "^3"},
                                      {"nlogn", "n log n"},
                                      {"logn", "log n"}});
    try {
      (options.bounds[metric] = ParseFormula(text, problem.ParameterNames())).upper_bound = true;
    } catch (const std::invalid_argument& error) {
      throw UsageError(absl::StrCat("--", NameOf(metric), ": ", error.what()));
    }
  }
  return options;
}

}  // namespace ladder::bench
