#include "bench/jobs/history/history.h"

#include <iostream>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/cli/comparing_flags.h"
#include "bench/cli/flags.h"
#include "bench/harness/suite/suite.h"
#include "bench/process/interrupt.h"
#include "bench/report/document/markdown.h"
#include "bench/report/document/terminal.h"
#include "bench/report/history/history_json.h"
#include "bench/report/history/history_page.h"
#include "bench/report/history/history_text.h"
#include "bench/support/folder.h"
#include "bench/support/privacy.h"
#include "bench/support/quantities.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

class HistoryCommand final : public Command {
 public:
  Help Describe() const override {
    return {"history", "Which commits made a case slower, faster or hungrier",
            "history v1.0..HEAD --filter stone-game-iii"};
  }

  std::vector<Flag> Flags() override {
    return flags_.After(
        {{"RANGE", "",
          "FIRST..LAST, as git refs. Both are included, with the first parents between them",
          Store(range_), /*required=*/true},
         {"--budget", "TIME",
          "The most that it may take, builds included. The next run goes on from there (default: "
          "1h)",
          Store(budget_, ParseSeconds)},
         PassedFlag("Any arguments after -- go to the programs", arguments_)});
  }

  int Run(const Environment& environment) override {
    flags_.RequireOneForm();
    const HistoryOptions options = {.range = range_,
                                    .recipe = flags_.BuildRecipe(),
                                    .arguments = arguments_,
                                    .choice = flags_.choice,
                                    .compare = flags_.options,
                                    .suite = flags_.Settings(budget_, arguments_),
                                    .budget = budget_,
                                    .out = flags_.out,
                                    .public_command = CommandLine(environment, /*is_public=*/true)};
    OutFolder out(flags_.out, {"history.json", "history.md", "history.html"});
    CatchInterrupts();
    Progress progress;
    const auto [history, ending] =
        MeasureHistory(options, environment.suite.Describe().platform, progress);
    progress.Clear();

    // Printed first, since the disk may be full.
    const std::string json = RenderHistoryJson(history);
    const std::string markdown = AsComment(HistoryDocument(history), "history.html");
    std::cout << (flags_.json
                      ? json
                      : (flags_.markdown ? markdown : ForTerminal(HistoryDocument(history))))
              << std::flush;
    out.Replace({{"history.json", json},
                 {"history.md", markdown},
                 {"history.html", RenderHistoryPage(history)}});
    progress.Note("The charts are in " + (flags_.out / "history.html").string());
    if (ending || !history.unsure.empty() || !history.unmeasured.empty())
      progress.Note("To go on: " + CommandLine(environment, /*is_public=*/false));
    if (ending) std::rethrow_exception(ending);
    return kAllWell;
  }

 private:
  // In a public one, "…" stands for each command, path and argument, which may hold a secret.
  std::string CommandLine(const Environment& environment, bool is_public) const {
    const std::set<std::string> harmless = {"--budget",       "--filter",     "--metric",
                                            "--threshold",    "--time-limit", "--seed",
                                            "--vector-target"};
    std::string line =
        ShellWord(is_public ? WithoutFolders(environment.program) : environment.program) +
        " history";
    std::string flag;
    for (const std::string& word : std::span(environment.words).subspan(1)) {
      const bool is_flag = flag != "--" && word.starts_with("--");
      if (is_flag) flag = word.substr(0, word.find('='));
      const bool is_shown =
          !is_public || word == range_ || (is_flag && word == flag) || harmless.contains(flag);
      line += ' ' + (is_shown ? ShellWord(word) : (is_flag ? flag + "=…" : "…"));
    }
    return line;
  }

  std::string range_;
  std::vector<std::string> arguments_;
  double budget_ = 3600;
  ComparingFlags flags_;
};

}  // namespace

std::unique_ptr<Command> NewHistoryCommand() { return std::make_unique<HistoryCommand>(); }

}  // namespace ladder::bench
