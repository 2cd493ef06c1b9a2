#include "bench/harness/programs/language.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <set>
#include <system_error>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/results/protocol.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kMostSourceBytes = 1 << 20;
constexpr double kBuildSeconds = 60;
constexpr std::size_t kMostBuildOutput = 1 << 20;

}  // namespace

std::string EndingOf(const fs::path& file) {
  return absl::AsciiStrToLower(file.extension().string());
}

// A fixed name keeps a student's bisect.py from standing in for the library's.
std::optional<Language> LanguageOf(const fs::path& file) {
  const std::string ending = EndingOf(file);
  if (ending == ".c")
    return Language{.build = "gcc -std=gnu17 -O2 -o {program} {source} -lm",
                    .file_name = "solution.c"};
  if (ending == ".cc" || ending == ".cpp" || ending == ".cxx" || ending == ".c++")
    return Language{.build = "g++ -std=gnu++20 -O2 -pthread -o {program} {source}",
                    .file_name = "solution.cc"};
  if (ending == ".py")
    return Language{.build = "python3 -m py_compile {source}",
                    .run = "python3 {source}",
                    .file_name = "solution.py"};
  return std::nullopt;
}

bool IsSourceOfProgram(const std::string& name) {
  std::error_code ignored;
  return LanguageOf(name) && fs::is_regular_file(name, ignored);
}

std::map<std::string, Language> LanguagesAsTyped(const std::vector<std::string>& builds,
                                                 const std::vector<std::string>& runs,
                                                 const std::vector<std::string>& files) {
  std::map<std::string, Language> languages;
  std::set<std::string> endings;
  for (const std::string& file : files) endings.insert(EndingOf(file));
  const auto is_known = [](const std::string& ending) {
    return LanguageOf("a" + ending).has_value();
  };
  if (!std::ranges::all_of(endings, is_known)) endings.clear();
  endings.insert("");
  for (const auto& [typed, part] :
       {std::pair(&builds, &Language::build), std::pair(&runs, &Language::run)}) {
    for (const std::string& text : *typed) {
      const std::size_t end = text.find_first_of("=/ ");
      const bool has_ending = text.starts_with('.') && end != std::string::npos && text[end] == '=';
      for (const std::string& ending :
           has_ending ? std::set{absl::AsciiStrToLower(text.substr(0, end))} : endings) {
        // A known compiler's program may be run in another way; an interpreter's check goes with
        // it.
        Language usual = LanguageOf("a" + ending).value_or(Language());
        if (usual.run != Language().run) usual = {.file_name = usual.file_name};
        languages.try_emplace(ending, usual).first->second.*part =
            has_ending ? text.substr(end + 1) : text;
      }
    }
  }
  return languages;
}

void RequireTools(const Language& language, const std::optional<Isolation>& isolation) {
  const OutsideProgram shell = {.name = "", .command = "", .isolation = isolation};
  for (const std::string& command : {language.build, language.run}) {
    const std::string tool = command.substr(0, command.find(' '));
    if (tool.empty() || tool.find_first_of("{=('\"$") != std::string::npos) continue;
    const TemporaryFolder scratch;
    const Finished found = shell.RunLine(
        "tool=$(command -v " + ShellWord(tool) + R"() && case $tool in */*) : <"$tool"; esac)",
        scratch.path(), "", {}, kBuildSeconds, kMostBuildOutput);
    if (found.ok()) continue;
    throw UsageError(absl::StrCat(OneLine(tool, 80), " is not installed",
                                  isolation && isolation->sandbox
                                      ? " where a submission may read it. If it is outside /usr, "
                                        "give its folder as --readable"
                                      : "",
                                  EndOfErrors(found.err)));
  }
}

void Build(OutsideProgram& program, const Language& language) {
  if (fs::file_size(program.source) > kMostSourceBytes)
    throw DoesNotBuild("is longer than " + FormatBytes(kMostSourceBytes));
  program.built = std::make_shared<TemporaryFolder>();
  const fs::path& folder = program.built->path();
  const fs::path typed = fs::path(program.source).filename();
  fs::path source = fs::absolute(program.source);
  // One's own source may include its neighbours.
  if (program.isolation) {
    source = folder / (language.file_name.empty() ? typed : fs::path(language.file_name));
    WriteFile(source, Contents(program.source));
  }
  const auto filled = [&](const std::string& command) {
    return absl::StrReplaceAll(command, {{"{source}", ShellWord(source.string())},
                                         {"{folder}", ShellWord(folder.string())},
                                         {"{program}", ShellWord(folder.string() + "/program")}});
  };
  program.command = filled(language.run);
  if (language.build.empty()) return;

  const Finished finished = program.RunLine("exec 2>&1; " + filled(language.build), folder, "", {},
                                            kBuildSeconds, kMostBuildOutput);
  const std::string words =
      absl::StrReplaceAll(finished.out + finished.err,
                          {{source.string(), typed.string()}, {folder.string() + '/', ""}});
  try {
    RequireWithinLimits(finished, {}, kBuildSeconds);
  } catch (const CaseStopped& stop) {
    throw DoesNotBuild(absl::StrCat("does not build: the compiler ", stop.what()), words);
  }
  if (!finished.ok()) throw DoesNotBuild("does not build", words);
  // In a sandbox, the linker could not do this.
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink()) fs::permissions(entry, fs::perms::owner_all, fs::perm_options::add);
  }
}

void BuildOwn(OutsideProgram& program) {
  Language language = LanguageOf(program.source).value();
  if (language.run != Language().run) language.build.clear();  // It would leave a cache behind.
  try {
    Build(program, language);
  } catch (const DoesNotBuild& failure) {
    throw UsageError(absl::StrCat(OneLine(program.source, 200), " ", failure.what(),
                                  failure.words.empty() ? "" : ":\n", failure.words));
  }
}

}  // namespace ladder::bench
