#include "bench/jobs/profile.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/cli/subject.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/selection.h"
#include "bench/report/document/terminal.h"
#include "bench/report/printable.h"
#include "bench/report/profile/profile_report.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/quantities.h"
#include "bench/support/units.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostProfiled = 6;
constexpr double kSecondsToLoop = 5;
constexpr double kSecondsToCountLines = 300;

class ProfileCommand final : public Command {
 public:
  Help Describe() const override {
    return {"profile", "Count each source line's instructions, or loop a case for perf to watch",
            "profile build-heap --approach bottom-up,tuned --size 1e5 --lines"};
  }

  std::vector<Flag> Flags() override {
    return subject_.Around(
        {{"CASE", "",
          "problem/approach/shape/size, or only the problem; a FILE.cc may stand for that",
          Store(name_)},
         ListFlag("--approach", "A,...", "Whose case; several stand side by side (default: all)",
                  Append(approaches_)),
         {"--shape", "S", "The input's shape (default: the problem's first)", Store(shape_)},
         {"--size", "N", "The input's size (default: the usual one)", Store(size_, ParseArguments)},
         Switch("--lines", "Count instructions and simulated misses by line, under valgrind",
                subject_.order.is_for_valgrind),
         {"--budget", "TIME",
          "How long to loop (default: 5s), or the most that counting may take (5m)",
          Store(seconds_, ParseSeconds)},
         SeedFlag(seed_),
         OutFlag(out_),
         JsonFlag(json_)});
  }

  int Run(const Environment& environment) override {
    const bool by_line = subject_.order.is_for_valgrind;
    if (json_ && !by_line) throw UsageError("--json goes with --lines");
    const std::vector<Case> cases = ChooseCases(environment.suite);
    if (cases.empty()) throw UsageError("there is no such case");
    if (cases.size() > kMostProfiled) {
      throw UsageError(absl::StrCat("that is ", cases.size(), " cases, and the most is ",
                                    kMostProfiled, ". Choose with --approach and --size"));
    }
    if (by_line) return CountLines(cases);
    for (const Case& c : cases) {
      const double ns =
          LoopCase(*subject_.harness, c, seconds_.value_or(kSecondsToLoop) / cases.size());
      std::cout << Printable(c.Name()) << ": " << FormatNanoseconds(ns) << " a call\n"
                << std::flush;
    }
    return kAllWell;
  }

 private:
  std::vector<Case> ChooseCases(Suite& own) {
    if (!name_ && subject_.order.files.empty())
      throw UsageError(
          "name a case, as problem/approach/shape/size, or a problem, or a source file");
    const std::vector<std::string> parts =
        absl::StrSplit(name_.value_or(""), '/', absl::SkipEmpty());
    const Description& description =
        subject_.Open(own, {parts.begin(), parts.begin() + (parts.empty() ? 0 : 1)}).Describe();
    if (description.catalogue.empty()) return BenchmarkCases(description.names);
    if (parts.size() == 4) {
      name_ = parts[0];
      approaches_.insert(approaches_.begin(), parts[1]);
      shape_ = parts[2];
      size_ = ParseArguments(parts[3]);
    } else if (parts.size() > 1) {
      throw UsageError("write the case as problem/approach/shape/size");
    }
    const ProblemInfo& problem = subject_.OnlyProblem(name_);
    const std::string& shape =
        (shape_ ? SelectShape(problem, *shape_) : problem.shapes.front()).name;
    const Arguments size = SelectSize(problem, shape, size_.value_or(problem.UsualSize(shape)), "");
    if (approaches_.empty())
      std::ranges::transform(problem.approaches, std::back_inserter(approaches_),
                             &ApproachInfo::name);
    std::vector<Case> cases;
    for (const ApproachInfo* approach : SelectApproaches(problem, approaches_))
      cases.push_back({.id = {problem.name, approach->name, shape, size}, .seed = seed_});
    return cases;
  }

  // A size stands for a case's arguments.
  std::vector<Case> BenchmarkCases(const std::vector<std::string>& names) const {
    const std::vector<std::string> families = SelectFamilies(names, approaches_);
    const std::string arguments = size_ ? "/" + absl::StrJoin(*size_, "/") + "/" : "";
    std::vector<Case> cases;
    for (const std::string& name : names) {
      const std::string family = name.substr(0, name.find('/'));
      if ((families.empty() || std::ranges::count(families, family) > 0) &&
          name == name_.value_or(name) && (name + "/").substr(family.size()).starts_with(arguments))
        cases.push_back({.id = {"", name, ""}});
    }
    return cases;
  }

  int CountLines(const std::vector<Case>& cases) const {
    OutFolder out(out_, {"profile.html"});
    Progress progress;
    if (MayAskForAvx512(subject_.ForShell()))
      progress.Note("Valgrind does not run AVX-512, so these builds do without it.");
    const Deadline deadline(seconds_.value_or(kSecondsToCountLines));
    std::vector<LineProfile> profiles;
    for (const Case& c : cases) {
      progress.Show(1.0 * profiles.size() / cases.size(), "counting " + c.Name());
      const SourceBuild* const build = BuildOf(c);
      profiles.push_back(ProfileByLine(*subject_.harness, c,
                                       build ? build->executable : subject_.harness->executable(),
                                       SourcesFor(build), deadline));
    }
    progress.Clear();
    out.Replace({{"profile.html", RenderProfilePage(profiles)}});
    std::cout << (json_ ? RenderProfileJson(profiles) : ForTerminal(ProfileDocument(profiles)))
              << std::flush;
    progress.Note("Open " + (out_ / "profile.html").string());
    return kAllWell;
  }

  // Null if it is this program's own.
  const SourceBuild* BuildOf(const Case& c) const {
    for (const SourceBuild& build : subject_.builds) {
      if (subject_.builds.size() == 1 || absl::StrContains(c.id.approach, " [" + build.label + "]"))
        return &build;
    }
    return nullptr;
  }

  std::vector<OwnSource> SourcesFor(const SourceBuild* build) const {
    std::vector<OwnSource> sources;
    if (build) {
      for (const auto& [path, name] : build->own_files)
        sources.push_back({path, name, WithValidUtf8(Contents(path))});
      return sources;
    }
    for (const ApproachInfo& approach : subject_.OnlyProblem(name_).approaches)
      sources.push_back({approach.source_name, approach.source_name, approach.source});
    return sources;
  }

  Subject subject_;
  std::optional<std::string> name_;
  std::vector<std::string> approaches_;
  std::optional<std::string> shape_;
  std::optional<Arguments> size_;
  std::optional<double> seconds_;
  std::uint64_t seed_ = 1;
  std::filesystem::path out_ = "out";
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewProfileCommand() { return std::make_unique<ProfileCommand>(); }

}  // namespace ladder::bench
