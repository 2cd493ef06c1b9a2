// Counts one approach on input after input, in a probe that lives until one of them ends it.

#ifndef BENCH_PROCESS_SCORER_H_
#define BENCH_PROCESS_SCORER_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/subject.h"
#include "bench/process/suite.h"
#include "bench/results/metric.h"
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
  // `metric` is work, heap or stack. The suite must outlive this.
  Scorer(const Suite& suite, std::string problem, std::string approach, Metric metric);
  ~Scorer();

  const std::vector<FlatPart>& parts() const { return parts_; }
  bool mutates() const { return mutates_; }

  // Both throw CaseStopped if the problem's own code fails.
  Specimen Generate(const std::string& shape, const Arguments& size, std::uint64_t seed);
  Specimen Mutate(const Specimen& specimen, std::uint64_t seed);

  // Empty if it is no valid input, or if finding that out ends the probe.
  std::optional<TextInput> TextOf(const Specimen& specimen);

  // Empty if it is not valid, is out of bounds or is declined. Throws CaseStopped, which is for
  // time if the call passes `limit` steps or `seconds`.
  std::optional<Score> Count(const Specimen& specimen, const SizeBounds& bounds, std::int64_t limit,
                             double seconds);

  // The next input will be the first that its probe sees.
  void Forget();

 private:
  class Link;

  std::unique_ptr<Link> link_;
  std::string approach_;
  Metric metric_;
  std::vector<FlatPart> parts_;
  bool mutates_ = false;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SCORER_H_
