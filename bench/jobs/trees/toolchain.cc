#include "bench/jobs/trees/toolchain.h"

#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/jobs/pattern.h"
#include "bench/process/run_program.h"

namespace ladder::bench {

std::string DescribeToolchain(const std::string& command) {
  std::vector<std::string> facts;
  std::string words = "c++ g++ clang++ " + command;
  for (const char* const variable : {"CXX", "CC", "CXXFLAGS", "CFLAGS", "CPPFLAGS", "LDFLAGS"}) {
    const char* const value = std::getenv(variable);
    if (!value || !*value) continue;
    facts.push_back(absl::StrCat(variable, "=", value));
    absl::StrAppend(&words, " ", value);
  }

  const Pattern is_compiler(
      R"(^(/.*/)?([^-/][^/]*-)?(g\+\+|c\+\+|clang\+\+|gcc|clang)(-[0-9.]+)?$)");
  std::set<std::string> versions;
  for (const std::string& word :
       std::set<std::string>(absl::StrSplit(words, absl::ByAnyChar(" \t\n=;&|()'\"")))) {
    if (!is_compiler.Matches(word) || !IsInstalled(word)) continue;
    const std::string said = RunProgram({.argv = {word, "--version"}}).out;
    versions.insert(said.substr(0, said.find('\n')));
  }
  facts.insert(facts.begin(), versions.begin(), versions.end());
  return absl::StrJoin(facts, "; ");
}

}  // namespace ladder::bench
