#include "bench/worker/search_requests.h"

#include <any>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "bench/results/formats/flat_message.h"
#include "bench/results/protocol.h"
#include "bench/support/arguments.h"
#include "bench/worker/confine.h"
#include "bench/worker/input_source.h"
#include "bench/worker/making_inputs.h"
#include "bench/worker/meters/heap_meter.h"
#include "bench/worker/text_requests.h"
#include "ladder/any_problem.h"
#include "ladder/input_error.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

std::any SpecimenOf(const Json& request) {
  const AnyProblem& problem = *ProblemOf(request).problem;
  if (problem.facts().flat_parts.empty()) return std::move(InputsOf(request).at(0));
  return problem.Unflatten(UnpackFlat(request.at("input").get_ref<const std::string&>()));
}

std::int64_t PeakHeap(Batch& batch, CallStack& stack) {
  const std::function<void()> call = [&] { batch.SolveFirst(); };
  const MemoryLimitLifted lifted;
  HeapMeter meter;
  batch.Refill(0, 1);
  stack.Run([&] { meter.Record(call); });
  return meter.WithoutWhatIsFreedBy([&] { batch.TakeAnswer(); }).peak_bytes;
}

}  // namespace

Json ServeForm(const Json& request) {
  const ProblemFacts& facts = ProblemOf(request).problem->facts();
  return {{"parts", ToJson(facts.flat_parts)}, {"mutates", facts.mutates}};
}

Json ServeSpecimen(const Json& request) {
  const AnyProblem& problem = *ProblemOf(request).problem;
  std::any input;
  if (request.contains("shape")) {
    const InputSource source =
        ShapeInputs(problem, request["shape"], request.at("sizes"), request.at("seed"));
    WhileMakingInputs([&] { input = source.make(0); });
  } else {
    Random random(request.at("seed"));
    input = problem.Mutate(SpecimenOf(request), random);
  }
  return {{"text", problem.facts().flat_parts.empty() ? problem.Write(input)
                                                      : PackFlat(problem.Flatten(input))}};
}

Json ServeSpecimenText(const Json& request) {
  return WithSize(*ProblemOf(request).problem, SpecimenOf(request));
}

Json ServeScore(const Json& request, CallStack& stack, WorkCounter count_work) {
  const Registered& entry = ProblemOf(request);
  const AnyProblem& problem = *entry.problem;
  const AnyApproach& approach = entry.FindApproach(request.at("approach").get<std::string>());
  std::any input = SpecimenOf(request);
  const Arguments size = problem.Sizes(input);
  if (request.contains("most") &&
      (size[0] < request.at("least") || !IsWithin(size, request["most"].get<Arguments>())))
    throw InputError("the input is of another size");
  if (const Refusal refusal = problem.Declines(approach, input))
    throw CaseStopped(StopReason::kDeclined, *refusal);

  Json reply = {{"sizes", size}, {"items", problem.Items(input)}};
  const std::unique_ptr<Batch> batch = problem.NewBatch(approach);
  batch->Add(std::move(input));
  batch->Refill(0, 1);
  const std::int64_t limit = request.at("limit");
  const std::string too_much = TooMuchWork(limit);
  Steps steps;
  stack.Run([&] { steps = count_work(*batch, limit, too_much); });
  batch->TakeAnswer();
  reply["work"] = steps.work;
  reply["depth_bytes"] = steps.depth_bytes;
  if (request.value("heap", false)) reply["heap_bytes"] = PeakHeap(*batch, stack);
  return reply;
}

}  // namespace ladder::bench
