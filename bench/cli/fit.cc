#include "bench/analyze/growth/fit.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/growth/trend.h"
#include "bench/analyze/infer/slices.h"
#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/report/printable.h"
#include "bench/report/text/growth_text.h"
#include "bench/report/text/key.h"
#include "bench/results/formats/column_choice.h"
#include "bench/results/formats/timings_file.h"
#include "bench/results/results.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

class FitCommand final : public Command {
 public:
  Help Describe() const override {
    return {"fit", "Name the growth of each series in a file", "fit results/results.json"};
  }

  std::vector<Flag> Flags() override {
    std::vector<Flag> flags = ColumnFlags(choice_);
    flags.insert(flags.begin(),
                 {"FILE", "",
                  "Results of `run`, Google Benchmark, hyperfine or JMH, or any table of timings",
                  Store(file_), /*required=*/true});
    flags.push_back(JsonFlag(json_));
    return flags;
  }

  int Run(const Environment& /*environment*/) override {
    const std::string source = DisplayName(file_);
    Results results = ParseTimings(ReadDataFile(file_), source, choice_);
    Slices slices = SlicesOf(results);
    Origin* const origin = results.origins.empty() ? nullptr : results.origins.data();
    if (origin) std::ranges::move(slices.notes, std::back_inserter(origin->notes));
    const std::vector<Trend> trends = TrendsOf(slices.sized);
    const std::string how = origin ? " " + absl::StrJoin(SentencesOn(*origin), " ") +
                                         " --size, --value and --by choose otherwise"
                                   : "";
    if (trends.empty())
      throw UsageError(source + " has nothing that was measured at several sizes." +
                       Printable(how));
    if (origin && !slices.unsized.empty())
      origin->notes.push_back(Counted(std::ssize(slices.unsized), "case has", "cases have") +
                              " no size; `report` ranks them");
    std::vector<Fit> fits;
    fits.reserve(trends.size());
    for (const Trend& trend : trends) fits.push_back(FitGrowth(trend));
    const bool says_anything =
        std::ranges::any_of(fits, [](const Fit& fit) { return fit.growth || fit.slope; });
    if (json_ || says_anything)
      std::cout << (json_ ? RenderFitsJson(trends, fits, origin)
                          : RenderFits(trends, fits, origin));
    if (says_anything) return kAllWell;
    throw UsageError(
        Printable(absl::StrCat("nothing in ", source, " could be fitted. Of its ",
                               Counted(std::ssize(trends), "series", "series"), ", the first is ",
                               OneLine(trends[0].name, 80), ": ", fits[0].reason, ".", how)));
  }

 private:
  ColumnChoice choice_;
  std::filesystem::path file_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewFitCommand() { return std::make_unique<FitCommand>(); }

}  // namespace ladder::bench
