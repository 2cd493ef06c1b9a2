#include "bench/support/arguments.h"

#include <algorithm>
#include <cstddef>

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {

std::string SizeName(const Arguments& at) { return absl::StrJoin(at, "x"); }

std::optional<Arguments> SizeNamed(const std::string& name) {
  Arguments at;
  for (const absl::string_view part : absl::StrSplit(name, 'x')) {
    if (!absl::SimpleAtoi(part, &at.emplace_back()) || at.back() < 0) return std::nullopt;
  }
  return at;
}

bool IsWithin(const Arguments& inner, const Arguments& outer) {
  for (std::size_t i = 0; i < std::max(inner.size(), outer.size()); ++i) {
    if (inner[std::min(i, inner.size() - 1)] > outer[std::min(i, outer.size() - 1)]) return false;
  }
  return true;
}

}  // namespace ladder::bench
