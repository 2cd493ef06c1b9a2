#include "bench/cli/subject.h"

#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/cli/flags.h"
#include "bench/harness/benchmark/benchmark_harness.h"
#include "bench/harness/builds.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/selection.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

std::shared_ptr<Harness> HarnessOf(const SourceBuild& build, const std::string& vector_target) {
  if (!build.is_suite)
    return std::make_shared<BenchmarkHarness>(build.executable, std::vector<std::string>());
  auto suite = std::make_shared<Suite>(build.executable);
  try {
    if (suite->Describe().catalogue.empty())
      throw UsageError(
          "nothing is registered. End the file with a line such as LADDER_RACE(Make, One, Other);");
  } catch (const JobError& mistake) {
    throw UsageError(mistake.what());
  }
  suite->UseVectorTarget(vector_target);
  return suite;
}

}  // namespace

std::vector<Flag> Subject::SourceFlags() {
  return {
      {.name = "FILE.cc",
       .value = "",
       .help =
           "Build these: functions to race, approaches to PROBLEM, or a Google Benchmark source",
       .take = Append(order.files),
       .many = true,
       .accepts = IsSourceFile},
      CompilerFlag(),
      PassedFlag("Any flags after -- go to the compiler", order.flags)};
}

Flag Subject::CompilerFlag() {
  return RepeatedFlag("--compiler", "COMMAND",
                      "Build with this, as 'clang++ -O2'. Give several to race them",
                      Append(order.compilers));
}

std::vector<Flag> Subject::Around(const std::vector<Flag>& flags) {
  return Joined(Joined(SourceFlags(), flags), {VectorTargetFlag(vector_target)});
}

Harness& Subject::Open(Suite& own, const std::vector<std::string>& problems) {
  if (order.files.empty() && (HasSources() || order.is_for_valgrind)) {
    for (const ProblemInfo* problem : SelectProblems(own.Describe().catalogue, problems)) {
      if (const std::optional<std::filesystem::path> folder = SourcesOf(*problem)) {
        order.folders.push_back(*folder);
      } else if (HasSources()) {
        throw UsageError("--compiler: name the source files of " + problem->name);
      }
    }
  }
  if (order.files.empty() && order.folders.empty()) {
    if (!order.flags.empty())
      throw UsageError(
          "the words after -- are for a compiler, so name a source file or a --compiler");
    own.UseVectorTarget(vector_target);
    return *(harness = &own);
  }
  Progress progress;
  builds = BuildSources(order, progress);
  std::vector<BuildsHarness::Build> each;
  each.reserve(builds.size());
  for (const SourceBuild& build : builds)
    each.push_back({build.label, HarnessOf(build, vector_target)});
  built_ = each.size() == 1 ? each[0].harness : std::make_shared<BuildsHarness>(each);
  for (const std::string& name : problems) {
    if (!FindNamed(built_->Describe().catalogue, name) &&
        FindNamed(own.Describe().catalogue, name)) {
      throw UsageError(absl::StrCat(OneLine(order.files.at(0), 200), " is no approach to ", name,
                                    ". `ladder new ", name, "/mine` writes one to start from"));
    }
  }
  return *(harness = built_.get());
}

Harness& Subject::OpenSuite(Suite& own, const std::vector<std::string>& problems) {
  if (Open(own, problems).Describe().catalogue.empty() && !builds.empty()) {
    throw UsageError(
        "a Google Benchmark source shows no inputs and no answers, so it can only be given to "
        "`run`, `profile` and `compare --approach`. LADDER_RACE has both");
  }
  return *harness;
}

const ProblemInfo& Subject::OpenProblem(Suite& own, std::optional<std::string> name,
                                        std::optional<std::filesystem::path>* input) {
  if (!name && order.files.empty())
    throw UsageError("name a PROBLEM, of those that `list` shows, or a source file");
  const Catalogue& catalogue =
      OpenSuite(own, name ? std::vector{*name} : std::vector<std::string>()).Describe().catalogue;
  if (name && !order.files.empty() && !FindNamed(catalogue, *name) && input && !*input)
    *input = *std::exchange(name, std::nullopt);
  return OnlyProblem(name);
}

const ProblemInfo& Subject::OnlyProblem(const std::optional<std::string>& name) const {
  const Catalogue& catalogue = harness->Describe().catalogue;
  if (!name && catalogue.size() > 1)
    throw UsageError("name a PROBLEM, such as " + catalogue[0].name);
  return name ? SelectProblem(catalogue, *name) : catalogue[0];
}

std::string Subject::ForShell() const {
  std::string words;
  if (!vector_target.empty()) words += " --vector-target " + ShellWord(vector_target);
  for (const std::string& compiler : order.compilers) words += " --compiler " + ShellWord(compiler);
  for (const std::string& file : order.files) words += " " + ShellWord(file);
  if (!order.flags.empty()) words += " --";
  for (const std::string& flag : order.flags) words += " " + ShellWord(flag);
  return words;
}

Flag ProblemOrFileFlag(std::optional<std::string>& name) {
  return {"PROBLEM", "", "One of those that `list` shows; a FILE.cc may stand for it", Store(name)};
}

}  // namespace ladder::bench
