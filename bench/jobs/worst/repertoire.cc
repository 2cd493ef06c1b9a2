#include "bench/jobs/worst/repertoire.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ladder::bench::worst {
namespace {

std::vector<PartRecipe> ListWellKnownParts() {
  using enum ValuePattern::Kind;
  const Amount half = {.share = 0.5};
  const Amount root = {.share = 1, .of_root = true};
  const Amount all = {.share = 1};
  const ValuePattern up = Ramp();
  const ValuePattern down = {kReversed, {up}};
  const ValuePattern level = Ramp({0});
  const ValuePattern higher = Ramp({0}, {1});
  const ValuePattern two_values = {kNoise, {}, {2}};

  std::vector<PartRecipe> known = {
      {up},
      {down},
      {level},
      {{kSorted, {{kShape}}}},
      {{kPipe, {up}}},
      {{kPipe, {down}}},
      {{kJoined, {up, down}, half}},
      {{kJoined, {down, up}, half}},
      {{kZigzag, {up}}},
      {{kInterleaved, {up, Ramp({1}, all)}, {2}}},
      {{kInterleaved, {Ramp({1}, all), up}, {2}}},
      {{kBitReversed, {up}}},
      {{kShuffled, {up}}},
      {{kSum, {up, {kNoise, {}, {4}}}}},
      {two_values},
      {{kNoise, {}, root}},
      {up, Mapping::kSpread},
      {two_values, Mapping::kSpread},
      {{kShape}, Mapping::kExtreme},
      {two_values, Mapping::kExtreme},
  };
  for (const Amount& place : {Amount{1}, Amount{-1}, half}) {
    known.push_back({{kRotated, {up}, place}});
    known.push_back({{kRotated, {{kJoined, {higher, level}, {1}}}, place}});
  }
  for (const Amount& period : {Amount{2}, root, half}) {
    for (const ValuePattern::Kind kind : {kRepeated, kStretched, kDealt})
      known.push_back({{kind, {up}, period}});
  }
  for (const double share : {1, 2, 4}) known.push_back({Ramp({.share = share})});
  for (const int bits : {8, 16, 20, 32}) known.push_back({Ramp({std::int64_t{1} << bits})});
  return known;
}

}  // namespace

const std::vector<PartRecipe>& WellKnownParts() {
  static const std::vector<PartRecipe> known = ListWellKnownParts();
  return known;
}

std::vector<InputRecipe> WellKnownRecipes(const Material& material) {
  const InputRecipe plain = {.parts = std::vector<PartRecipe>(material.parts.size())};
  const std::vector<std::size_t> parts = material.ValueParts();
  const bool has_inner_lists = std::ranges::any_of(material.parts, [](const FlatPart& part) {
    return part.kind == FlatPart::kLength && part.list;
  });
  std::vector<InputRecipe> recipes;
  for (const PartRecipe& known : WellKnownParts()) {
    InputRecipe everywhere = plain;
    for (const std::size_t i : parts) {
      everywhere.parts[i] = recipes.emplace_back(plain).parts[i] = known;
    }
    if (parts.size() > 1) recipes.push_back(everywhere);
    if (has_inner_lists) recipes.push_back(everywhere.With(Mapping::kSpelled));
  }
  return recipes;
}

}  // namespace ladder::bench::worst
