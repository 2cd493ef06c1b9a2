// What the search knows of one size.

#ifndef BENCH_JOBS_WORST_LEVEL_H_
#define BENCH_JOBS_WORST_LEVEL_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "bench/harness/scorer.h"
#include "bench/jobs/worst/material.h"
#include "bench/jobs/worst/recipe.h"
#include "bench/jobs/worst/strides.h"

namespace ladder::bench::worst {

enum Method : std::size_t { kBreeding, kStriding, kPolishing, kChecking, kMethods };

struct Candidate {
  Specimen specimen{};
  Score score{};
  // The score, less a little for what is complex or unusual, so that the plainest cause wins.
  double merit = -1;
};

struct Level {
  struct Elite {
    InputRecipe recipe;
    double value;
    double merit;
  };

  // Takes in what a recipe made. Returns whether it is now the best.
  bool Admit(const InputRecipe& recipe, const Candidate& made);
  // The same for an edited input, which replaces one that is only as good.
  bool AdmitEdited(const Candidate& edited);

  // `polished`, if that is clearly costlier than `patterned`.
  const Candidate& Best() const;
  // How many times the usual cost that is.
  double Gain() const;
  // How many tries it took to come within a factor of two of it.
  std::int64_t TriesToFind() const;

  Material material{};
  std::vector<Specimen> shapes{};
  SizeBounds bounds{};
  double usual = 0;  // The mean score on the first shape.

  std::vector<Elite> elites{};  // The best first. No two have one value.
  Candidate patterned{};        // What the first of them makes.
  Candidate polished{};
  Strides strides{};
  std::uint64_t lucky_edit = 0;

  std::deque<InputRecipe> urgent{};  // Tried before anything else is done at any size.
  std::deque<InputRecipe> waiting{};
  std::deque<InputRecipe> unchecked{};  // Whose answers are to be compared.
  std::unordered_map<std::uint64_t, std::optional<Score>> made_before{};  // By hash.

  std::int64_t tries = 0;
  std::vector<std::pair<std::int64_t, double>> records{};  // Tries so far, and a new best value.
  std::array<double, kMethods> due{};                      // The method that is least goes next.
};

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_LEVEL_H_
