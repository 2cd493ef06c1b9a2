// What cross-checking found, for people and as JSON.

#ifndef BENCH_REPORT_TEXT_FINDINGS_H_
#define BENCH_REPORT_TEXT_FINDINGS_H_

#include <map>
#include <string>
#include <vector>

#include "bench/results/finding.h"

namespace ladder::bench {

// How to run things again.
struct Invocation {
  std::string program;          // As the user typed it.
  std::string check_flags;      // Those that decide which inputs `check` tries, quoted for a shell.
  std::string program_flags{};  // Each --program and the vector target, after a space.
  // For a problem made of commands, the flags of each program are here instead.
  std::map<std::string, std::string> flag_of_program{};
};

// Who answered what, a line each.
std::string RenderAttempts(const std::vector<Attempt>& attempts, const std::string& indent);

// Each finding with its input, who answered what, and the command that repeats it; then any
// warnings.
std::string RenderFindings(const CheckReport& report, const Invocation& invocation);

// A line that says how it went, and what was skipped.
std::string RenderCheckSummary(const CheckReport& report);

std::string RenderCheckJson(const std::vector<CheckReport>& reports, const Invocation& invocation);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_FINDINGS_H_
