#include "bench/jobs/sources/compiler.h"

#include <wordexp.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <system_error>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/jobs/sources/kit.h"
#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/support/errors.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kLongestCompilerLabel = 36;

std::vector<std::string> WordsOfCommand(const std::string& typed) {
  wordexp_t expanded{};
  if (wordexp(typed.c_str(), &expanded, WRDE_NOCMD) != 0) return {};
  std::vector<std::string> words(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
  wordfree(&expanded);
  return words;
}

}  // namespace

Compiler Compiler::Named(const std::string& typed) {
  const char* const usual = std::getenv("CXX");
  const std::string command =
      !typed.empty() ? typed : (usual && *usual ? usual : ShellWord(kKit.compiler));
  const auto refuse = [&](const std::string& why) {
    return UsageError(absl::StrCat("the compiler, `", OneLine(command, 200), "`, ", why));
  };
  const std::vector<std::string> words = WordsOfCommand(command);
  const auto first_flag =
      std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); });
  if (first_flag == words.begin())
    throw refuse("must be a program and its flags, such as 'clang++ -O2'");
  if (!IsInstalled(words[0]) && !std::filesystem::exists(words[0]))
    throw refuse("is not installed");

  std::vector<std::string> asking = {"env", "LC_ALL=C"};
  asking.insert(asking.end(), words.begin(), first_flag);
  asking.insert(asking.end(), {"-march=native", "-E", "-v", "-x", "c++", "/dev/null"});
  const Finished told =
      RunProgram({.argv = asking, .directory = words[0].find('/') == std::string::npos ? "/" : ""});
  if (!told.ok() || !absl::StrContains(told.err, "#include <...>"))
    throw refuse("does not answer as g++ and clang++ do: " + LastWords(told.err));

  Compiler compiler = {.program = {words.begin(), first_flag},
                       .flags = {first_flag, words.end()},
                       .label = std::filesystem::path(first_flag[-1]).filename(),
                       .identity = told.err,
                       .is_clang = absl::StrContains(told.err, "clang version")};
  // A case's name has slashes between its parts, and a list of approaches commas.
  const std::string flags = absl::StrReplaceAll(PublicFlags(absl::StrJoin(compiler.flags, " ")),
                                                {{"/", " "}, {",", " "}});
  if (!flags.empty() && compiler.label.size() + flags.size() < kLongestCompilerLabel)
    absl::StrAppend(&compiler.label, " ", flags);
  return compiler;
}

// It lists the folders that it searches, each after a space.
bool Compiler::IsSystemFile(const std::filesystem::path& file) const {
  const std::string path = std::filesystem::weakly_canonical(file);
  const std::vector<std::string> lines = absl::StrSplit(identity, '\n');
  return std::ranges::any_of(lines, [&](const std::string& line) {
    std::error_code unlike;
    const std::string folder =
        line.starts_with(" /") ? std::filesystem::canonical(line.substr(1), unlike) : "";
    return !folder.empty() && path.starts_with(folder + '/');
  });
}

std::vector<Compiler> CompilersNamed(const std::vector<std::string>& typed) {
  if (typed.empty()) return {Compiler::Named("")};
  std::vector<Compiler> compilers;
  std::map<std::string, int> copies;
  for (const std::string& each : typed) {
    std::string& label = compilers.emplace_back(Compiler::Named(each)).label;
    if (const int copy = ++copies[label]; copy > 1) absl::StrAppend(&label, " #", copy);
  }
  return compilers;
}

}  // namespace ladder::bench
