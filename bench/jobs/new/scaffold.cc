#include "bench/jobs/new/scaffold.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/jobs/new/add_to_source.h"
#include "bench/jobs/selection.h"
#include "bench/jobs/sources/build_sources.h"
#include "bench/process/child.h"
#include "bench/report/templates.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

void RequirePlainName(const std::string& name) {
  const auto plain = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
  if (name.empty() || name.size() > 60 || !absl::ascii_isalpha(name[0]) ||
      !std::ranges::all_of(name, plain) || name == "all") {
    throw UsageError(
        "\"" + OneLine(name, 80) +
        R"(" will not do: a name starts with a letter, has up to 60 letters, digits, '-' and '_', and is not "all")");
  }
}

// Both an installation and a build tree keep the CMake package here.
std::string PackageHint() {
  const std::filesystem::path prefix = ThisExecutable().parent_path().parent_path();
  const std::filesystem::path package = prefix / "lib/cmake/ladder";
  if (prefix == "/usr" || prefix == "/usr/local" || !std::filesystem::exists(package)) return "";
  return " HINTS \"" +
         absl::StrReplaceAll(package.string(), {{"\\", "\\\\"}, {"\"", "\\\""}, {"$", "\\$"}}) +
         '"';
}

constexpr const char* kEndOfPrivate = "\n}  // namespace\n";

// One that opens an unnamed namespace at once, and registers one approach in that.
bool CanBeCopied(const ApproachInfo& approach) {
  const std::string& source = approach.source;
  const std::size_t opening = source.find("\nnamespace {\n");
  const std::size_t registration = source.find("Approach<");
  return opening != source.npos && source.find('\n', source.find("\nnamespace ") + 1) == opening &&
         absl::StrContains(source, kEndOfPrivate) &&
         (registration == source.npos || registration < source.find(kEndOfPrivate)) &&
         registration == source.rfind("Approach<") && !absl::StrContains(source, "HWY_");
}

// Without its opening comment, and without what it shares with other files.
std::string CodeToCopy(const std::string& source) {
  const std::size_t first = std::min(source.find("#include"), source.find("namespace "));
  return absl::StrCat(source.substr(first, source.find(kEndOfPrivate) - first), kEndOfPrivate,
                      source.substr(source.rfind("\n}") + 1));
}

// The rung that the name starts with, else bottom-up, else the highest.
const ApproachInfo* ModelFor(const ProblemInfo& problem, const std::string& name) {
  const ApproachInfo* model = nullptr;
  const auto merit = [&](const ApproachInfo* approach) {
    return name.starts_with(approach->name) ? 2 : (approach->name == "bottom-up" ? 1 : 0);
  };
  for (const ApproachInfo& approach : problem.approaches) {
    if (CanBeCopied(approach) && (!model || merit(&approach) >= merit(model))) model = &approach;
  }
  return model;
}

std::optional<std::filesystem::path> FindSource(const std::string& source_name) {
  for (std::filesystem::path folder = std::filesystem::current_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    for (const std::filesystem::path& file :
         {folder / source_name, folder / "approaches" / source_name}) {
      if (std::filesystem::exists(file)) return std::filesystem::proximate(file);
    }
  }
  return std::nullopt;
}

}  // namespace

void StartProject(const std::filesystem::path& folder) {
  const std::string name = folder.filename();
  RequirePlainName(name);
  for (const char* target : {"clean", "help", "install", "package", "test"}) {
    if (name == target) throw UsageError("CMake keeps the name \"" + name + "\" for itself");
  }
  if (std::filesystem::exists(folder) &&
      !(std::filesystem::is_directory(folder) && std::filesystem::is_empty(folder)))
    throw UsageError(folder.string() + " is there already");
  PrepareFolder(folder);
  const std::map<std::string, std::string> values = {
      {"name", name},
      {"hint", PackageHint()},
      {"generator", IsInstalled("ninja") ? "Ninja" : "Unix Makefiles"}};
  const Files files = {{"CMakeLists.txt", std::string(kNewCMakeLists)},
                       {"CMakePresets.json", std::string(kNewPresets)},
                       {"problem.cc", std::string(kNewSource)},
                       {"README.md", std::string(kNewReadme)},
                       {".gitignore", "/build/\n/out/\n"}};
  for (const auto& [file, text] : files) WriteFile(folder / file, FillTemplate(text, values));
}

void StartRungIn(const std::filesystem::path& source, const std::string& name,
                 const std::string& from) {
  RequirePlainName(name);
  WriteFile(source, WithCopyOfApproach(ReadDataFile(source), name, from));
}

NewRung StartRung(const ProblemInfo& problem, const std::string& name, const std::string& from) {
  RequirePlainName(name);
  if (FindNamed(problem.approaches, name))
    throw UsageError(problem.name + " has an approach \"" + name + "\" already");
  const ApproachInfo* model =
      from.empty() ? ModelFor(problem, name) : &SelectApproach(problem, from);
  if (model && !CanBeCopied(*model)) {
    throw UsageError("--from: " + from +
                     " is not one plain file, so it cannot be copied. Start from a "
                     "plainer approach");
  }
  if (!model)
    throw UsageError("no approach of " + problem.name +
                     " has a file of its own to start from. Add yours beside the others");
  std::optional<std::filesystem::path> file = FindSource(model->source_name);
  const bool is_in_suite = file.has_value();
  if (!is_in_suite && SourcesOf(problem)) file.emplace();
  if (!file)
    throw UsageError("a new rung is started inside the sources of its suite, and " +
                     model->source_name + " is not here");
  file->replace_filename(absl::StrReplaceAll(name, {{"-", "_"}}) + ".cc");
  if (std::filesystem::exists(*file)) throw UsageError(file->string() + " is there already");

  const std::string code = CodeToCopy(model->source);
  WriteFile(*file, absl::StrCat(
                       "// A copy of ", model->name,
                       ". Make one change, say here what it buys, and set the rung and claims.\n\n",
                       absl::StrReplaceAll(
                           code, {{".name = \"" + model->name + '"', ".name = \"" + name + '"'}})));
  return {*file, is_in_suite};
}

}  // namespace ladder::bench
