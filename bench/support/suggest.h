#ifndef BENCH_SUPPORT_SUGGEST_H_
#define BENCH_SUPPORT_SUGGEST_H_

#include <string>
#include <vector>

namespace ladder::bench {

// ` Did you mean "solve"?`, or "" if none of `names` is near what was typed.
std::string DidYouMean(const std::string& typed, const std::vector<std::string>& names);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_SUGGEST_H_
