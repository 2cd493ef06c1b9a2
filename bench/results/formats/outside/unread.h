// Knows the outputs of tools that there is no reader for. As plain tables they would be misread.

#ifndef BENCH_RESULTS_FORMATS_OUTSIDE_UNREAD_H_
#define BENCH_RESULTS_FORMATS_OUTSIDE_UNREAD_H_

#include <string>

namespace ladder::bench {

// Throws std::invalid_argument, naming the format, if `text` is one of those.
void RefuseUnreadFormats(const std::string& text);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_OUTSIDE_UNREAD_H_
