// Mends what Google Benchmark writes into JSON.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_LOOSE_JSON_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_LOOSE_JSON_H_

#include <string>
#include <string_view>
#include <vector>

namespace ladder::bench {

// It writes NaN and Infinity bare, control characters unescaped, any bytes in a string, and numbers
// in the program's locale: "1,234" and "1,5e+02". Text that is JSON already comes back as it is.
std::string MendJson(std::string_view text);

// The objects and lists that begin a line, without whatever else was printed around them. One that
// is never closed goes on to the end.
std::vector<std::string> JsonDocuments(std::string_view text);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_LOOSE_JSON_H_
