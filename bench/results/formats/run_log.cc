#include "bench/results/formats/run_log.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <absl/strings/numbers.h>

namespace ladder::bench {

void RunLog::Read(std::string_view line) {
  constexpr std::size_t kMostChatter = 16 << 10;
  if (const std::optional<Profile> stretch = callgrind_.Read(line)) {
    has_seen_clock_ = true;
    if (!run_) return;
    run_->profile.Add(*stretch);
    ++run_->stretches;
    return;
  }
  if (callgrind_.in_dump() || line.starts_with("totals:")) return;

  // The program may have left its own last line unfinished.
  const auto after = [&line](std::string_view start) {
    const std::size_t found = line.find(start);
    if (found != std::string_view::npos) line.remove_prefix(found + start.size());
    return found != std::string_view::npos;
  };
  if (after("-- LOG(2): Running ")) heading_.emplace();
  if (heading_) {
    ReadHeading(line);
  } else if (after("-- LOG(2): Ran in ")) {
    if (run_) runs_[latest_].push_back(std::move(*run_));
    run_.reset();
  } else if (after("-- LOG(3): Next iters: ")) {
    ReadNextIterations(line);
  } else {
    if (chatter_.size() > 2 * kMostChatter) chatter_.erase(0, kMostChatter);
    chatter_.append(line).push_back('\n');
  }
}

// A case that skips itself never starts the clock, but nor is it run with more iterations.
bool RunLog::ShowsNoClock() const {
  const auto runs = runs_.find(latest_);
  return !has_seen_clock_ && runs != runs_.end() && runs->second.back().iterations > 1;
}

// "NAME for 100"
void RunLog::ReadHeading(std::string_view line) {
  const std::size_t end = line.rfind(" for ");
  std::int64_t asked = 0;
  if (end == std::string_view::npos ||
      !absl::SimpleAtoi(std::string(line.substr(end + 5)), &asked) || asked < 1) {
    heading_->append(line).push_back('\n');
    return;
  }
  const std::string name = std::exchange(heading_, std::nullopt)->append(line.substr(0, end));
  if (std::exchange(latest_, name) != name) batch_ = 1;
  run_ = CountedRun{.iterations = (asked + batch_ - 1) / batch_ * batch_};
}

// "1000, 10": the iterations that come next, and how many times the last run's that is. So a run
// that was asked for one shows the size of its batch.
void RunLog::ReadNextIterations(std::string_view line) {
  const std::size_t comma = line.find(", ");
  double next = 0;
  double factor = 0;
  if (comma == std::string_view::npos || !runs_.contains(latest_) ||
      !absl::SimpleAtod(std::string(line.substr(0, comma)), &next) ||
      !absl::SimpleAtod(std::string(line.substr(comma + 2)), &factor))
    return;
  CountedRuns& runs = runs_[latest_];
  // With a smaller factor, rounding hides it.
  const bool shows_batch = factor >= 3 && next >= factor && next < 1e15;
  if (runs.back().iterations != 1 || !shows_batch) return;
  batch_ = std::llround(next / factor);
  for (CountedRun& run : runs) run.iterations = std::max(run.iterations, batch_);
}

}  // namespace ladder::bench
