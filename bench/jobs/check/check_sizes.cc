#include "bench/jobs/check/check_sizes.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include <absl/strings/str_cat.h>

#include "bench/results/protocol.h"
#include "bench/support/clock.h"

namespace ladder::bench {
namespace {

// Small enough for any generator, and unlike one another, so that a mix-up shows.
Arguments TellTaleSize(const ProblemInfo& problem, const ShapeInfo& shape) {
  constexpr std::array<std::int64_t, 3> kSizes = {12, 7, 3};
  Arguments size =
      problem.AllNear(std::min(kSizes[0], problem.parameters[0].max), shape.parameters);
  for (std::size_t i = 0; i < size.size(); ++i) size[i] = std::min(size[i], kSizes.at(i));
  return size;
}

}  // namespace

std::vector<std::string> SizeDisagreements(Harness& harness, const ProblemInfo& problem) {
  if (problem.guesses_size) return {};
  std::vector<std::string> sentences;
  for (const ShapeInfo& shape : problem.shapes) {
    const Arguments asked = TellTaleSize(problem, shape);
    Arguments made;
    try {
      made = harness.OpenText({.launches_per_exec = kManyLaunches})
                 ->Generate(problem.name, shape.name, asked, 1, Deadline(1))
                 .size;
    } catch (const CaseStopped&) {
      continue;  // Whatever needs the input will say so.
    }
    made.resize(asked.size());
    const auto is_near = [](std::int64_t a, std::int64_t b) { return std::abs(a - b) <= 1; };
    if (std::ranges::equal(asked, made, is_near)) continue;
    sentences.push_back(absl::StrCat(
        "the shape ", shape.name, " of ", problem.name, " was asked for ", problem.Phrase(asked),
        ", and ", asked.size() == 1 ? ".size says" : ".parameters say", " that its input has ",
        problem.Phrase(made),
        ". Charts go by the first, and limits by the second; make them agree"));
  }
  return sentences;
}

}  // namespace ladder::bench
