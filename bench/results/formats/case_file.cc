#include "bench/results/formats/case_file.h"

#include <stdexcept>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/json.h"
#include "bench/support/errors.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

// A number or a boolean stands for its own spelling.
std::string TextUnder(const Json& row, const std::string& key) {
  for (const auto& [name, value] : row.items()) {
    if (!absl::EqualsIgnoreCase(name, key)) continue;
    if (value.is_string()) return DecodeText(value.get<std::string>());
    if (value.is_number() || value.is_boolean()) return Dump(value);
    throw std::invalid_argument("\"" + key + "\" is not text");
  }
  throw std::invalid_argument("\"" + key + "\" is missing");
}

}  // namespace

std::vector<KnownCase> ParseCaseFile(const std::string& text, const std::string& source) {
  std::vector<KnownCase> cases;
  int number = 0;
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    ++number;
    if (absl::StripAsciiWhitespace(line).empty()) continue;
    const std::string place = absl::StrCat(source, ", line ", number);
    try {
      const Json row = ParseJson(std::string(line));
      if (!row.is_object()) throw std::invalid_argument("this is not an object");
      cases.push_back({place, TextUnder(row, "input"), TextUnder(row, "expected")});
    } catch (const std::exception& error) {
      throw UsageError(absl::StrCat(
          place, ": ", MessageOf(error),
          R"(. Each line should be like {"input": "3\n1 2 3\n", "expected": "Alice"})"));
    }
  }
  if (cases.empty()) throw UsageError(source + " holds no cases");
  return cases;
}

}  // namespace ladder::bench
