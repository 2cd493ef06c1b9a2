#include "bench/jobs/check/check_inputs.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/jobs/read_input.h"
#include "bench/measure/schedule.h"
#include "bench/measure/solver_pool.h"
#include "bench/results/protocol.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

constexpr std::int64_t kLargestRandom = 5000;
constexpr std::int64_t kLargestOfAll = 300'000;
constexpr double kStepsOfLargeInput = 5e6;
constexpr int kLargeSizes = 3;

class InputChooser {
 public:
  InputChooser(Harness& harness, const ProblemInfo& problem, const CheckOptions& options,
               const InputTaker& take)
      : harness_(harness), problem_(problem), options_(options), take_(take) {}

  std::vector<std::string> Run(Progress& progress) && {
    take_(ReadExample(*inputs_, problem_), kEasySteps);
    const std::vector<TextInput> small = inputs_->SmallInputs(problem_.name);
    const std::size_t sampled = std::min(small.size(), options_.small_inputs);
    std::vector<Trials> stages(2);
    for (std::size_t i = 0; i < sampled; ++i)
      stages[0].emplace_back([&, i] { take_(small[i * small.size() / sampled], kEasySteps); });
    for (int i = 0; i < options_.random_inputs; ++i)
      stages[1].emplace_back([this, i] { TryRandom(i); });
    if (options_.large_inputs) stages.push_back(LargeInputs());
    std::erase_if(stages, std::mem_fn(&Trials::empty));
    TryInTime(stages, progress);
    return std::move(notes_);
  }

 private:
  using Trials = std::vector<std::function<void()>>;

  // Each stage has an equal share of the time.
  void TryInTime(const std::vector<Trials>& stages, Progress& progress) const {
    std::vector<DueStep> steps;
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
      for (std::size_t i = 0; i < stages[stage].size(); ++i) {
        const double due = (stage + (i + 1.0) / stages[stage].size()) / stages.size();
        steps.push_back({due, [&, due, stage, i] {
                           progress.Show(due, "checking " + problem_.name);
                           stages[stage][i]();
                         }});
      }
    }
    SpreadOut(steps, options_.deadline);
  }

  // The largest size up to `most` at which two approaches claim no more than `steps`.
  std::int64_t LargestWithin(double steps, std::int64_t most) const {
    std::int64_t largest = std::min(most, problem_.parameters[0].max);
    const auto takers = [&](double allowed) {
      return std::ranges::count_if(problem_.approaches, [&](const ApproachInfo& approach) {
        const std::optional<double> claimed = approach.WorstSteps({largest});
        return claimed && *claimed <= allowed;
      });
    };
    while (largest > 1 && takers(steps) < std::min<std::int64_t>(2, takers(HUGE_VAL)))
      largest = largest * 9 / 10;
    return largest;
  }

  // Fast paths often set in only at some size. Each shape and an arbitrary input are tried at a few
  // sizes beyond the random ones, the smaller first.
  Trials LargeInputs() {
    Trials trials;
    const std::int64_t largest = LargestWithin(kStepsOfLargeInput, kLargestOfAll);
    Random random(options_.seed, options_.random_inputs);
    for (int step = 1; step <= kLargeSizes && largest > largest_easy_; ++step) {
      const double share = (step - random.Fraction() / 4) / kLargeSizes;
      const std::int64_t size =
          std::llround(largest_easy_ * std::pow(1.0 * largest / largest_easy_, share));
      for (std::size_t i = 0; i <= problem_.shapes.size(); ++i) {
        const auto shape =
            i < problem_.shapes.size() ? std::optional(problem_.shapes[i].name) : std::nullopt;
        trials.emplace_back([=, this, seed = random.Next()] {
          TryGenerated(shape, size, seed, kStepsOfLargeInput);
        });
      }
    }
    return trials;
  }

  // Sizes rise evenly on a log scale, to the largest that two approaches find easy. One input in
  // three has a shape.
  void TryRandom(int index) {
    Random random(options_.seed, index);
    const std::int64_t size =
        std::llround(std::pow(largest_easy_, (index + random.Fraction()) / options_.random_inputs));
    std::optional<std::string> shape;
    if (index % 3 == 2) shape = problem_.shapes[random.Below(problem_.shapes.size())].name;
    TryGenerated(shape, size, random.Next(), kEasySteps);
  }

  // Half of the time, one of several parameters is smaller than the others.
  Arguments SizeFor(const std::string& shape, std::int64_t size, std::uint64_t seed) const {
    Arguments even = problem_.AllNear(size, problem_.ParametersOn(shape));
    Random random(seed, 1);
    if (even.size() == 1 || random.Below(2) == 0) return even;
    Arguments uneven = even;
    std::int64_t& smaller = uneven[random.Below(uneven.size())];
    smaller = std::llround(std::pow(smaller, random.Fraction()));
    return problem_.WhyNot(shape, uneven).empty() ? uneven : even;
  }

  // A generator that meets a limit is asked for nothing so large again.
  void TryGenerated(const std::optional<std::string>& shape, std::int64_t size, std::uint64_t seed,
                    double most_steps) {
    if (size >= too_large_to_make_) return;
    const Arguments at = shape ? SizeFor(*shape, size, seed) : Arguments{size};
    TextInput input;
    try {
      input = inputs_->Generate(problem_.name, shape, at, seed, Deadline(options_.call_seconds));
    } catch (const CaseStopped& stop) {
      const std::string what = absl::StrCat(shape.value_or(".arbitrary"), " at ",
                                            problem_.Phrase(at), ": ", stop.what());
      if (IsFault(stop.reason())) throw JobError(problem_.name + ", " + what);
      notes_.push_back("no larger input was tried after " + what);
      too_large_to_make_ = size;
      inputs_ = harness_.OpenText(options_.launch);
      return;
    }
    take_(input, most_steps);
  }

  Harness& harness_;
  const ProblemInfo& problem_;
  const CheckOptions& options_;
  const InputTaker& take_;
  std::unique_ptr<TextSession> inputs_ = harness_.OpenText(options_.launch);
  const std::int64_t largest_easy_ = LargestWithin(kEasySteps, kLargestRandom);
  std::int64_t too_large_to_make_ = std::numeric_limits<std::int64_t>::max();
  std::vector<std::string> notes_;
};

}  // namespace

std::vector<std::string> ForEachCheckInput(Harness& harness, const ProblemInfo& problem,
                                           const CheckOptions& options, Progress& progress,
                                           const InputTaker& take) {
  return InputChooser(harness, problem, options, take).Run(progress);
}

}  // namespace ladder::bench
