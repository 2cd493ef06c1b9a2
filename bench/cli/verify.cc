#include "bench/jobs/verify/verify.h"

#include <algorithm>
#include <iostream>

#include "bench/cli/flags.h"
#include "bench/cli/subject.h"
#include "bench/jobs/selection.h"
#include "bench/report/text/verdict_text.h"
#include "bench/support/errors.h"
#include "bench/support/quantities.h"

namespace ladder::bench {
namespace {

class VerifyCommand final : public Command {
 public:
  Help Describe() const override {
    return {"verify", "Hold each claim against counted work, heap and stack",
            "verify build-heap --strict"};
  }

  std::vector<Flag> Flags() override {
    return subject_.Around(
        {ProblemsFlag(selection_.problems),
         ListFlag("--approach", "A,...", "Only these approaches", Append(selection_.approaches)),
         ListFlag("--shape", "S,...", "Only these shapes", Append(selection_.shapes)),
         {"--max-work", "STEPS", "Sizes climb until one call passes this (default: 2e7)",
          Store(options_.max_work, ParseSize)},
         Switch("--strict", "Fail where the range cannot tell, too", strict_),
         SeedFlag(options_.seed),
         JsonFlag(json_)});
  }

  int Run(const Environment& environment) override {
    Harness& suite = subject_.OpenSuite(environment.suite, selection_.problems);
    if (selection_.shapes.empty()) selection_.shapes = {"all"};
    Progress progress;
    const std::vector<ClaimVerdict> checks =
        Verify(suite, SelectSeries(suite.Describe().catalogue, selection_), options_, progress);
    progress.Clear();
    std::cout << (json_ ? RenderVerdictsJson(checks) : RenderVerdicts(checks));
    const auto passes = [&](const ClaimVerdict& check) { return check.Holds().value_or(!strict_); };
    return std::ranges::all_of(checks, passes) ? kAllWell : kFinding;
  }

 private:
  Selection selection_;
  VerifyOptions options_;
  Subject subject_;
  bool strict_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewVerifyCommand() { return std::make_unique<VerifyCommand>(); }

}  // namespace ladder::bench
