#include "bench/jobs/worst/recipe.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <optional>
#include <vector>

namespace ladder::bench::worst {
namespace {

Numbers Ranked(const Numbers& order, Numbers own) {
  std::vector<std::size_t> places(order.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {}, [&](std::size_t i) { return order[i]; });
  std::ranges::sort(own);
  Numbers values(order.size());
  for (std::size_t rank = 0; rank < places.size(); ++rank)
    values[places[rank]] = own[rank * own.size() / places.size()];
  return values;
}

Numbers Spelled(const Numbers& rows, const Numbers& lengths, const Domain& domain) {
  const std::uint64_t base = std::clamp<std::uint64_t>(domain.Span(), 1, 1 << 30) + 1;
  const auto largest = static_cast<std::uint64_t>(std::ranges::max(rows));
  std::uint64_t top = 1;
  while (top <= largest / base) top *= base;
  Numbers values;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::uint64_t unit = top;
    for (std::int64_t i = 0; i < lengths[row]; ++i, unit /= base)
      values.push_back(domain.At(unit == 0 ? 0 : rows[row] / unit % base));
  }
  return values;
}

Numbers Map(Numbers numbers, Mapping mapping, const Domain& domain) {
  const auto [least, most] = std::ranges::minmax(numbers);
  for (std::int64_t& number : numbers) {
    if (mapping == Mapping::kSpread || mapping == Mapping::kExtreme) {
      const double share = 1.0 * most > least ? (1.0 * number - least) / (1.0 * most - least) : 1;
      number = domain.Across(share, mapping == Mapping::kExtreme);
    } else {
      number = mapping == Mapping::kAsTheyAre ? domain.AnyAt(number) : domain.At(number);
    }
  }
  return numbers;
}

std::size_t ComplexityOf(const PartRecipe& part) {
  return part.pattern.CountNodes() - (part.pattern.kind == ValuePattern::kShape) +
         (part.mapping != Mapping::kAsTheyAre) + part.length.has_value();
}

}  // namespace

std::size_t InputRecipe::Complexity() const {
  std::size_t complexity = 0;
  for (const PartRecipe& part : parts) complexity += ComplexityOf(part);
  return complexity;
}

InputRecipe InputRecipe::With(Mapping mapping) const {
  InputRecipe changed = *this;
  for (PartRecipe& part : changed.parts) {
    if (!part.length && ComplexityOf(part) > 0) part.mapping = mapping;
  }
  return changed;
}

FlatValue Make(const InputRecipe& recipe, const Material& material) {
  const FlatValue& shape = material.shapes[recipe.shape];
  FlatValue made(shape.size());
  for (std::size_t i = 0; i < made.size(); ++i) {
    const PartRecipe& part = recipe.parts[i];
    const Domain& domain = material.domains[i];
    const std::optional<std::size_t> list = material.parts[i].list;
    const std::int64_t count =
        list ? std::accumulate(made[*list].begin(), made[*list].end(), std::int64_t{0}) : 1;
    if (count == 0) continue;
    Numbers own = shape[i].empty() ? Numbers{material.parts[i].zero} : shape[i];
    if (part.length) {
      made[i] = {std::clamp<std::int64_t>(part.length->At(material.size), 1,
                                          std::max(material.size, own[0]))};
    } else if (ComplexityOf(part) == 0) {
      made[i] = Expand({}, count, material.size, own);
    } else if (part.mapping == Mapping::kRanked) {
      made[i] = Ranked(Expand(part.pattern, count, material.size, own), own);
    } else {
      for (std::int64_t& value : own) value = domain.PlaceOf(value);
      made[i] = part.mapping == Mapping::kSpelled && list && material.parts[*list].list
                    ? Spelled(Expand(part.pattern, std::ssize(made[*list]), material.size, own),
                              made[*list], domain)
                    : Map(Expand(part.pattern, count, material.size, own), part.mapping, domain);
    }
  }
  return made;
}

}  // namespace ladder::bench::worst
