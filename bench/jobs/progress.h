#ifndef BENCH_JOBS_PROGRESS_H_
#define BENCH_JOBS_PROGRESS_H_

#include <string>

#include "bench/support/clock.h"

namespace ladder::bench {

// Progress on standard error: a bar on a terminal, and now and then a plain line elsewhere.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Clear(); }

  // `share` is from 0 to 1.
  void Show(double share, const std::string& doing);

  // A line that stays.
  void Note(const std::string& line);

  // Call this before printing anything else.
  void Clear();

 private:
  bool on_terminal_;
  bool bar_shown_ = false;
  Deadline next_update_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_PROGRESS_H_
