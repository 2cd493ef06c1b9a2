#include <algorithm>
#include <filesystem>
#include <iostream>
#include <iterator>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "bench/analyze/infer/infer_catalogue.h"
#include "bench/cli/command.h"
#include "bench/cli/flags.h"
#include "bench/jobs/progress.h"
#include "bench/jobs/publish.h"
#include "bench/jobs/selection.h"
#include "bench/report/chart/sheet.h"
#include "bench/report/document/markdown.h"
#include "bench/report/document/terminal.h"
#include "bench/report/text/table.h"
#include "bench/results/formats/column_choice.h"
#include "bench/results/formats/journal.h"
#include "bench/results/formats/results_csv.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/formats/timings_file.h"
#include "bench/results/join.h"
#include "bench/results/results.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"

namespace ladder::bench {
namespace {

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
    return {"report", "Draw a table, charts and a page from any file of timings",
            "report results/results.json --out out"};
  }

  std::vector<Flag> Flags() override {
    std::vector<Flag> flags = {
        {.name = "FILE",
         .value = "",
         .help = "Whatever `fit` reads; several are joined, or overlaid if unlike",
         .take = Append(files_),
         .required = true,
         .many = true},
        {"--format", "svg|png|pdf|markdown", "Only the charts, or only the tables, for slides",
         Store(format_, OneOf({"svg", "png", "pdf", "markdown"}))},
        {"--panel", "NAME", "Only this panel of each chart, such as time, sized for a slide",
         Store(panel_)},
        ListFlag("--approach", "A,...", "Only these, so that the axes fit them",
                 Append(approaches_)),
        OutFlag(out_)};
    std::ranges::move(ColumnFlags(choice_), std::back_inserter(flags));
    return flags;
  }

  int Run(const Environment& /*environment*/) override {
    if (panel_ && format_ == "markdown")
      throw UsageError("--panel is a picture: choose svg, png or pdf");
    std::vector<Results> runs = ReadRuns();
    const bool is_whole = format_.empty() && !panel_;
    // A table that was read need not be written again.
    const bool reads_table = std::ranges::any_of(
        files_, [&](const std::string& file) { return IsSameFile(file, out_ / "results.csv"); });
    std::set<std::string> names;
    if (is_whole) names.insert("index.html");
    if (is_whole && !reads_table) names.insert("results.csv");
    if (format_ == "markdown") names.insert("tables.md");
    OutFolder out(out_, names, files_);
    RequireNoOtherRun(out_, runs);
    Results results = JoinResults(std::move(runs));
    const std::string whole_table = is_whole ? RenderCsv(results) : "";
    KeepChosen(results);
    Progress progress;
    if (is_whole) {
      Files files = ReportFiles(results);
      files["results.csv"] = whole_table;
      if (reads_table) files.erase("results.csv");
      out.Replace(files, "report");
      std::cout << ForTerminal(ResultsDocument(results)) << std::flush;
      progress.Note("Open " + (out_ / "index.html").string());
    } else if (format_ == "markdown") {
      const std::string tables = AsMarkdown(ResultsDocument(results));
      out.Replace({{"tables.md", tables}});
      std::cout << tables;
    } else {
      WriteCharts(results, out);
    }
    return kAllWell;
  }

 private:
  // Those that ladder did not write come last, as one.
  std::vector<Results> ReadRuns() const {
    std::vector<Results> runs;
    std::vector<Results> others;
    for (const std::string& file : files_) {
      Results results = ParseTimings(ReadDataFile(file), DisplayName(file), choice_);
      if (!results.origins.empty() && results.series.empty())
        throw UsageError(DisplayName(file) + " holds no timings");
      (results.origins.empty() ? runs : others).push_back(std::move(results));
    }
    if (!others.empty()) runs.push_back(WithInferredCatalogue(JoinFiles(std::move(others))));
    return runs;
  }

  void KeepChosen(Results& results) const {
    if (approaches_.empty()) return;
    std::set<std::pair<std::string, std::string>> chosen;
    for (const SeriesPlan& plan : SelectSeries(results.catalogue, {.approaches = approaches_}))
      chosen.emplace(plan.problem->name, plan.approach->name);
    std::erase_if(results.series, [&](const Series& each) {
      return !chosen.contains({each.id.problem, each.id.approach});
    });
  }

  void WriteCharts(const Results& results, OutFolder& out) const {
    const std::string format = format_.empty() ? "svg" : format_;
    const Files files =
        ChartFiles(panel_ ? DrawSlides(results, *panel_) : DrawSheets(results), format);
    const std::string sheets = format == "svg" ? "report" : format;
    out.Replace(files, panel_ ? *panel_ + "-" + format : sheets);
    for (const auto& [name, image] : files) std::cout << (out_ / name).string() << '\n';
  }

  ColumnChoice choice_;
  std::vector<std::string> approaches_;
  std::string format_;
  std::optional<std::string> panel_;
  std::vector<std::string> files_;
  std::filesystem::path out_ = "out";
};

}  // namespace

std::unique_ptr<Command> NewReportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace ladder::bench
