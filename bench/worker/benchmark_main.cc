#include "bench/worker/benchmark_main.h"

#include <cstdint>
#include <exception>
#include <optional>
#include <string>

#include <benchmark/benchmark.h>

#include "bench/results/case_sizes.h"
#include "bench/results/catalogue.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/errors.h"
#include "bench/support/size_grid.h"
#include "bench/worker/confine.h"
#include "bench/worker/describe.h"
#include "bench/worker/loaded_case.h"
#include "bench/worker/meters/call_stack.h"
#include "ladder/agreement.h"
#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/registry.h"

namespace ladder::bench {
namespace {

// The grid ends where a claim comes to this many steps: a few tens of milliseconds.
constexpr double kMaxSteps = 2e7;
constexpr std::int64_t kMaxSize = 1'000'000;
constexpr std::uint64_t kSeed = 1;
// With no claim, any approach might never finish a larger input.
constexpr std::int64_t kLargestUnclaimedCheck = 10;

// Google Benchmark enters a body several times for each case, so the latest case stays loaded.
class Bodies {
 public:
  explicit Bodies(const Catalogue& catalogue) : catalogue_(catalogue) {}

  void Run(const CaseId& id, benchmark::State& state) {
    if (id != id_) Load(id);
    if (!loaded_) {
      state.SkipWithError(failure_.c_str());
      return;
    }
    stack_.Run([&] { loaded_->Time(state); });
    state.counters["heap_bytes"] = *memory_.Of(Metric::kHeap);
    if (const auto stack = memory_.Of(Metric::kStack)) state.counters["stack_bytes"] = *stack;
    if (const auto kept = memory_.Of(Metric::kKept)) state.counters["kept_bytes"] = *kept;
    state.counters["allocations"] = *memory_.Of(Metric::kAllocations);
  }

 private:
  void Load(const CaseId& id) {
    id_ = id;
    try {
      const Registered& entry = FindProblem(id.problem);
      const InputSource source = ShapeInputs(*entry.problem, id.shape, id.size, kSeed);
      loaded_.emplace(*entry.problem, entry.FindApproach(id.approach), source);
      CrossCheck(entry, source, loaded_->CallOnce(stack_));
      memory_ = loaded_->AsFarAsKnown(loaded_->MeasureMemory(stack_));
    } catch (const std::exception& error) {
      loaded_.reset();
      failure_ = error.what();
    }
  }

  // Throws unless another approach gives the same answer, or none can take the input.
  void CrossCheck(const Registered& entry, const InputSource& source,
                  const LoadedCase::Call& call) {
    const AnyProblem& problem = *entry.problem;
    std::string dissenter;
    for (const ApproachInfo* other :
         CheapestFirst(*FindNamed(catalogue_, id_.problem), id_.shape, id_.size, kMaxSteps)) {
      if (!other->StepsOn(id_.shape, id_.size) && !IsWithin(id_.size, {kLargestUnclaimedCheck}))
        continue;
      const AnyApproach& approach = entry.FindApproach(other->name);
      if (other->name == id_.approach || entry.problem->Declines(approach, source.make(0)))
        continue;
      LoadedCase witness(problem, approach, source);
      const LoadedCase::Call theirs = witness.CallOnce(stack_);
      if (AnswersAgree(problem, source.make(0), call.answer, theirs.answer)) return;
      dissenter = other->name;
    }
    if (!dissenter.empty())
      throw CaseStopped(StopReason::kWrong, "its answer differs from that of " + dissenter);
  }

  const Catalogue& catalogue_;
  CallStack stack_{MemoryLimits().stack_bytes};
  CaseId id_;
  std::optional<LoadedCase> loaded_;
  Values memory_;
  std::string failure_;
};

void RegisterCases(const ProblemInfo& problem, Bodies& bodies) {
  for (const ShapeInfo& shape : problem.shapes) {
    for (const ApproachInfo& approach : problem.approaches) {
      for (const Arguments& size : SizesThroughUsual(problem, approach, shape.name,
                                                     Density::kDecades, kMaxSize, kMaxSteps)) {
        const CaseId id{problem.name, approach.name, shape.name, size};
        benchmark::RegisterBenchmark(
            id.Name().c_str(), [&bodies, id](benchmark::State& state) { bodies.Run(id, state); });
      }
    }
  }
}

}  // namespace

int BenchmarkMain(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return kBadUsage;
  KeepFreedMemory();
  const Catalogue catalogue = DescribeCatalogue();
  Bodies bodies(catalogue);
  for (const ProblemInfo& problem : catalogue) RegisterCases(problem, bodies);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return kAllWell;
}

}  // namespace ladder::bench
