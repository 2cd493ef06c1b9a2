#include "bench/harness/builds.h"

#include <algorithm>
#include <set>
#include <utility>

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

// It goes before any arguments.
std::string WithLabel(std::string name, const std::string& label) {
  return name.insert(std::min(name.find('/'), name.size()), " [" + label + "]");
}

// The words that both have.
std::string SharedFlags(const std::string& one, const std::string& other) {
  std::vector<std::string> words = absl::StrSplit(one, ' ');
  const std::set<std::string> others = absl::StrSplit(other, ' ');
  std::erase_if(words, [&](const std::string& word) { return !others.contains(word); });
  return absl::StrJoin(words, " ");
}

}  // namespace

class BuildsHarness::BuildsSolver final : public Solver {
 public:
  BuildsSolver(const BuildsHarness& harness, LaunchOptions options)
      : harness_(harness), options_(std::move(options)) {}

  Solution Solve(const std::string& problem, const std::string& approach, const std::string& text,
                 bool audit, double seconds) override {
    const Route& route = harness_.routes_.at(approach);
    std::unique_ptr<Solver>& solver = solvers_[route.build];
    if (!solver) solver = harness_.builds_[route.build].harness->OpenSolver(options_);
    return solver->Solve(problem, route.name, text, audit, seconds);
  }

 private:
  const BuildsHarness& harness_;
  LaunchOptions options_;
  std::map<std::size_t, std::unique_ptr<Solver>> solvers_;
};

BuildsHarness::BuildsHarness(std::vector<Build> builds)
    : builds_(std::move(builds)), description_(builds_.at(0).harness->Describe()) {
  description_.names.clear();
  for (ProblemInfo& problem : description_.catalogue) problem.approaches.clear();
  for (std::size_t build = 0; build < builds_.size(); ++build) {
    AddApproaches(build);
    for (const std::string& name : builds_[build].harness->Describe().names)
      routes_[description_.names.emplace_back(WithLabel(name, builds_[build].label))] = {build,
                                                                                         name};
  }
}

// Each goes after its own earlier builds.
void BuildsHarness::AddApproaches(std::size_t build) {
  const auto& [label, harness] = builds_[build];
  const Catalogue& own = harness->Describe().catalogue;
  if (!std::ranges::equal(own, description_.catalogue, {}, &ProblemInfo::name, &ProblemInfo::name))
    throw UsageError(builds_[0].label + " and " + label + " build different problems");
  for (std::size_t i = 0; i < own.size(); ++i) {
    std::vector<ApproachInfo>& all = description_.catalogue[i].approaches;
    for (ApproachInfo approach : own[i].approaches) {
      const Route route = {build, approach.name};
      const auto twin =
          std::ranges::find(all.rbegin(), all.rend(), route.name, &ApproachInfo::NameInSource);
      approach.name = WithLabel(approach.name, approach.build = label);
      routes_[approach.name] = route;
      all.insert(twin == all.rend() ? all.end() : twin.base(), std::move(approach));
    }
  }
}

// A Google Benchmark program knows its platform only once it has run.
const Description& BuildsHarness::Describe() {
  Platform& platform = description_.platform = builds_[0].harness->Describe().platform;
  std::vector<std::string> compilers;
  for (const Build& build : builds_) {
    const Platform& own = build.harness->Describe().platform;
    platform.flags = SharedFlags(platform.flags, own.flags);
    if (std::ranges::count(compilers, own.compiler) == 0) compilers.push_back(own.compiler);
  }
  platform.compiler = absl::StrJoin(compilers, ", ");
  return description_;
}

Case BuildsHarness::Inner(Case c) const {
  c.id.approach = routes_.at(c.id.approach).name;
  return c;
}

Trial BuildsHarness::Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) {
  Trial trial = HarnessOf(c).Try(Inner(c), plan, deadline);
  trial.reading.name = c.Name();
  trial.entry.reset();  // It is an address in another program than its rivals'.
  return trial;
}

std::unique_ptr<Runner> BuildsHarness::Launch(const Case& c, const Trial& trial,
                                              const LaunchOptions& options, double call_seconds,
                                              const Deadline& deadline) {
  return HarnessOf(c).Launch(Inner(c), trial, options, call_seconds, deadline);
}

std::map<std::string, Trial> BuildsHarness::TryTogether(const BatchPlan& plan,
                                                        const Deadline& deadline) {
  std::map<std::string, Trial> trials;
  for (const auto& [label, harness] : builds_) {
    BatchPlan own = plan;
    own.cases.clear();
    for (const Case& c : plan.cases) {
      if (&HarnessOf(c) == harness.get()) own.cases.push_back(Inner(c));
    }
    if (own.cases.empty()) continue;
    for (auto& [name, trial] : harness->TryTogether(own, deadline)) {
      trial.reading.name = WithLabel(name, label);
      trials[trial.reading.name] = trial;
    }
  }
  return trials;
}

std::optional<WorkCount> BuildsHarness::CountWork(const Case& c, std::int64_t limit,
                                                  const LaunchOptions& launch,
                                                  const Deadline& deadline) {
  return HarnessOf(c).CountWork(Inner(c), limit, launch, deadline);
}

CountedCases BuildsHarness::CountInstructions(const BatchPlan& plan,
                                              const Deadline& deadline) const {
  CountedCases all;
  for (const Case& c : plan.cases) {
    BatchPlan own = plan;
    own.cases = {Inner(c)};
    CountedCases counted = HarnessOf(c).CountInstructions(own, deadline);
    if (!counted.trouble.empty()) all.troubles[c.Name()] = counted.trouble;
    for (auto& [name, trouble] : counted.troubles) all.troubles[c.Name()] = std::move(trouble);
    for (auto& [name, runs] : counted.runs) all.runs[c.Name()] = std::move(runs);
  }
  return all;
}

std::unique_ptr<TextSession> BuildsHarness::OpenText(const LaunchOptions& options) {
  return builds_[0].harness->OpenText(options);
}

std::unique_ptr<Solver> BuildsHarness::OpenSolver(const LaunchOptions& options) {
  return std::make_unique<BuildsSolver>(*this, options);
}

std::unique_ptr<Scorer> BuildsHarness::OpenScorer(const SeriesId& id, Metric metric) {
  const Route& route = routes_.at(id.approach);
  return builds_[route.build].harness->OpenScorer({id.problem, route.name, id.shape}, metric);
}

std::unique_ptr<Harness> BuildsHarness::Twin(const std::filesystem::path& /*executable*/) const {
  std::vector<Build> twins = builds_;
  for (Build& build : twins) build.harness = build.harness->Twin(build.harness->executable());
  return std::make_unique<BuildsHarness>(std::move(twins));
}

}  // namespace ladder::bench
