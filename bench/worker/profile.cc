#include "bench/worker/profile.h"

#include <algorithm>
#include <vector>

#include "bench/results/protocol.h"
#include "bench/support/clock.h"
#include "bench/support/quantile.h"
#include "bench/worker/confine.h"
#include "bench/worker/loaded_case.h"
#include "bench/worker/meters/call_stack.h"
#include "bench/worker/timer.h"
#include "ladder/registry.h"

namespace ladder::bench {

double LoopCase(const CaseId& id, std::uint64_t seed, double seconds) {
  KeepFreedMemory();
  const Registered& entry = FindProblem(id.problem);
  LoadedCase loaded(*entry.problem, entry.FindApproach(id.approach),
                    ShapeInputs(*entry.problem, id.shape, id.size, seed));
  CallStack stack(MemoryLimits().stack_bytes);
  std::vector<double> samples = {loaded.CallOnce(stack).seconds * 1e9};
  for (const Deadline deadline(seconds); !deadline.Passed();) {
    const double batch_ns = std::min(seconds / 10, 0.1) * 1e9;
    const std::int64_t calls = std::max(1.0, batch_ns / std::max(1.0, samples.back()));
    samples.push_back(TimeCase(loaded, stack, calls, 1).real_ns.at(0));
  }
  return Median(samples);
}

}  // namespace ladder::bench
