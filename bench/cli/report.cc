#include <iostream>

#include "bench/cli/flags.h"
#include "bench/jobs/publish.h"
#include "bench/report/table.h"
#include "bench/results/file.h"
#include "bench/results/join.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

class ReportCommand final : public Command {
 public:
  Help Describe() const override {
    return {"report", "Draw the table, charts and page again from saved results",
            "report results/results.json --out out"};
  }

  std::vector<Flag> Flags() override {
    return {{.name = "FILE",
             .value = "",
             .help = "Results that `run` saved; several are joined",
             .take = Append(files_),
             .required = true,
             .many = true},
            OutFlag(out_)};
  }

  int Run(const Environment& /*environment*/) override {
    Results results = LoadResults(files_.front());
    for (std::size_t i = 1; i < files_.size(); ++i)
      JoinResults(results, LoadResults(files_[i]), files_[i]);
    PrepareFolder(out_);
    Progress progress;
    Publish(results, out_, progress);
    std::cout << RenderTable(results) << std::flush;
    progress.Note("Open " + (out_ / "index.html").string());
    return kAllWell;
  }

 private:
  std::vector<std::string> files_;
  std::filesystem::path out_ = "out";
};

}  // namespace

std::unique_ptr<Command> NewReportCommand() { return std::make_unique<ReportCommand>(); }

}  // namespace ladder::bench
