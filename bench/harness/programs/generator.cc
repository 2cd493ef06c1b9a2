#include "bench/harness/programs/generator.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/harness/programs/outside_program.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostInputBytes = 256 << 20;
constexpr double kSecondsForASmallInput = 5;
constexpr std::int64_t kLargestLeastSize = 4;

}  // namespace

bool Generator::takes_size() const { return absl::StrContains(command_, "{size}"); }
bool Generator::takes_seed() const { return absl::StrContains(command_, "{seed}"); }

std::string Generator::CommandFor(std::int64_t size, std::uint64_t seed) const {
  return absl::StrReplaceAll(command_,
                             {{"{size}", absl::StrCat(size)}, {"{seed}", absl::StrCat(seed)}});
}

std::string Generator::Make(std::int64_t size, std::uint64_t seed, double seconds) const {
  const OutsideProgram program = {"generator", CommandFor(size, seed)};
  // This may be saved with the results, so it leaves out the command.
  const auto stop = [&](StopReason reason, const std::string& what) {
    return CaseStopped(reason, "the generator " + what, /*in_generator=*/true);
  };
  std::string text;
  try {
    text = program.Run("", {}, seconds, kMostInputBytes).out;
  } catch (const CaseStopped& failure) {
    throw stop(failure.reason(), failure.what());
  }
  if (text.empty()) throw stop(StopReason::kCrash, "printed nothing");
  return text;
}

UsageError Generator::Failure(const CaseStopped& stop, std::int64_t size,
                              std::uint64_t seed) const {
  return UsageError(
      absl::StrCat(stop.what(), ". It was run as `", OneLine(CommandFor(size, seed), 200), "`"));
}

std::int64_t Generator::Examine(const Deadline& deadline) const {
  const double seconds = std::clamp(deadline.SecondsLeft(), 1.0, kSecondsForASmallInput);
  const auto make = [&](std::int64_t size, std::uint64_t seed) {
    try {
      return Make(size, seed, seconds);
    } catch (const CaseStopped& stop) {
      throw Failure(stop, size, seed);
    }
  };
  const auto refuse = [&](const std::string& what) {
    return UsageError(absl::StrCat("the generator, `", OneLine(command_, 200), "`, ", what));
  };
  constexpr std::int64_t kTellingSize = 12;
  const std::string first = make(kTellingSize, 1);
  if (make(kTellingSize, 1) != first) {
    throw refuse(takes_seed() ? "ignores its seed: it printed two different inputs for the same "
                                "one, so no failure could be repeated"
                              : "prints another input each time. Give it {seed}, and seed its "
                                "random numbers with that");
  }
  constexpr std::array<std::uint64_t, 5> kOthers = {2, 3, 40, 505, 6006};
  if (takes_seed() && std::ranges::all_of(kOthers, [&](std::uint64_t seed) {
        return make(kTellingSize, seed) == first;
      }))
    throw refuse(
        "ignores its seed: it printed the same input for six of them. Leave {seed} out if an "
        "input depends on its size alone");
  for (std::int64_t size = 1;; ++size) {
    try {
      Make(size, 1, seconds);
      return size;
    } catch (const CaseStopped& stop) {
      if (size == kLargestLeastSize || stop.reason() == StopReason::kTime)
        throw Failure(stop, size, 1);
    }
  }
}

}  // namespace ladder::bench
