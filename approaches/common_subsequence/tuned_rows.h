#ifndef APPROACHES_COMMON_SUBSEQUENCE_TUNED_ROWS_H_
#define APPROACHES_COMMON_SUBSEQUENCE_TUNED_ROWS_H_

#include <string_view>

#include "approaches/common_subsequence/problem.h"

namespace ladder::common_subsequence {

// The length of the longest common subsequence, by a row of bits for each letter of `down`. It is
// quickest if `across` is the shorter.
Length LongestByRows(std::string_view down, std::string_view across);

}  // namespace ladder::common_subsequence

#endif  // APPROACHES_COMMON_SUBSEQUENCE_TUNED_ROWS_H_
