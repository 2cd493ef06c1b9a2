// Reads the standard error of a Google Benchmark program under callgrind, where the library's log
// (--v=3) and callgrind's dumps stand in the order in which they happened.

#ifndef BENCH_RESULTS_FORMATS_RUN_LOG_H_
#define BENCH_RESULTS_FORMATS_RUN_LOG_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "bench/results/formats/callgrind.h"
#include "bench/results/profile.h"

namespace ladder::bench {

class RunLog {
 public:
  void Read(std::string_view line);

  // Those that have ended, by the name of their case.
  const std::map<std::string, CountedRuns>& runs() const { return runs_; }
  // The case of the latest run, whether or not that has ended. Empty before the first.
  const std::string& latest() const { return latest_; }
  // Whether the log has gone on past the last run that ended, and so has said all about it.
  bool knows_iterations() const { return run_.has_value(); }
  // Whether a case has run its loop again and again, and callgrind has never seen a clock stop.
  bool ShowsNoClock() const;
  // Whether a loop has run, and the library's log has not said so.
  bool IsHidden() const { return has_seen_clock_ && latest_.empty(); }
  // The end of whatever else was written.
  const std::string& chatter() const { return chatter_; }

 private:
  void ReadHeading(std::string_view line);
  void ReadNextIterations(std::string_view line);

  CallgrindReader callgrind_;
  std::map<std::string, CountedRuns> runs_;
  std::string latest_;
  std::string chatter_;
  std::optional<std::string> heading_;  // As far as it has come: a name may have several lines.
  std::optional<CountedRun> run_;
  bool has_seen_clock_ = false;
  std::int64_t batch_ = 1;  // Of a case that takes its iterations so many at a time.
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_RUN_LOG_H_
