#include "bench/results/grade.h"

#include <array>
#include <cstddef>

namespace ladder::bench {

std::string_view NameOf(GradeVerdict verdict) {
  constexpr std::array kNames = {"accepted", "wrong", "too-slow",       "too-hungry",
                                 "crash",    "hang",  "does-not-build", "undecided"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

}  // namespace ladder::bench
