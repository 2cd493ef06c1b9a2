#include "ladder/solution.h"

#include <absl/strings/str_cat.h>

namespace ladder {

void RequireRisingPositions(std::span<const std::size_t> positions, std::size_t size) {
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (positions[i] >= size)
      throw InvalidSolution(absl::StrCat("it takes number ", positions[i] + 1, " of ", size));
    if (i > 0 && positions[i] <= positions[i - 1]) {
      throw InvalidSolution(absl::StrCat("it takes number ", positions[i] + 1, " after number ",
                                         positions[i - 1] + 1));
    }
  }
}

std::string PrintPositions(const std::vector<std::size_t>& positions) {
  std::string text;
  for (const std::size_t position : positions)
    absl::StrAppend(&text, text.empty() ? "" : " ", position + 1);
  return text;
}

}  // namespace ladder
