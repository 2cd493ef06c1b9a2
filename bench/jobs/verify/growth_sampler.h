// Counts one series along one line, at sizes of its own choosing.

#ifndef BENCH_JOBS_VERIFY_GROWTH_SAMPLER_H_
#define BENCH_JOBS_VERIFY_GROWTH_SAMPLER_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "bench/harness/harness.h"
#include "bench/jobs/sweep_plan.h"
#include "bench/results/line.h"
#include "bench/results/series.h"

namespace ladder::bench {

// Only a loop that is not counted can outlast this.
inline constexpr double kHangSeconds = 60;

struct VerifyOptions {
  std::int64_t max_work = 20'000'000;  // Of one call. Sizes climb until it is passed.
  std::uint64_t seed = 1;
};

// The sizes on a line that are worth trying.
struct Stretch {
  Line line;
  std::int64_t first = 1;
  std::int64_t last = 1;
  bool is_bounded = false;  // It ends where its parameter nears another, however cheap that is.
};

class GrowthSampler {
 public:
  GrowthSampler(Harness& harness, const SeriesPlan& plan, const Stretch& stretch,
                const VerifyOptions& options)
      : harness_(harness),
        plan_(plan),
        stretch_(stretch),
        options_(options),
        too_large_(stretch.last + 1) {}

  // The points have one argument: their place on the line. So many are to be large enough to tell.
  Series Sample(std::size_t telling_sizes);

  const std::string& fault() const { return fault_; }
  bool met_overlong_call() const { return met_overlong_call_; }
  // Whether more work would allow no larger size.
  bool reached_the_end() const { return reached_the_end_; }
  double TopWork() const;

 private:
  std::optional<std::int64_t> InWidestGap(std::size_t telling_sizes) const;
  void Try(std::int64_t size);
  Point Measure(std::int64_t size);

  Harness& harness_;
  const SeriesPlan& plan_;
  const Stretch& stretch_;
  const VerifyOptions& options_;
  std::map<std::int64_t, Point> points_;
  std::int64_t too_large_;
  std::string fault_;
  bool met_overlong_call_ = false;
  bool reached_the_end_ = true;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_VERIFY_GROWTH_SAMPLER_H_
