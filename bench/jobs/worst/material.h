// What inputs of one size are made from: those that the shapes make, and the values that they show.

#ifndef BENCH_JOBS_WORST_MATERIAL_H_
#define BENCH_JOBS_WORST_MATERIAL_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bench/jobs/worst/value_pattern.h"
#include "ladder/flat.h"

namespace ladder::bench::worst {

// The values that a part of the input is known to take.
class Domain {
 public:
  explicit Domain(const FlatPart& part) : part_(part), least_(part.most), most_(part.least) {}

  void Learn(const Numbers& values);

  bool Holds(std::int64_t value) const;
  // One less than the count of values.
  std::uint64_t Span() const;
  // The value so many places on from the one nearest to zero, and round again; and the inverse.
  std::int64_t At(std::int64_t place) const;
  std::int64_t PlaceOf(std::int64_t value) const;
  // The same, but it goes round only at the ends of the type. Letters keep to those that were seen.
  std::int64_t AnyAt(std::int64_t place) const;

  // The value at a `share` of the way from the least to the most: known, or of the type.
  std::int64_t Across(double share, bool whole_type) const;

 private:
  std::int64_t Origin() const { return std::min(std::max(part_.zero, least_), most_); }

  FlatPart part_;
  std::int64_t least_;
  std::int64_t most_;
  Numbers letters_;  // Sorted.
};

struct Material {
  std::int64_t size = 0;
  std::vector<FlatPart> parts{};
  std::vector<Domain> domains{};  // One for each part.
  std::vector<FlatValue> shapes{};
  bool has_parameters = false;  // More than one.

  void Learn(const FlatValue& input);

  // The parts that hold values, and those lengths that need not be as the shapes make them.
  std::vector<std::size_t> ValueParts() const;
  std::vector<std::size_t> FreeLengths() const;

  // Whether it has a value or a length that the shapes give no reason to expect.
  bool IsUnusual(const FlatValue& input) const;
};

}  // namespace ladder::bench::worst

#endif  // BENCH_JOBS_WORST_MATERIAL_H_
