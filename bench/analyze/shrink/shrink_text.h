// Makes a failing input small and simple, with no knowledge of its problem.
//
// It cuts lists, and lowers the counts before them. It lowers values only in ways that keep their
// order, so that what was sorted, distinct, positive or no more than a count stays so.

#ifndef BENCH_ANALYZE_SHRINK_SHRINK_TEXT_H_
#define BENCH_ANALYZE_SHRINK_SHRINK_TEXT_H_

#include <functional>
#include <string>

namespace ladder::bench {

// Tries smaller texts until `may_go_on` says no, or none `fails` any longer. Returns the last that
// did, or else `text`.
std::string ShrinkText(const std::string& text,
                       const std::function<bool(const std::string&)>& fails,
                       const std::function<bool()>& may_go_on);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_SHRINK_SHRINK_TEXT_H_
