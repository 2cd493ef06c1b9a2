// One side of a comparison: a harness, or saved results, which cannot be launched.

#ifndef BENCH_JOBS_COMPARE_SIDE_H_
#define BENCH_JOBS_COMPARE_SIDE_H_

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/jobs/trees/build_tree.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"

namespace ladder::bench {

struct ComparedSide {
  std::string label;
  std::shared_ptr<Harness> harness{};
  std::shared_ptr<const BuiltTree> built{};  // If it was built for this comparison.
  std::optional<Results> saved{};
  std::map<std::string, Reading> readings{};  // Of what is saved, by name.

  static ComparedSide Saved(std::string label, Results results);

  // Empty unless its cases are those of a suite.
  const Catalogue& catalogue() const;
  const Platform& platform() const;
  bool IsLiveSuite() const { return harness && !catalogue().empty(); }
  // Empty for a live suite, which takes any size.
  std::vector<std::string> Names() const;
  Case CaseNamed(const std::string& name, std::uint64_t seed) const;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_COMPARE_SIDE_H_
