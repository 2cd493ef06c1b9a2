// Counts one approach on input after input, for a search.

#ifndef BENCH_HARNESS_SCORER_H_
#define BENCH_HARNESS_SCORER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/harness/case.h"
#include "bench/support/arguments.h"
#include "ladder/flat.h"

namespace ladder::bench {

// An input as a search holds it: flat if the problem's type is plain, and else as text.
struct Specimen {
  FlatValue flat{};
  std::string text{};

  bool operator==(const Specimen&) const = default;
};

struct Score {
  double value = 0;  // Of the metric. For the stack, it is WorkCount's depth.
  std::int64_t work = 0;
  Arguments size{0};
  std::int64_t items = 0;  // How many values it holds. A lone number is one, however large.
};

// The inputs that count as being of one size.
struct SizeBounds {
  std::int64_t least = 0;  // Of the first parameter.
  Arguments most{};        // Empty for no bounds.
};

class Scorer {
 public:
  virtual ~Scorer() = default;

  virtual const std::vector<FlatPart>& parts() const = 0;
  virtual bool mutates() const = 0;

  // Both throw CaseStopped if the problem's own code fails.
  virtual Specimen Generate(const std::string& shape, const Arguments& size,
                            std::uint64_t seed) = 0;
  virtual Specimen Mutate(const Specimen& specimen, std::uint64_t seed) = 0;

  // Empty if it is no valid input, or if finding that out ends its process.
  virtual std::optional<TextInput> TextOf(const Specimen& specimen) = 0;

  // Empty if it is not valid, is out of bounds or is declined. Throws CaseStopped, which is for
  // time if the call passes `limit` steps or `seconds`.
  virtual std::optional<Score> Count(const Specimen& specimen, const SizeBounds& bounds,
                                     std::int64_t limit, double seconds) = 0;

  // The next input will be the first that its process sees.
  virtual void Forget() = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_SCORER_H_
