#include "bench/jobs/worst/breed.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bench/jobs/worst/repertoire.h"
#include "bench/jobs/worst/value_pattern.h"

namespace ladder::bench::worst {
namespace {

constexpr std::size_t kMostNodes = 12;

Amount RandomAmount(Random& random) {
  static constexpr std::array kShares = {0.125, 0.25, 1.0 / 3, 0.5, 0.5, 0.75, 1.0, 1.0, 2.0};
  switch (random.Below(8)) {
    case 0:
      return {.constant = AnyMagnitude(std::uint64_t{1} << 32, random)};
    case 1:
      return {.share = AnyOf(kShares, random), .of_root = true};
    case 2:
    case 3:
      return {.constant = random.Between(-3, 3) / 3, .share = AnyOf(kShares, random)};
    case 4:
      return {.constant = AnyMagnitude(64, random)};
    default:
      return {.constant = random.Between(-2, 4)};
  }
}

void Tune(Amount& amount, const Amount& other, Random& random) {
  const std::int64_t sign = random.Below(2) == 0 ? 1 : -1;
  switch (random.Below(6)) {
    case 0:
      amount.constant = WrappingSum(amount.constant, sign);
      break;
    case 1:
      amount.constant = WrappingSum(amount.constant, AnyMagnitude(64, random), sign);
      break;
    case 2:
      amount.constant = sign > 0 ? WrappingSum(0, amount.constant, 2) : amount.constant / 2;
      amount.share *= sign > 0 ? 2 : 0.5;
      break;
    case 3:
      amount.constant = WrappingSum(amount.constant, other.constant, sign);
      amount.share += sign * other.share;
      break;
    default:
      amount = RandomAmount(random);
  }
}

ValuePattern RandomPattern(int depth, Random& random);

// A new node with `inner` among its parts.
ValuePattern Around(const ValuePattern& inner, int depth, Random& random) {
  using enum ValuePattern::Kind;
  const auto kind = static_cast<ValuePattern::Kind>(
      random.Between(random.Below(3) == 0 ? kJoined : kReversed, kSum));
  ValuePattern outer = {kind, {inner}, RandomAmount(random)};
  if (kind == kInterleaved && random.Below(2) == 0) outer.amount = {2};
  if (kind == kJoined && random.Below(2) == 0) outer.amount = {.share = 0.5};
  if (ValuePattern::PartsOf(kind) == 2) {
    outer.parts.push_back(random.Below(4) == 0 ? inner : RandomPattern(depth, random));
    if (random.Below(2) == 0) std::swap(outer.parts[0], outer.parts[1]);
  }
  return outer;
}

// Code that halves its input treats the halves differently, and may take either value as the
// middle.
ValuePattern TwoHalves(Random& random) {
  const auto half = [&] {
    const ValuePattern& known = AnyOf(WellKnownParts(), random).pattern;
    return random.Below(4) == 0 ? ValuePattern{ValuePattern::kReversed, {known}} : known;
  };
  return {ValuePattern::kJoined, {half(), half()}, {random.Between(-1, 1), 0.5}};
}

ValuePattern RandomPattern(int depth, Random& random) {
  if (depth > 1 && random.Below(3) == 0) return TwoHalves(random);
  if (depth > 0 && random.Below(3) > 0)
    return Around(RandomPattern(depth - 1, random), depth - 1, random);
  switch (random.Below(6)) {
    case 0:
      return {ValuePattern::kNoise, {}, RandomAmount(random), {random.Between(0, 3)}};
    case 1:
      return AnyOf(WellKnownParts(), random).pattern;
    case 2:
      return Ramp({random.Between(-2, 2)});
    case 3:
      return Ramp({RandomAmount(random)});
    default:
      return Ramp({random.Between(-2, 2)}, RandomAmount(random));
  }
}

template <class Pattern>
Pattern& AnyNode(Pattern& pattern, Random& random) {
  std::vector<Pattern*> nodes = {&pattern};
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    for (Pattern& part : nodes[i]->parts) nodes.push_back(&part);
  }
  return *AnyOf(nodes, random);
}

void Change(ValuePattern& pattern, const ValuePattern& other, Random& random) {
  const bool may_grow = pattern.CountNodes() < kMostNodes;
  const ValuePattern& lent = AnyNode(other, random);
  ValuePattern& node = AnyNode(pattern, random);
  const std::uint64_t choice = random.Below(may_grow ? 10 : 6);
  if (choice < 2 && !node.parts.empty()) {
    node = ValuePattern(AnyOf(node.parts, random));
  } else if (choice < 6) {
    const bool of_base = node.parts.empty() && random.Below(2) == 0;
    Tune(of_base ? node.base : node.amount, of_base ? lent.base : lent.amount, random);
  } else if (choice < 8) {
    node = Around(node, 1, random);
  } else {
    node = choice == 8 ? lent : RandomPattern(1, random);
  }
}

Mapping RandomMapping(Random& random) {
  return random.Below(2) == 0
             ? Mapping::kAsTheyAre
             : static_cast<Mapping>(random.Between(0, static_cast<int>(Mapping::kSpelled)));
}

}  // namespace

std::int64_t AnyMagnitude(std::uint64_t most, Random& random) {
  most = std::clamp<std::uint64_t>(most, 1, std::uint64_t{1} << 62);
  const std::uint64_t least = std::uint64_t{1} << random.Below(std::bit_width(most));
  return random.Between(least, std::min(most, 2 * least - 1));
}

InputRecipe RandomRecipe(const Material& material, Random& random) {
  InputRecipe recipe = {.shape = random.Below(material.shapes.size()),
                        .parts = std::vector<PartRecipe>(material.parts.size())};
  const std::vector<std::size_t> parts = material.ValueParts();
  const PartRecipe* earlier = nullptr;
  for (const std::size_t i : parts) {
    PartRecipe& part = recipe.parts[i];
    if (parts.size() > 1 && random.Below(4) == 0) continue;
    if (earlier && random.Below(3) == 0) {
      part = *earlier;
    } else if (parts.size() > 1 && random.Below(3) > 0) {
      part = AnyOf(WellKnownParts(), random);
    } else {
      part = {RandomPattern(3, random), RandomMapping(random)};
    }
    earlier = &part;
  }
  const std::vector<std::size_t> lengths = material.FreeLengths();
  if (!lengths.empty() && random.Below(3) > 0)
    recipe.parts[AnyOf(lengths, random)].length = {.share = random.Between(1, 3) / 4.0};
  return recipe;
}

InputRecipe Breed(InputRecipe parent, const InputRecipe& other, const Material& material,
                  Random& random) {
  const std::vector<std::size_t> parts = material.ValueParts();
  const std::vector<std::size_t> lengths = material.FreeLengths();
  do {
    PartRecipe& part = parent.parts[AnyOf(parts, random)];
    const std::uint64_t choice = random.Below(16);
    if (choice == 0) {
      part.mapping = RandomMapping(random);
    } else if (choice == 1 && parts.size() > 1) {
      part = random.Below(4) == 0 ? PartRecipe() : other.parts[AnyOf(parts, random)];
    } else if (choice < 4 && !lengths.empty()) {
      std::optional<Amount>& length = parent.parts[AnyOf(lengths, random)].length;
      length = random.Below(4) == 0 ? std::nullopt : std::optional(RandomAmount(random));
    } else {
      Change(part.pattern, other.parts[AnyOf(parts, random)].pattern, random);
    }
  } while (random.Below(3) == 0);
  return parent;
}

}  // namespace ladder::bench::worst
