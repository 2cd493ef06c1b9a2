// What one call of a case costs at each line of its source.

#ifndef BENCH_RESULTS_LINE_COSTS_H_
#define BENCH_RESULTS_LINE_COSTS_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "bench/results/profile.h"

namespace ladder::bench {

struct SourceLine {
  std::string file;
  int line = 0;

  auto operator<=>(const SourceLine&) const = default;
};

struct LineCost {
  SourceLine at;
  EventCounts counts{};  // With all the library's code that it calls or has inlined.
  std::map<std::uint64_t, double> instructions{};  // How often each of its own ran, by address.
  std::map<std::string, double> calls{};  // The library's instructions, by the function called.
};

struct LineProfile {
  std::string name;  // Of the case.
  std::string approach{};
  std::vector<LineCost> lines{};                    // The dearest first.
  std::map<std::string, std::string> sources{};     // By the file.
  std::map<std::uint64_t, std::string> assembly{};  // By the address.

  EventCounts Total() const {
    EventCounts total;
    for (const LineCost& line : lines) total.Add(line.counts);
    return total;
  }
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_LINE_COSTS_H_
