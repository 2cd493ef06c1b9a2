#include "bench/worker/text_requests.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/str_format.h>

#include "bench/results/formats/trace_json.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/results/trace.h"
#include "bench/support/quoting.h"
#include "bench/support/words.h"
#include "bench/worker/making_inputs.h"
#include "bench/worker/meters/heap_meter.h"
#include "bench/worker/recorder.h"
#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/input_error.h"
#include "ladder/random.h"
#include "ladder/trace.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kDetailBytes = 200;

Json WithSizes(const AnyProblem& problem, const std::vector<std::any>& inputs) {
  Json list = Json::array();
  for (const std::any& input : inputs) list.push_back(WithSize(problem, input));
  return {{"inputs", std::move(list)}};
}

Arguments SizeIn(const Json& request) {
  return request.value("sizes", Arguments{request.at("size").get<std::int64_t>()});
}

}  // namespace

std::string HexHash(std::uint64_t hash) { return absl::StrFormat("%016x", hash); }

Json WithSize(const AnyProblem& problem, const std::any& input) {
  return {{"text", problem.Write(input)},
          {"size", problem.Size(input)},
          {"sizes", problem.Sizes(input)},
          {"items", problem.Items(input)}};
}

const Registered& ProblemOf(const Json& request) {
  return FindProblem(request.at("problem").get<std::string>());
}

std::vector<std::any> InputsOf(const Json& request) {
  return ProblemOf(request).problem->Read(request.at("input").get_ref<const std::string&>());
}

InputSource SourceOf(const Json& request) {
  if (request.contains("input")) {
    const AnyProblem& problem = *ProblemOf(request).problem;
    return {.make = [input = std::move(InputsOf(request).at(0))](std::uint64_t) { return input; },
            .make_at =
                [&problem](std::int64_t size) {
                  Random random(1);
                  return size < 1 || size > problem.facts().max_size
                             ? std::any()
                             : problem.Generate(0, size, random);
                }};
  }
  return ShapeInputs(*ProblemOf(request).problem, request.at("shape"), SizeIn(request),
                     request.at("seed"));
}

// A judge's text has the count of several inputs before them.
Json ServeRewrite(const Json& request) {
  const std::vector<std::any> inputs = InputsOf(request);
  std::string text = inputs.size() == 1 ? "" : std::to_string(inputs.size()) + '\n';
  for (const std::any& input : inputs) text += ProblemOf(request).problem->Write(input);
  return {{"text", std::move(text)}};
}

Json ServeAgree(const Json& request) {
  const std::any input = SourceOf(request).make(0);
  try {
    return {{"agree", ProblemOf(request).problem->Agree(input, request.at("one").get<std::string>(),
                                                        request.at("other").get<std::string>())}};
  } catch (const InputError&) {
    return {{"agree", false}};
  }
}

Json ServeTrace(const Json& request, CallStack& stack) {
  const AnyProblem& problem = *ProblemOf(request).problem;
  const AnyApproach& approach =
      ProblemOf(request).FindApproach(request.at("approach").get<std::string>());
  LoadedCase loaded(problem, approach, SourceOf(request));
  Recorder recorder(problem, request.at("shown"));
  trace::tracer = &recorder;
  const absl::Cleanup stop = [] { trace::tracer = nullptr; };
  const std::any answer = loaded.CallOnce(stack).answer;
  Trace recorded = std::move(recorder).Finish();
  recorded.answer = problem.Print(answer);
  if (!approach.trace_legend.empty()) recorded.legend = approach.trace_legend;
  recorded.drawing = problem.Draw(SourceOf(request).make(0));
  return ToJson(recorded);
}

Json ServeRead(const Json& request) {
  const std::vector<std::any> inputs = InputsOf(request);
  const AnyProblem& problem = *ProblemOf(request).problem;
  Arguments size = problem.Sizes(inputs.at(0));
  for (const std::any& input : inputs) {
    std::ranges::transform(size, problem.Sizes(input), size.begin(), std::ranges::max);
  }
  return {{"size", size[0]},
          {"sizes", size},
          {"count", inputs.size()},
          {"items", problem.Items(inputs[0])}};
}

Json ServeGenerate(const Json& request) {
  const AnyProblem& problem = *ProblemOf(request).problem;
  const Arguments size = SizeIn(request);
  const std::uint64_t seed = request.at("seed");
  std::any input;
  Random random(seed);
  WhileMakingInputs([&] {
    input = request.contains("shape") ? ShapeInputs(problem, request["shape"], size, seed).make(0)
                                      : problem.Arbitrary(size[0], random);
  });
  return WithSize(problem, input);
}

Json ServeSmallInputs(const Json& request) {
  const AnyProblem& problem = *ProblemOf(request).problem;
  return WithSizes(problem, problem.SmallInputs());
}

Json ServeShrink(const Json& request) {
  const AnyProblem& problem = *ProblemOf(request).problem;
  std::vector<std::any> inputs = InputsOf(request);
  if (inputs.size() == 1) inputs = problem.Shrink(inputs[0]);
  return WithSizes(problem, inputs);
}

Json ServeSolve(const Json& request, CallStack& stack) {
  const AnyProblem& problem = *ProblemOf(request).problem;
  const AnyApproach& approach =
      ProblemOf(request).FindApproach(request.at("approach").get<std::string>());
  const bool audit = request.value("audit", false);

  std::string printed;
  std::string with_solution;
  std::string detail;
  std::uint64_t hash = 0;
  HeapMeter meter;
  for (std::any& input : InputsOf(request)) {
    if (const Refusal refusal = problem.Declines(approach, input)) {
      throw CaseStopped(StopReason::kDeclined, *refusal);
    }
    const std::uint64_t input_hash = audit ? problem.HashInput(input) : 0;
    const auto watched = [&](const std::function<void()>& code) {
      audit ? meter.Record(code) : code();
    };
    std::unique_ptr<Batch> batch = problem.NewBatch(approach);
    batch->Add(std::move(input));
    batch->Refill(0, 1);
    stack.Run([&] { watched([&] { batch->SolveFirst(); }); });
    if (audit) RequireSameInput(problem, *batch, input_hash);
    const std::any answer = batch->LatestAnswer();
    std::string line = problem.Print(answer);
    // Only the start of the detail is shown, so a long answer is not printed twice.
    detail +=
        (problem.facts().has_detail ? problem.Detail(answer) : line.substr(0, 2 * kDetailBytes)) +
        '\n';
    if (const std::optional<std::string> solution = batch->LatestSolution())
      with_solution += line + '\n' + *solution + '\n';
    printed = std::move(printed) + std::move(line) + '\n';
    hash = Mix(hash) ^ problem.HashAnswer(answer);
    watched([&] { batch.reset(); });
  }
  Json reply = {{"detail", OneLine(detail, kDetailBytes)},
                {"answer_hash", HexHash(hash)},
                {"kept_bytes", meter.live_bytes()}};
  if (problem.facts().has_detail) reply["detail_hash"] = HashOfAnswer(detail);
  if (approach.recovering) reply["with_solution"] = std::move(with_solution);
  reply["answer"] = std::move(printed);
  return reply;
}

}  // namespace ladder::bench
