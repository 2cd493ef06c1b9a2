// What cross-checking finds.

#ifndef BENCH_RESULTS_FINDING_H_
#define BENCH_RESULTS_FINDING_H_

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "bench/results/series.h"
#include "bench/support/arguments.h"

namespace ladder::bench {

// What one approach made of one input.
struct Attempt {
  std::string approach;
  std::optional<StopReason> stopped{};  // Set if it gave no answer.
  std::string says{};                   // The answer in detail, or why there is none.
};

struct Finding {
  std::set<std::string> suspects;
  StopReason reason = StopReason::kWrong;
  std::string summary{};  // Follows the suspects' names: "gives a different answer".
  std::string input{};    // The smallest that was found to fail.
  Arguments size{0};
  std::vector<Attempt> attempts{};
  // Set if the input alone does not fail, because state is kept between calls. It holds the one
  // earlier input that is needed, or nothing if no single one is enough.
  std::optional<std::string> after{};
  std::string place{};  // For a case from a file: "cases.jsonl, line 7".
  std::string expected{};
  // Nothing shows which of the suspects is wrong, so none is blamed.
  bool is_dispute = false;
  std::string made_by{};     // The command of a user's generator that prints the input.
  bool is_cut_down = false;  // From what that prints.
  std::string file{};        // Where the input is saved.
};

struct ApproachTally {
  std::string approach;
  std::int64_t solved = 0;
  std::int64_t skipped = 0;  // Declined, past its limits, or untried.
  std::int64_t untried = 0;  // For want of budget.
  // The inputs on which its answer was held against another, and the first size of the largest.
  std::int64_t compared = 0;
  std::int64_t largest = 0;
};

// An approach that was compared on fewer inputs has hardly been checked.
inline constexpr std::int64_t kFewestCompared = 5;

struct CheckReport {
  std::string problem;
  std::int64_t inputs = 0;
  std::vector<ApproachTally> tallies{};
  std::vector<Finding> findings{};
  std::vector<std::string> notes{};        // What was left untried, and why.
  std::vector<std::string> warnings{};     // Of what may mislead, and fails nothing.
  std::string parameter = "n";             // The first. Empty if the inputs have no known size.
  std::set<std::string> hardly_checked{};  // With no findings, these keep the check from passing.

  // Counts one input. An answer counts as compared if there is another, or if `needs_no_other`.
  void Tally(const std::vector<Attempt>& attempts, std::int64_t size, bool needs_no_other) {
    const auto answers =
        std::ranges::count_if(attempts, [](const Attempt& each) { return !each.stopped; });
    ++inputs;
    for (ApproachTally& tally : tallies) {
      const auto own = std::ranges::find(attempts, tally.approach, &Attempt::approach);
      const bool answered = own != attempts.end() && !own->stopped;
      ++(answered ? tally.solved : tally.skipped);
      if (!answered || (answers < 2 && !needs_no_other)) continue;
      ++tally.compared;
      tally.largest = std::max(tally.largest, size);
    }
  }
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FINDING_H_
