#include "bench/worker/input_source.h"

#include <algorithm>
#include <cstddef>
#include <stdexcept>

#include <absl/strings/str_cat.h>

#include "ladder/random.h"

namespace ladder::bench {

InputSource ShapeInputs(const AnyProblem& problem, const std::string& shape, const Arguments& size,
                        std::uint64_t seed) {
  const ProblemFacts& facts = problem.facts();
  const auto found = std::ranges::find(facts.shapes, shape, &ShapeFacts::name);
  if (found == facts.shapes.end()) throw std::invalid_argument("there is no shape " + shape);
  if (size.size() != found->parameters)
    throw std::invalid_argument(absl::StrCat(shape, " takes ", found->parameters, " sizes"));
  for (std::size_t i = 0; i < size.size(); ++i) {
    const std::int64_t max = i == 0 ? facts.max_size : facts.parameters[i].max;
    if (size[i] < 1 || size[i] > max)
      throw std::invalid_argument(absl::StrCat("sizes run from 1 to ", max));
  }
  const auto maker = [&](const Arguments& at) -> InputSource::Maker {
    return [&problem, index = found - facts.shapes.begin(), at, seed](std::uint64_t stream) {
      Random random(seed, stream);
      return problem.GenerateAt(index, at, random);
    };
  };
  InputSource source = {maker(size)};
  if (size.size() == 2 && size[1] < size[0])
    source.make_longer = maker({size[0], std::min(size[0], facts.parameters[1].max)});
  source.make_at = [&problem, shape, size, seed](std::int64_t first) {
    Arguments other = size;
    other[0] = first;
    const bool is_made = first >= 1 && first <= problem.facts().max_size;
    return is_made ? ShapeInputs(problem, shape, other, seed).make(0) : std::any();
  };
  return source;
}

}  // namespace ladder::bench
