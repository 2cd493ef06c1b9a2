#include "bench/analyze/fit.h"

#include <filesystem>
#include <iostream>
#include <memory>
#include <vector>

#include "bench/analyze/trend.h"
#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/report/text/growth_text.h"
#include "bench/results/formats/timings_file.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

class FitCommand final : public Command {
 public:
  Help Describe() const override {
    return {"fit", "Name the growth of each series in a file", "fit results/results.json"};
  }

  std::vector<Flag> Flags() override {
    return {
        {"FILE", "", "Results of `run`, any Google Benchmark JSON, or a CSV of sizes and values",
         Store(file_), /*required=*/true},
        JsonFlag(json_)};
  }

  int Run(const Environment& /*environment*/) override {
    const std::string source = DisplayName(file_);
    const std::vector<Trend> trends = TrendsOf(ParseTimings(ReadDataFile(file_), source));
    if (trends.empty())
      throw UsageError(source + " has nothing that was measured at several sizes");
    std::vector<Fit> fits;
    fits.reserve(trends.size());
    for (const Trend& trend : trends) fits.push_back(FitGrowth(trend));
    std::cout << (json_ ? RenderFitsJson(trends, fits) : RenderFits(trends, fits));
    return kAllWell;
  }

 private:
  std::filesystem::path file_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewFitCommand() { return std::make_unique<FitCommand>(); }

}  // namespace ladder::bench
