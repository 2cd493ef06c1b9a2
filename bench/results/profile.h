// What a stretch of a program did, as valgrind counts it.

#ifndef BENCH_RESULTS_PROFILE_H_
#define BENCH_RESULTS_PROFILE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ladder::bench {

// Misses and mispredictions are those of a simulated CPU, the same on every machine.
enum class Event { kInstructions, kL1Misses, kL2Misses, kMispredictions, kSystemCalls };

inline constexpr std::array kEvents = {Event::kInstructions, Event::kL1Misses, Event::kL2Misses,
                                       Event::kMispredictions, Event::kSystemCalls};

// "instructions", "L1 misses" and so on.
std::string NameOf(Event event);

class EventCounts {
 public:
  double& operator[](Event event) { return counts_.at(static_cast<std::size_t>(event)); }
  double operator[](Event event) const { return counts_.at(static_cast<std::size_t>(event)); }
  void Add(const EventCounts& more, double times = 1);
  void Divide(double divisor);

 private:
  std::array<double, kEvents.size()> counts_{};
};

// The programs and libraries whose code has run, and the names of its functions.
using FunctionsByFile = std::map<std::string, std::set<std::string>>;

// An instruction, or the call that it makes.
struct CodeSite {
  std::string file;
  std::uint64_t address = 0;  // In that file.
  std::string function{};
  std::string callee{};  // If set, the counts are those of all that the call does.

  auto operator<=>(const CodeSite&) const = default;
};

struct Profile {
  EventCounts total{};
  double allocations = 0;
  std::map<std::string, EventCounts> functions{};  // Each one's own, without what it calls.
  FunctionsByFile files{};
  std::map<CodeSite, EventCounts> sites{};  // Only if they were asked for.

  void Add(const Profile& more, double times = 1);
  bool StartsProcesses() const;
  // More than a stray one, as when the heap grows.
  bool MakesSystemCalls() const {
    return total[Event::kSystemCalls] > 1e-6 * total[Event::kInstructions];
  }
};

enum class CountedPart {
  kTimedLoops,
  kTimedLoopsBySite,
  kWholeProcess,
  // With no simulated CPU, which is quicker. A function that has no name goes by its address.
  kInstructionsOfProcess,
};

// One run of a timed loop.
struct CountedRun {
  std::int64_t iterations = 1;
  int stretches = 0;  // One, and one more for each pause.
  Profile profile{};
};

// The runs of one case in one process, in order.
using CountedRuns = std::vector<CountedRun>;

// Whether the last run is long enough to stand for the case. It goes by counts alone, so the answer
// is the same under any load.
bool AreEnough(const CountedRuns& runs);

// What one iteration does in the steady state. The first run may build what later ones use, and is
// left out, so there must be two. What each run does only once is taken off by way of a shorter
// run.
Profile OneIteration(const CountedRuns& runs);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_PROFILE_H_
