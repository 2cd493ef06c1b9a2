#ifndef BENCH_RESULTS_FORMATS_CASE_FILE_H_
#define BENCH_RESULTS_FORMATS_CASE_FILE_H_

#include <string>
#include <vector>

namespace ladder::bench {

struct KnownCase {
  std::string place;  // "cases.jsonl, line 7"
  std::string input;
  std::string expected;
};

// Reads JSON Lines of "input" and "expected", in any letter case. Other keys and blank lines are
// passed over. Throws UsageError, naming `source` and the line.
std::vector<KnownCase> ParseCaseFile(const std::string& text, const std::string& source);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_CASE_FILE_H_
