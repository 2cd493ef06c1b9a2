// Cuts down a failing input by the problem's own .shrink.

#ifndef BENCH_JOBS_CHECK_SHRINK_INPUT_H_
#define BENCH_JOBS_CHECK_SHRINK_INPUT_H_

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "bench/harness/case.h"
#include "bench/results/protocol.h"

namespace ladder::bench {

// Goes on from the first of the `simpler` inputs that still `fails`, until none does.
inline void ShrinkInput(std::string text,
                        const std::function<std::vector<TextInput>(const std::string&)>& simpler,
                        const std::function<bool(const TextInput&)>& fails) {
  while (true) {
    std::vector<TextInput> inputs;
    try {
      inputs = simpler(text);
    } catch (const CaseStopped&) {
      return;  // Those of a large input may not fit in memory.
    }
    const auto found = std::ranges::find_if(inputs, fails);
    if (found == inputs.end()) return;
    text = found->text;
  }
}

}  // namespace ladder::bench

#endif  // BENCH_JOBS_CHECK_SHRINK_INPUT_H_
