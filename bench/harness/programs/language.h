// How a source file becomes a program.

#ifndef BENCH_HARNESS_PROGRAMS_LANGUAGE_H_
#define BENCH_HARNESS_PROGRAMS_LANGUAGE_H_

#include <filesystem>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "bench/harness/programs/outside_program.h"

namespace ladder::bench {

// Commands for sh. {source} is a copy of the file, in a {folder} of its own, and {program} a file
// there for the build to write.
struct Language {
  std::string build{};  // May be empty.
  std::string run = "{program}";
  std::string file_name{};  // Of the copy, if it is not to keep its own.
};

inline constexpr const char* kKnownLanguages = "C (.c), C++ (.cc, .cpp) and Python (.py)";

// In lower case, with its dot.
std::string EndingOf(const std::filesystem::path& file);
// By its ending, if it is one of the known ones.
std::optional<Language> LanguageOf(const std::filesystem::path& file);
// Whether there is such a file, in a known language.
bool IsSourceOfProgram(const std::string& name);

// By ending, from commands that are typed as [.ENDING=]COMMAND. One with no ending is for those of
// `files` that are in other languages, under ""; or for all, if there are none such.
std::map<std::string, Language> LanguagesAsTyped(const std::vector<std::string>& builds,
                                                 const std::vector<std::string>& runs,
                                                 const std::vector<std::string>& files);

// Throws UsageError if a tool that it starts is not to be found.
void RequireTools(const Language& language, const std::optional<Isolation>& isolation);

// The fault is the source's. `words` are the compiler's, and may be empty.
struct DoesNotBuild : std::runtime_error {
  DoesNotBuild(const std::string& what, std::string said = "")
      : runtime_error(what), words(std::move(said)) {}
  std::string words;
};

// Builds the `source` of `program`, under its isolation, and gives it its command. Throws
// DoesNotBuild.
void Build(OutsideProgram& program, const Language& language);
// For a user's own file in a known language. Throws UsageError.
void BuildOwn(OutsideProgram& program);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_PROGRAMS_LANGUAGE_H_
