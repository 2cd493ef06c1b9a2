#include "bench/report/templates.h"

#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

namespace ladder::bench {

std::string FillTemplate(std::string_view text, const std::map<std::string, std::string>& values) {
  std::vector<std::pair<std::string, absl::string_view>> replacements;
  replacements.reserve(values.size());
  for (const auto& [name, value] : values) {
    replacements.emplace_back(absl::StrCat("{{", name, "}}"), value);
  }
  return absl::StrReplaceAll(std::string(text), replacements);
}

}  // namespace ladder::bench
