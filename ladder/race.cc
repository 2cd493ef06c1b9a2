#include "ladder/race.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "ladder/registry.h"

namespace ladder {
namespace {

// "Count<std::map<int, int>>" becomes "Count-std-map-int-int".
std::string PlainName(std::string_view written) {
  std::string name;
  for (const char c : written) {
    if (absl::ascii_isalnum(c) || c == '_') {
      name += c;
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() || name == "all" ? name + "_" : name;
}

// At the commas that are in no brackets.
std::vector<std::string> SplitArguments(std::string_view text) {
  std::vector<std::string> arguments(1);
  int depth = 0;
  for (const char c : text) {
    depth += (c == '<' || c == '(') - (c == '>' || c == ')');
    if (c == ',' && depth == 0) {
      arguments.emplace_back();
    } else if (c != ' ' || !arguments.back().empty()) {
      arguments.back() += c;
    }
  }
  return arguments;
}

}  // namespace

RaceSettings::RaceSettings(std::string_view arguments, const char* file, int line)
    : file_(file), line_(line), problem_(PlainName(std::filesystem::path(file).stem().string())) {
  for (const std::string& written : SplitArguments(arguments))
    functions_.push_back({written, PlainName(written)});
}

RaceSettings& RaceSettings::Claim(std::string_view function, std::string_view time,
                                  std::string_view heap, std::string_view stack) {
  const auto found = std::ranges::find(functions_.begin() + 1, functions_.end(),
                                       PlainName(function), &Function::name);
  if (found == functions_.end()) {
    Reject(".Claim names " + std::string(function) + ", which is not in the race");
  } else {
    found->claims = {"", time, heap, stack};
  }
  return *this;
}

void RaceSettings::Reject(const std::string& sentence) const {
  RegisterMistake(absl::StrCat(file_, ":", line_, ": ", sentence));
}

std::string internal::TypeIn(std::string_view function) {
  const std::size_t start = function.find("T = ") + 4;
  return absl::StrReplaceAll(std::string(function.substr(start, function.rfind(']') - start)),
                             {{"std::__cxx11::basic_string<char>", "std::string"},
                              {"std::basic_string<char>", "std::string"},
                              {" >", ">"}});
}

}  // namespace ladder
