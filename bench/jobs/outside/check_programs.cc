#include "bench/jobs/outside/check_programs.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/shrink/shrink_text.h"
#include "bench/harness/programs/generator.h"
#include "bench/harness/programs/outside_program.h"
#include "bench/harness/programs/programs_harness.h"
#include "bench/jobs/outside/program_findings.h"
#include "bench/measure/solver_pool.h"
#include "bench/process/interrupt.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/errors.h"
#include "bench/support/units.h"
#include "ladder/hash.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

constexpr int kFirstSmallInputs = 16;
constexpr int kSmallBetweenLarge = 3;
constexpr double kGrowthOfSize = 2.5;
constexpr double kMostGrowthOfSize = 10;
constexpr double kShareForSmall = 0.1;
constexpr double kShareForClimb = 0.5;
constexpr double kSmallSize = 30;
constexpr std::int64_t kTrivialSize = 3;  // Nothing honest is slow on it.
constexpr std::int64_t kQuickToMakeSize = 100;
constexpr double kMakingSeconds = 5;
constexpr double kRegeneratingSeconds = 4;
constexpr double kCuttingSeconds = 20;
constexpr int kFruitlessTries = 30;
// In a budget of some seconds, a program that is this much slower than it starts takes nothing
// larger.
constexpr double kSlowShareOfLimit = 0.15;

// How far one program can be taken.
struct Entry {
  const OutsideProgram* program;
  std::int64_t out_from = std::numeric_limits<std::int64_t>::max();
  std::string why{};
  double least_seconds = HUGE_VAL;
};

// On a smaller input a slow program may be back, and settle a dispute.
bool IsSameFault(const Finding& found, const Finding& first) {
  return found.reason == first.reason &&
         (first.is_dispute ? std::ranges::includes(first.suspects, found.suspects)
                           : found.suspects == first.suspects);
}

class ProgramsChecker {
 public:
  ProgramsChecker(const ProblemCommands& commands, const ProgramsCheck& options, Progress& progress)
      : commands_(commands),
        generator_(commands.generators.at(0)),
        options_(options),
        progress_(progress) {
    for (const OutsideProgram& program : commands.programs) {
      entries_.push_back({&program});
      report_.tallies.push_back({program.name});
    }
  }

  CheckReport Run() && {
    for (int i = 0; report_.inputs < options_.most_inputs && i < 4 * options_.most_inputs &&
                    !options_.deadline.Passed();
         ++i) {
      const std::int64_t size = NextSize(i);
      progress_.Show(options_.deadline.ShareUsed(),
                     absl::StrCat("checking at n = ", FormatCount(size)));
      std::optional<Finding> finding = Try(size, options_.deadline);
      if (!finding) continue;
      if (options_.on_first_failure) options_.on_first_failure(*finding);
      report_.findings = {CutDown(Regenerated(std::move(*finding)))};
      return std::move(report_);
    }
    for (const ApproachTally& tally : report_.tallies) {
      if (tally.compared < kFewestCompared) report_.hardly_checked.insert(tally.approach);
    }
    for (const Entry& entry : entries_) {
      if (!entry.why.empty())
        report_.notes.push_back(entry.program->name + " dropped out " + entry.why);
    }
    return std::move(report_);
  }

 private:
  std::vector<std::string> ProgramsFor(std::int64_t size) const {
    std::vector<std::string> programs;
    for (const Entry& entry : entries_) {
      if (size < entry.out_from) programs.push_back(entry.program->name);
    }
    return programs;
  }

  bool CanBeJudged(std::int64_t size) const {
    return size < too_large_to_make_ && size <= options_.max_size &&
           ProgramsFor(size).size() >= (commands_.checker ? 1 : 2);
  }

  // Even on a log scale.
  std::int64_t SizeUpTo(double most) {
    const double least = options_.least_size;
    return static_cast<std::int64_t>(
        least * std::pow(std::max(1.0, (most + 1) / least), random_.Fraction()));
  }

  // An exponential program is met by small steps.
  std::int64_t NextOfClimb() const {
    return std::min<std::int64_t>(options_.max_size,
                                  climbed_ < kSmallSize ? climbed_ + 4 : climbed_ * kGrowthOfSize);
  }

  std::int64_t NextSize(int index) {
    if (!generator_.takes_size()) return options_.least_size;
    // On a short budget the small inputs give way and the steps grow, so that the climb ends in
    // time.
    const double due = std::pow(options_.max_size,
                                (options_.deadline.ShareUsed() - kShareForSmall) / kShareForClimb);
    const auto hurried = static_cast<std::int64_t>(
        std::min({due, kMostGrowthOfSize * climbed_, 1.0 * options_.max_size}));
    if (hurried > NextOfClimb() && CanBeJudged(hurried)) return climbed_ = hurried;
    if (index < kFirstSmallInputs) return options_.least_size + index / 2;
    if (index % (kSmallBetweenLarge + 1) != 0)
      return generator_.takes_seed() ? SizeUpTo(kSmallSize) : options_.least_size + index / 2;
    const std::int64_t next = NextOfClimb();
    return next > climbed_ && CanBeJudged(next) ? climbed_ = next : SizeUpTo(climbed_);
  }

  // Empty if it has been tried, or the generator is too slow.
  std::optional<std::string> Make(std::int64_t size, std::uint64_t seed, const Deadline& deadline) {
    if (!generator_.takes_seed() && !sizes_made_.insert(size).second) return std::nullopt;
    try {
      std::string input =
          generator_.Make(size, seed, std::min(kMakingSeconds, deadline.SecondsLeft()));
      return inputs_seen_.insert(Hash(input)).second ? std::optional(std::move(input))
                                                     : std::nullopt;
    } catch (const CaseStopped& stop) {
      if (deadline.Passed()) return std::nullopt;
      if (IsFault(stop.reason()) || size <= kQuickToMakeSize)
        throw generator_.Failure(stop, size, seed);
      too_large_to_make_ = size;
      report_.notes.push_back(absl::StrCat("no larger input was tried: ", stop.what()));
      return std::nullopt;
    }
  }

  // Small, since a generator may take no more than 31 bits.
  std::uint64_t NextSeed() { return (options_.seed - 1) % 20'000 * 100'000 + ++seeds_; }

  std::optional<Finding> Try(std::int64_t size, const Deadline& deadline) {
    if (!CanBeJudged(size)) return std::nullopt;
    const std::uint64_t seed = NextSeed();
    const std::optional<std::string> input = Make(size, seed, deadline);
    if (!input) return std::nullopt;
    Hearing hearing;
    try {
      const WaitLimit waits(deadline);
      hearing = solvers_.AskAll(ProgramsFor(size), {*input, {size}}, /*audit=*/false, deadline);
    } catch (const OutOfTime& late) {
      report_.notes.emplace_back(late.what());
    }
    if (hearing.attempts.empty()) return std::nullopt;
    report_.Tally(hearing.attempts, size, commands_.checker.has_value());
    std::optional<Finding> finding = FindingIn(hearing, commands_);
    for (const Attempt& attempt : hearing.attempts) {
      if (!finding) finding = Learn(attempt, size, hearing, deadline);
    }
    if (!finding) return std::nullopt;
    finding->input = *input;
    finding->size = {size};
    finding->made_by = generator_.CommandFor(size, seed);
    return finding;
  }

  // A program that meets a limit drops out, unless that was the input's doing and not its size's.
  std::optional<Finding> Learn(const Attempt& attempt, std::int64_t size, const Hearing& hearing,
                               const Deadline& deadline) {
    Entry& entry = *std::ranges::find(entries_, attempt.approach,
                                      [](const Entry& each) { return each.program->name; });
    if (!attempt.stopped) {
      const double seconds = hearing.solutions.at(attempt.approach).seconds;
      entry.least_seconds = std::min(entry.least_seconds, seconds);
      if (seconds - entry.least_seconds < kSlowShareOfLimit * options_.call_seconds ||
          size <= kFirstSmallInputs / 2)
        return std::nullopt;
      entry.why =
          absl::StrCat("after size ", FormatCount(size), ", which took ", FormatSeconds(seconds));
    } else if ((generator_.takes_size() && size <= kTrivialSize) ||
               IsQuickAt(entry, 2 * size, deadline)) {
      return FindingOf(attempt, hearing);
    } else {
      entry.why = absl::StrCat("at size ", FormatCount(size), ": it ", attempt.says);
    }
    entry.out_from = size;
    return std::nullopt;
  }

  bool IsQuickAt(const Entry& entry, std::int64_t size, const Deadline& deadline) {
    if (size > kQuickToMakeSize * 10 || !std::isfinite(entry.least_seconds)) return false;
    const double quick = 3 * entry.least_seconds + options_.call_seconds / 50;
    for (int tries = 0; tries < 3 && !deadline.Passed(); ++tries) {
      try {
        entry.program->Run(generator_.Make(size, NextSeed(), kMakingSeconds), {}, quick);
        return true;
      } catch (const CaseStopped&) {
        continue;  // It may have met the same fault again.
      }
    }
    return false;
  }

  // Most faults show at some tiny size. Others set in at a threshold, which sizes near the top
  // close in on.
  Finding Regenerated(Finding best) {
    const Deadline deadline(std::min(kRegeneratingSeconds, options_.deadline.SecondsLeft() / 3));
    for (int fruitless = 0; fruitless < kFruitlessTries && !deadline.Passed(); ++fruitless) {
      const std::int64_t top = best.size[0];
      progress_.Show(deadline.ShareUsed(), "looking for an input smaller than " + FormatCount(top));
      std::int64_t size =
          fruitless % 2 == 0
              ? SizeUpTo(top - 1)
              : top - 1 - static_cast<std::int64_t>(top * random_.Fraction() / (2 + fruitless));
      size = std::max(options_.least_size, fruitless % 6 == 5 && top <= kSmallSize ? top : size);
      std::optional<Finding> found = Try(size, deadline);
      if (!found || !IsSameFault(*found, best) ||
          std::pair(size, found->input.size()) >= std::pair(top, best.input.size()))
        continue;
      best = std::move(*found);
      fruitless = -1;
    }
    return best;
  }

  // An input that no generator made counts only if the validator accepts it, and all but the
  // suspects answer it.
  Finding CutDown(Finding best) {
    if (best.reason == StopReason::kTime) return best;  // Each try would take the whole limit.
    const Deadline deadline(kCuttingSeconds);
    const std::vector<std::string> programs = ProgramsFor(best.size[0]);
    const auto fails = [&](const std::string& text) {
      progress_.Show(deadline.ShareUsed(),
                     "cutting down an input of " + FormatBytes(best.input.size()));
      if (!commands_.IsValid(text)) return false;
      Hearing hearing;
      try {
        hearing = solvers_.AskAll(programs, {text}, /*audit=*/false, deadline);
      } catch (const UsageError&) {
        return false;  // The checker cannot read it.
      }
      const auto has_stopped = [](const Attempt& attempt) { return attempt.stopped.has_value(); };
      std::optional<Finding> found = FindingIn(hearing, commands_);
      if (!found || !IsSameFault(*found, best) ||
          std::ranges::count_if(hearing.attempts, has_stopped) >
              (best.reason == StopReason::kWrong ? 0 : 1))
        return false;
      found->input = text;
      found->size = best.size;
      found->made_by = best.made_by;
      found->is_cut_down = true;
      best = std::move(*found);
      return true;
    };
    // Where a lone program crashes, nothing would tell a smaller input from a bad one.
    if (programs.size() > 1 || best.reason == StopReason::kWrong || !commands_.validator.empty())
      ShrinkText(std::string(best.input), fails, [&] { return !deadline.Passed(); });
    return best;
  }

  const ProblemCommands& commands_;
  const Generator& generator_;
  const ProgramsCheck& options_;
  Progress& progress_;
  ProgramsHarness harness_{commands_, options_.least_size, {}};
  SolverPool solvers_{harness_, harness_.Describe().catalogue[0], {}, options_.call_seconds};
  Random random_{options_.seed};
  std::vector<Entry> entries_;
  CheckReport report_{.problem = kGeneratedProblem,
                      .parameter = generator_.takes_size() ? "n" : ""};
  std::set<std::uint64_t> inputs_seen_;
  std::set<std::int64_t> sizes_made_;
  std::uint64_t seeds_ = 0;
  std::int64_t climbed_ = kFirstSmallInputs / 2;

  std::int64_t too_large_to_make_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace

CheckReport CheckPrograms(const ProblemCommands& commands, const ProgramsCheck& options,
                          Progress& progress) {
  return ProgramsChecker(commands, options, progress).Run();
}

CheckReport CheckProgramsOn(const ProblemCommands& commands, const std::string& input,
                            double call_seconds) {
  ProgramsHarness harness(commands, 1, {});
  CheckReport report{.problem = kGeneratedProblem, .parameter = ""};
  std::vector<std::string> names;
  for (const OutsideProgram& program : commands.programs)
    report.tallies.push_back({names.emplace_back(program.name)});
  const Hearing hearing =
      SolverPool(harness, harness.Describe().catalogue[0], {}, call_seconds).AskAll(names, {input});
  report.Tally(hearing.attempts, 0, commands.checker.has_value());
  std::optional<Finding> finding = FindingIn(hearing, commands);
  for (const Attempt& attempt : hearing.attempts) {
    if (attempt.stopped && !finding) finding = FindingOf(attempt, hearing);
  }
  if (finding) report.findings.emplace_back(std::move(*finding)).input = input;
  return report;
}

}  // namespace ladder::bench
