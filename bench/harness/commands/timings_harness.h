// A user's own benchmark command, which prints its timings or writes them to {out}.

#ifndef BENCH_HARNESS_COMMANDS_TIMINGS_HARNESS_H_
#define BENCH_HARNESS_COMMANDS_TIMINGS_HARNESS_H_

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "bench/harness/commands/shell_command.h"
#include "bench/harness/harness.h"
#include "bench/results/formats/column_choice.h"

namespace ladder::bench {

// One run of the command has a sample of every case, so runs are kept. A case takes them in order,
// and the command is run again only once it has had them all. Two sides that are sampled in turn
// thus pair runs that were made back to back, whichever case asked for those.
class TimingsHarness final : public Harness {
 public:
  // Runs it once, to warm it up and to learn its cases.
  TimingsHarness(ShellCommand command, ColumnChoice columns, std::optional<int> cpu,
                 const Deadline& deadline);

  // If that run failed and blamed no case, it has one more case, which stands for the failure.
  const Description& Describe() override { return description_; }
  Trial Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) override;
  std::unique_ptr<Runner> Launch(const Case& c, const Trial& trial, const LaunchOptions& options,
                                 double call_seconds, const Deadline& deadline) override;

  // Why the first run gave no timings at all, or "".
  std::string WhyEmpty() const { return runs_[0].readings.empty() ? runs_[0].trouble : ""; }
  double first_seconds() const { return runs_[0].seconds; }

 private:
  class TimingsRunner;

  struct Timings {
    std::map<std::string, Reading> readings{};
    std::string trouble{};  // Of the run as a whole.
    double seconds = 0;
  };

  Timings RunOnce(const Deadline& deadline);
  // Throws CaseStopped unless that run, which may have to be made, has measured it.
  const Reading& ReadingIn(std::size_t run, const std::string& name, const Deadline& deadline);

  ShellCommand command_;
  ColumnChoice columns_;
  std::optional<int> cpu_;
  Description description_{.times_itself = true};
  std::deque<Timings> runs_;
  // By the case: the latest run that it has had as a sample, and to have its memory read again.
  std::map<std::string, std::size_t> sampled_;
  std::map<std::string, std::size_t> metered_;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_COMMANDS_TIMINGS_HARNESS_H_
