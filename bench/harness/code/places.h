// From a program's addresses back to its source, by binutils. What they cannot tell is left out.

#ifndef BENCH_HARNESS_CODE_PLACES_H_
#define BENCH_HARNESS_CODE_PLACES_H_

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "bench/results/line_costs.h"
#include "bench/support/clock.h"

namespace ladder::bench {

// For each address: its line, and then the lines that this was inlined into. A line is 0 where the
// compiler has given none.
std::map<std::uint64_t, std::vector<SourceLine>> LinesAt(const std::filesystem::path& program,
                                                         const std::set<std::uint64_t>& addresses,
                                                         const Deadline& deadline = Deadline());

// Where each of those functions starts. They are named as callgrind names them.
std::map<std::string, SourceLine> LinesOfFunctions(const std::filesystem::path& program,
                                                   const std::set<std::string>& names,
                                                   const Deadline& deadline);

std::map<std::uint64_t, std::string> InstructionsAt(const std::filesystem::path& program,
                                                    const std::set<std::uint64_t>& addresses);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_CODE_PLACES_H_
