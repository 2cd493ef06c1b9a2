// Reads what callgrind writes each time that Google Benchmark stops its clock.

#ifndef BENCH_RESULTS_FORMATS_CALLGRIND_H_
#define BENCH_RESULTS_FORMATS_CALLGRIND_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/results/profile.h"

namespace ladder::bench {

// Of a function: a name that does not change from one build to the next, as addresses and copies
// do.
std::string LastingName(std::string_view name);

// The options with which valgrind writes what CallgrindReader reads.
std::vector<std::string> CallgrindOptions(CountedPart part);

class CallgrindReader {
 public:
  explicit CallgrindReader(CountedPart part = CountedPart::kTimedLoops) : part_(part) {}

  // Takes the next line; any that are not callgrind's may stand between its dumps. At the end of a
  // dump, gives the stretch since the clock last started, without the cost of the clock itself.
  std::optional<Profile> Read(std::string_view line);

  // Whether the latest line was part of a dump.
  bool in_dump() const { return in_dump_; }

 private:
  void ReadCosts(std::string_view line);

  CountedPart part_;
  bool in_dump_ = false;
  bool is_timed_ = false;
  std::vector<std::optional<Event>> columns_;
  Profile profile_;
  double calls_of_new_ = 0;
  std::string file_;
  std::string function_;
  std::string callee_;
  std::optional<double> calls_;  // Of `callee_`, if the next costs are theirs.
};

// The sum of all the stretches in a text.
CountedRun ReadCallgrind(const std::string& text, CountedPart part = CountedPart::kTimedLoops);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_CALLGRIND_H_
