#include "bench/jobs/worst/polish.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "bench/jobs/worst/breed.h"
#include "bench/jobs/worst/value_pattern.h"

namespace ladder::bench::worst {
namespace {

enum EditKind : std::uint64_t {
  kFresh,
  kNearAnother,
  kNudge,
  kInStep,
  kSwap,
  kMove,
  kReverse,
  kSort,
  kCopy
};
static_assert(kCopy + 1 == kKindsOfEdit);

}  // namespace

void Edit(FlatValue& input, std::uint64_t kind, const Material& material, Random& random) {
  const std::vector<std::size_t> parts = material.ValueParts();
  const std::size_t part = AnyOf(parts, random);
  const Domain& domain = material.domains[part];
  Numbers& values = input[part];
  if (values.empty()) return;

  const auto place = [&] { return domain.PlaceOf(AnyOf(values, random)); };
  const auto fresh = [&] { return domain.Across(random.Fraction(), /*whole_type=*/false); };
  const std::int64_t sign = random.Below(2) == 0 ? 1 : -1;
  const std::size_t length = AnyMagnitude(values.size(), random);
  const std::span stretch(&values[random.Below(values.size() - length + 1)], length);
  std::int64_t& value = AnyOf(values, random);
  const std::int64_t other = place();
  if (values.size() == 1) kind = kind % 2 == 0 ? kFresh : kNudge;
  switch (kind) {
    case kFresh:
      value = fresh();
      break;
    case kNearAnother:
      value = domain.At(WrappingSum(other, random.Between(-1, 1)));
      break;
    case kNudge:
      value =
          domain.At(WrappingSum(domain.PlaceOf(value), AnyMagnitude(domain.Span(), random), sign));
      break;
    case kInStep:  // As far from one value as a second is from what it was.
      value = domain.At(WrappingSum(other, WrappingSum(place(), domain.PlaceOf(value), -1)));
      break;
    case kSwap:
      std::swap(value, AnyOf(values, random));
      break;
    case kMove:
      std::ranges::rotate(stretch, sign > 0 ? stretch.begin() + 1 : stretch.end() - 1);
      break;
    case kReverse:
      std::ranges::reverse(stretch);
      break;
    case kSort:
      std::ranges::sort(stretch);
      if (sign < 0) std::ranges::reverse(stretch);
      break;
    default:
      std::ranges::copy(Numbers(stretch.begin(), stretch.end()),
                        &values[random.Below(values.size() - length + 1)]);
  }
}

void GrowFrom(const FlatValue& smaller, FlatValue& input, const Material& material,
              Random& random) {
  const std::uint64_t way = random.Below(3);
  for (const std::size_t part : material.ValueParts()) {
    const Numbers& few = smaller[part];
    Numbers& values = input[part];
    if (few.empty() || !material.parts[part].list) continue;
    for (std::size_t i = 0; i < (way == 0 ? std::min(few.size(), values.size()) : values.size());
         ++i)
      values[i] = few[way == 2 ? i * few.size() / values.size() : i % few.size()];
  }
}

}  // namespace ladder::bench::worst
