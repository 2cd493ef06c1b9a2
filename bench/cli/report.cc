#include <algorithm>
#include <filesystem>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>

#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/publish.h"
#include "bench/report/chart/sheet.h"
#include "bench/report/text/markdown.h"
#include "bench/report/text/table.h"
#include "bench/results/formats/journal.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/join.h"
#include "bench/results/results.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"

namespace ladder::bench {
namespace {

std::string ParseFormat(const std::string& text) {
  std::string format = absl::AsciiStrToLower(text);
  if (format != "svg" && format != "png" && format != "pdf" && format != "markdown")
    throw UsageError("choose svg, png, pdf or markdown, not \"" + text + '"');
  return format;
}

// Its results would lie beside the charts of another, and pass for their source.
void RequireNoOtherRun(const std::filesystem::path& folder, const std::vector<Results>& reported) {
  std::optional<std::string> owner;
  try {
    owner = LoadResults(folder / "results.json").context.run_id;
  } catch (const UsageError&) {
    if (const auto unfinished = Journal::Load(folder)) owner = unfinished->results.context.run_id;
  }
  const auto is_owner = [&](const Results& run) { return run.context.run_id == owner; };
  if (owner && std::ranges::none_of(reported, is_owner)) {
    throw UsageError(folder.string() +
                     " holds the results of another run, and would be left with a mixture of the "
                     "two. Choose another --out");
  }
}

class ReportCommand final : public Command {
 public:
  Help Describe() const override {
    return {"report", "Draw the table, charts and page again from saved results",
            "report results/results.json --out out"};
  }

  std::vector<Flag> Flags() override {
    return {{.name = "FILE",
             .value = "",
             .help = "Results that `run` saved; several are joined, or overlaid if unlike",
             .take = Append(files_),
             .required = true,
             .many = true},
            {"--format", "svg|png|pdf|markdown", "Only the charts, or only the tables, for slides",
             Store(format_, ParseFormat)},
            {"--panel", "NAME", "Only this panel of each chart, such as time, sized for a slide",
             Store(panel_)},
            OutFlag(out_)};
  }

  int Run(const Environment& /*environment*/) override {
    if (panel_ && format_ == "markdown")
      throw UsageError("--panel is a picture: choose svg, png or pdf");
    std::vector<Results> runs;
    runs.reserve(files_.size());
    for (const std::string& file : files_) runs.push_back(LoadResults(file));
    const Descriptor lock = LockFolder(out_);
    RequireNoOtherRun(out_, runs);
    const Results results = JoinResults(std::move(runs));
    Progress progress;
    if (format_.empty() && !panel_) {
      ReplaceFiles(out_, "report", ReportFiles(results));
      std::cout << RenderTable(results) << std::flush;
      progress.Note("Open " + (out_ / "index.html").string());
    } else if (format_ == "markdown") {
      const std::string tables = RenderMarkdown(results);
      WriteFile(out_ / "tables.md", tables);
      std::cout << tables;
    } else {
      WriteCharts(results);
    }
    return kAllWell;
  }

 private:
  void WriteCharts(const Results& results) const {
    const std::string format = format_.empty() ? "svg" : format_;
    const Files files =
        ChartFiles(panel_ ? DrawSlides(results, *panel_) : DrawSheets(results), format);
    const std::string sheets = format == "svg" ? "report" : format;
    ReplaceFiles(out_, panel_ ? *panel_ + "-" + format : sheets, files);
    for (const auto& [name, image] : files) std::cout << (out_ / name).string() << '\n';
  }

  std::string format_;
  std::optional<std::string> panel_;
  std::vector<std::string> files_;
  std::filesystem::path out_ = "out";
};

}  // namespace

std::unique_ptr<Command> NewReportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace ladder::bench
