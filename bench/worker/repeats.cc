#include "bench/worker/repeats.h"

#include <any>
#include <cstdint>
#include <list>
#include <set>
#include <utility>

#include <absl/strings/str_format.h>

#include "bench/results/protocol.h"
#include "bench/worker/making_inputs.h"

namespace ladder::bench {
namespace {

// A cache may set in only after some calls.
constexpr int kFewestRepeats = 2;
constexpr int kMostRepeats = 8;
// An approach that draws lots gains now and then by luck, but not so often in a row, or by so much
// in all.
constexpr int kFewInputs = 3;
constexpr int kManyInputs = 20;
constexpr double kSureGain = 1e6;

double CostAgain(LoadedCase& loaded, const CallMeter& meter) {
  double cost = meter.cost(loaded);
  for (int repeats = 1;
       repeats < kFewestRepeats || (repeats < kMostRepeats && repeats * cost < 100 * meter.little);
       ++repeats)
    cost = meter.cost(loaded);
  return cost;
}

// Inputs that the process has not seen. All stay alive, since a cache may go by the address.
class UnseenInputs {
 public:
  // With `may_double`, a call is so cheap that one at several times the size is too.
  UnseenInputs(const LoadedCase& seen, bool may_double)
      : seen_(seen),
        hashes_{seen.input_hash()},
        larger_(seen.size()),
        smaller_(larger_),
        doublings_(may_double ? kFewInputs : 0) {}

  // Null if there is none.
  LoadedCase* Next() {
    for (int tries = 0; tries < kManyInputs; ++tries) {
      std::any input;
      WhileMakingInputs(
          [&] { input = tries == 0 ? seen_.source().make(cases_.size() + 1) : OfAnotherSize(); });
      if (!input.has_value() || seen_.problem().Declines(seen_.approach(), input) ||
          !hashes_.insert(seen_.problem().HashInput(input)).second)
        continue;
      return &cases_.emplace_back(seen_.problem(), seen_.approach(),
                                  InputSource{[&](std::uint64_t) { return std::move(input); }});
    }
    return nullptr;
  }

 private:
  // For a shape with one input. A larger one if it can, which a table of subproblems also lacks.
  std::any OfAnotherSize() {
    const bool doubles = doublings_-- > 0 && larger_ <= seen_.problem().facts().max_size / 2;
    std::any input = seen_.source().make_at(larger_ += doubles ? larger_ : 1);
    return input.has_value() ? std::move(input) : seen_.source().make_at(--smaller_);
  }

  const LoadedCase& seen_;
  std::set<std::uint64_t> hashes_;
  std::list<LoadedCase> cases_;
  std::int64_t larger_;
  std::int64_t smaller_;
  int doublings_;
};

}  // namespace

double RequireNoGainFromRepeats(LoadedCase& loaded, double first_cost, const CallMeter& meter) {
  const double steady = CostAgain(loaded, meter);
  if (first_cost < meter.least_gain * steady) return steady;

  UnseenInputs inputs(loaded, /*may_double=*/steady < meter.little);
  double all_gains = 1;
  for (int tried = 1; LoadedCase* const unseen = inputs.Next(); ++tried) {
    const double at_first = meter.cost(*unseen);
    const double gain = at_first / CostAgain(*unseen, meter);
    if (gain < meter.least_gain) break;
    all_gains *= gain;
    if (tried < kManyInputs && (tried < kFewInputs || all_gains < kSureGain)) continue;
    throw CaseStopped(StopReason::kWrong,
                      absl::StrFormat("remembers its inputs: one that it has seen costs it %.3g "
                                      "times less, so a benchmark would time its cache",
                                      gain));
  }
  return steady;
}

}  // namespace ladder::bench
