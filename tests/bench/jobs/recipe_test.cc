#include "bench/jobs/worst/recipe.h"

#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "bench/jobs/worst/breed.h"
#include "bench/jobs/worst/material.h"
#include "bench/jobs/worst/polish.h"
#include "bench/jobs/worst/repertoire.h"
#include "ladder/flatten.h"
#include "ladder/random.h"

namespace ladder::bench::worst {
namespace {

TEST(ValuePatternTest, MakesWhatItsKindsSay) {
  using enum ValuePattern::Kind;
  const ValuePattern up = Ramp();
  const std::vector<std::pair<ValuePattern, Numbers>> cases = {
      {Ramp({.share = 1}, {1}), {1, 9, 17, 25, 33, 41, 49, 57}},
      {{kShape}, {7, 8, 9, 7, 8, 9, 7, 8}},
      {{kRotated, {up}, {-1}}, {7, 0, 1, 2, 3, 4, 5, 6}},
      {{kRepeated, {up}, {3}}, {0, 1, 2, 0, 1, 2, 0, 1}},
      {{kStretched, {up}, {3}}, {0, 0, 0, 1, 1, 1, 2, 2}},
      {{kDealt, {up}, {3}}, {0, 3, 6, 1, 4, 7, 2, 5}},
      {{kPipe, {up}}, {0, 2, 4, 6, 7, 5, 3, 1}},
      {{kZigzag, {up}}, {0, 7, 1, 6, 2, 5, 3, 4}},
      {{kBitReversed, {up}}, {0, 4, 2, 6, 1, 5, 3, 7}},
      {{kJoined, {up, {kReversed, {up}}}, {.share = 0.5}}, {0, 1, 2, 3, 3, 2, 1, 0}},
      {{kInterleaved, {up, Ramp({0}, {9})}, {3}}, {0, 1, 9, 2, 3, 9, 4, 5}},
      {{kSum, {up, up}}, {0, 2, 4, 6, 8, 10, 12, 14}}};
  for (const auto& [pattern, values] : cases) EXPECT_EQ(Expand(pattern, 8, 8, {7, 8, 9}), values);
}

TEST(RecipeTest, WhateverIsBredOrEditedIsAValueOfTheType) {
  using Input = std::tuple<std::string, std::vector<std::pair<std::uint64_t, bool>>,
                           std::vector<std::vector<std::int8_t>>, double>;
  const Input input = {"GATTACA", {{~0ULL, true}, {3, false}}, {{1, -2}, {}, {100}}, 0.25};
  Material material = {.size = 7, .shapes = {FlatValue(internal::CountParts<Input>())}};
  internal::DescribeParts<Input>({}, material.parts);
  internal::Flatten(input, material.shapes[0].data());
  material.domains = {material.parts.begin(), material.parts.end()};
  material.Learn(material.shapes[0]);
  const auto value_of = [](const FlatValue& flat) {
    std::vector<std::span<const std::int64_t>> parts(flat.begin(), flat.end());
    return internal::Unflatten<Input>(parts.data());
  };
  EXPECT_EQ(value_of(material.shapes[0]), input);

  Random random(1);
  InputRecipe recipe = RandomRecipe(material, random);
  for (int i = 0; i < 3000; ++i) {
    recipe = Breed(recipe, RandomRecipe(material, random), material, random);
    FlatValue flat = Make(recipe, material);
    Edit(flat, i % kKindsOfEdit, material, random);
    const Input value = value_of(flat);
    FlatValue again(flat.size());
    internal::Flatten(value, again.data());
    again.back() = flat.back();  // A double has fewer digits.
    ASSERT_EQ(again, flat);
    ASSERT_EQ(std::get<0>(value).find_first_not_of("ACGT"), std::string::npos);
    ASSERT_EQ(std::get<2>(value)[0].size(), 2);  // Inner lists keep their lengths.
  }
}

}  // namespace
}  // namespace ladder::bench::worst
