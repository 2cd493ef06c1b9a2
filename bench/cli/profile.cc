#include "bench/worker/profile.h"

#include <cstdint>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/jobs/selection.h"
#include "bench/results/catalogue.h"
#include "bench/results/series.h"
#include "bench/support/errors.h"
#include "bench/support/quantities.h"
#include "bench/support/units.h"
#include "bench/worker/vector_target.h"

namespace ladder::bench {
namespace {

class ProfileCommand final : public Command {
 public:
  Help Describe() const override {
    return {"profile", "Loop one case in this process, for perf to watch",
            "profile build-heap/tuned/random/1e6 --budget 2s"};
  }

  std::vector<Flag> Flags() override {
    return {{"CASE", "", "problem/approach/shape/size", Store(name_), /*required=*/true},
            {"--budget", "TIME", "How long to loop (default: 5s)", Store(seconds_, ParseSeconds)},
            VectorTargetFlag(vector_target_),
            SeedFlag(seed_)};
  }

  int Run(const Environment& environment) override {
    environment.suite.UseVectorTarget(vector_target_);
    UseVectorTarget(environment.suite.Describe().platform.vector_target);
    const std::vector<std::string> parts = absl::StrSplit(name_, '/');
    if (parts.size() != 4) throw UsageError("write the case as problem/approach/shape/size");
    const ProblemInfo& problem = SelectProblem(environment.suite.Describe().catalogue, parts[0]);
    const CaseId id{problem.name, SelectApproach(problem, parts[1]).name,
                    SelectShape(problem, parts[2]).name,
                    SelectSize(problem, parts[2], ParseArguments(parts[3]), "")};
    const double ns = LoopCase(id, seed_, seconds_);
    std::cout << id.Name() << ": " << FormatNanoseconds(ns) << " a call\n";
    return kAllWell;
  }

 private:
  std::string name_;
  std::string vector_target_;
  double seconds_ = 5;
  std::uint64_t seed_ = 1;
};

}  // namespace

std::unique_ptr<Command> NewProfileCommand() { return std::make_unique<ProfileCommand>(); }

}  // namespace ladder::bench
