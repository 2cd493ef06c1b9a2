#include "bench/worker/serve.h"

#include <fcntl.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <iostream>
#include <new>
#include <optional>
#include <utility>

#include "bench/results/formats/catalogue_json.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/message.h"
#include "bench/results/formats/trace_json.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/pinning.h"
#include "bench/support/quantile.h"
#include "bench/support/units.h"
#include "bench/support/words.h"
#include "bench/worker/confine.h"
#include "bench/worker/describe.h"
#include "bench/worker/fork.h"
#include "bench/worker/loaded_case.h"
#include "bench/worker/making_inputs.h"
#include "bench/worker/meters/call_stack.h"
#include "bench/worker/meters/threads.h"
#include "bench/worker/repeats.h"
#include "bench/worker/search_requests.h"
#include "bench/worker/text_requests.h"
#include "bench/worker/timer.h"
#include "bench/worker/vector_target.h"
#include "ladder/approach.h"
#include "ladder/input_error.h"
#include "ladder/registry.h"
#include "ladder/solution.h"

namespace ladder::bench {
namespace {

std::string AsLine(const Json& message) { return Dump(message) + '\n'; }

Json Stopped(StopReason reason, const std::string& detail) {
  return {{"stopped", ReasonName(reason)}, {"detail", detail}};
}

class Worker {
 public:
  explicit Worker(WorkCounter count_work) : count_work_(count_work) {}

  void Answer(const Json& request) {
    try {
      Send(stack_ ? Serve(request) : Greet(request));
    } catch (const CaseStopped& stop) {
      Send(Stopped(stop.reason(), stop.what()));
    } catch (const InvalidSolution& error) {
      Send(Stopped(StopReason::kWrong, MessageOf(error)));
    } catch (const InputError& error) {
      Send({{"bad_input", error.what()}});
    } catch (const std::bad_array_new_length&) {
      Send(Stopped(StopReason::kCrash, "asked for an array of an impossible length"));
    } catch (const std::bad_alloc&) {
      WriteAll(kWorkerDescriptor, out_of_memory_);
    } catch (const std::exception& error) {
      Send(stack_ ? Stopped(StopReason::kCrash, "threw an exception: " + MessageOf(error))
                  : Json{{"error", MessageOf(error)}});
    }
  }

 private:
  static void Send(Json message) { SendMessage(kWorkerDescriptor, std::move(message)); }

  Json Greet(const Json& hello) {
    Registry();  // A mistake in a registration is no approach's crash.
    const MemoryLimits limits{.memory_bytes = hello.at("memory_bytes"),
                              .stack_bytes = hello.at("stack_bytes")};
    vectors_ = ChooseVectorTargets(hello.at("vector_target"));
    UseVectorTarget(count_work_ ? vectors_.counted : vectors_.timed);
    SendNoticesOfMakingInputs();
    KeepFreedMemory();
    stack_.emplace(limits.stack_bytes);
    ReportOverflow(*stack_, kWorkerDescriptor,
                   AsLine(Stopped(StopReason::kStack,
                                  "overflowed a stack of " + FormatBytes(limits.stack_bytes))));
    out_of_memory_ = AsLine(Stopped(
        StopReason::kMemory, "needs more than " + FormatBytes(limits.memory_bytes) + " of memory"));
    LimitMemory(limits.memory_bytes, kWorkerDescriptor, out_of_memory_);
    return {{"protocol", kProtocolVersion}, {"checks_calls", true}};
  }

  Json Serve(const Json& request) {
    const std::string op = request.at("op");
    if (op == "describe") {
      return {{"problems", ToJson(DescribeCatalogue())},
              {"platform", ToJson(DescribePlatform(vectors_))},
              {"vector_targets", VectorTargets()}};
    }
    if (op == "fork") return Fork();
    if (op == "leave") LeaveFork();
    if (op == "read") return ServeRead(request);
    if (op == "rewrite") return ServeRewrite(request);
    if (op == "agree") return ServeAgree(request);
    if (op == "generate") return ServeGenerate(request);
    if (op == "small_inputs") return ServeSmallInputs(request);
    if (op == "shrink") return ServeShrink(request);
    if (op == "solve") return ServeSolve(request, *stack_);
    if (op == "prepare") return Prepare(request);
    if (op == "memory" && loaded_) return Memory();
    if (op == "time" && loaded_) return Time(request);
    if (op == "check_timed" && loaded_) return CheckTimed();
    if (op == "confirm") return Confirm(request);
    if (op == "repeats") return TimeRepeats(request);
    if (op == "time_reading" && loaded_) return TimeReading();
    if (op == "work" && count_work_) return Work(request);
    if (op == "trace" && count_work_) return ServeTrace(request, *stack_);
    if (op == "form") return ServeForm(request);
    if (op == "specimen") return ServeSpecimen(request);
    if (op == "specimen_text") return ServeSpecimenText(request);
    if (op == "score" && count_work_) return ServeScore(request, *stack_, count_work_);
    return {{"error", "this worker cannot do \"" + op + "\" now"}};
  }

  // The copy replies now, and the original when the copy is asked to leave. A pool of threads
  // that a static constructor has started would not come along, so then there is no copy.
  Json Fork() {
    if (HasStartedThreads()) return {{"forked", false}};
    // Google Benchmark reads /proc once, before it first times anything.
    if (!count_work_ && !std::exchange(has_forked_, true)) DescribePlatform(vectors_);
    return {{"forked", ForkAndWait()}};
  }

  void Load(const Json& request) {
    loaded_.reset();
    const Registered& entry = ProblemOf(request);
    const AnyApproach& approach = entry.FindApproach(request.at("approach").get<std::string>());
    if (count_work_) ForgetFreeBlocks();
    if (request.contains("heap_offset")) ShiftHeap(request["heap_offset"]);
    loaded_.emplace(*entry.problem, approach, SourceOf(request));
  }

  // Replies twice, so that the time limit can be held against the call alone.
  Json Prepare(const Json& request) {
    Load(request);
    if (request.value("one_input", false)) loaded_->KeepToOneInput();
    times_phases_ = request.value("phases", false);
    Send({{"input_hash", HexHash(loaded_->input_hash())}, {"items", loaded_->items()}});

    const LoadedCase::Call call = loaded_->CallOnce(*stack_);
    Json reply = {{"answer_hash", HexHash(call.answer_hash)},
                  {"seconds", call.seconds},
                  {"threads", loaded_->uses_threads()}};
    if (const auto entry = EntryOf(loaded_->approach())) reply["entry"] = *entry;
    if (request.value("gist", false)) {
      const std::string printed = loaded_->problem().Print(call.answer);
      reply["answer"] = loaded_->problem().facts().judged ? printed : HashOfAnswer(printed);
    }
    return reply;
  }

  Json Memory() { return CountsToJson(loaded_->AsFarAsKnown(loaded_->MeasureMemory(*stack_))); }

  Json TimeReading() {
    if (!loaded_->problem().facts().reads_all) return Json::object();
    const std::int64_t calls = std::clamp<std::int64_t>(4'000'000 / loaded_->items(), 1, 10'000);
    return {{"read_ns",
             Median(TimeCase(*loaded_, *stack_, calls, 7, &LoadedCase::TimeReading).real_ns)}};
  }

  Json Time(const Json& request) {
    std::optional<Pinning> pinning;
    if (request.contains("cpu")) pinning.emplace(request["cpu"].get<int>());
    const std::int64_t calls = request.at("calls");
    const int repetitions = request.at("repetitions");
    loaded_->GrowPool(calls * repetitions);
    rusage before{};
    rusage after{};
    getrusage(RUSAGE_THREAD, &before);
    const Timing timing = times_phases_ ? TimeWithPhases(*loaded_, *stack_, calls, repetitions)
                                        : TimeCase(*loaded_, *stack_, calls, repetitions);
    getrusage(RUSAGE_THREAD, &after);
    Json reply = {{"real_ns", timing.real_ns},
                  {"cpu_ns", timing.cpu_ns},
                  {"build_ns", timing.build_ns},
                  {"query_ns", timing.query_ns}};
    if (!loaded_->uses_threads()) {
      reply.update({{"sleeps", after.ru_nvcsw - before.ru_nvcsw},
                    {"preemptions", after.ru_nivcsw - before.ru_nivcsw}});
    }
    return reply;
  }

  Json CheckTimed() {
    const std::optional<TimedAnswers> timed = loaded_->CheckTimedCalls();
    if (!timed) return Json::object();
    return {{"calls", timed->calls},
            {"inputs", timed->inputs},
            {"checksum", timed->checksum},
            {"answer_hash", timed->last.hash},
            {"answer", timed->last.printed.value_or("")}};
  }

  Json Confirm(const Json& request) {
    Load(request);
    if (request.value("one_input", false)) loaded_->KeepToOneInput();
    const Json& timed = request.at("timed");
    const KnownAnswer last = {.judged = loaded_->problem().facts().judged,
                              .hash = timed.at("answer_hash"),
                              .printed = timed.at("answer").get<std::string>()};
    loaded_->Confirm({timed.at("calls"), timed.at("inputs"), timed.at("checksum"), last}, *stack_);
    return Json::object();
  }

  // For work that cannot be counted. Warm caches and branch predictors make any repeat quicker, and
  // hide a call of a few microseconds altogether.
  Json TimeRepeats(const Json& request) {
    Load(request);
    const CallMeter clock = {
        .cost = [&](LoadedCase& each) { return each.CallOnce(*stack_).seconds + 1e-5; },
        .least_gain = 4,
        .little = 2e-5};
    RequireNoGainFromRepeats(*loaded_, clock.cost(*loaded_), clock);
    return Json::object();
  }

  Json Work(const Json& request) {
    Load(request);
    const std::int64_t limit = request.at("limit");
    const std::string too_much = TooMuchWork(limit);
    Steps steps;
    const std::uint64_t answer_hash = loaded_->WithOneCall(
        *stack_, [&](Batch& batch) { steps = count_work_(batch, limit, too_much); });
    Json reply = {{"work", steps.work},
                  {"depth_bytes", steps.depth_bytes},
                  {"items", loaded_->items()},
                  {"input_hash", HexHash(loaded_->input_hash())},
                  {"answer_hash", HexHash(answer_hash)}};
    if (steps.build) reply["build_work"] = *steps.build;
    if (steps.query) reply["query_work"] = *steps.query;
    if (!request.value("repeats", false)) return reply;
    const auto count = [&](LoadedCase& each) {
      double work = 0;
      const std::uint64_t answer = each.WithOneCall(
          *stack_, [&](Batch& batch) { work = count_work_(batch, limit, too_much).work; });
      if (&each != &*loaded_ && !reply.contains("unseen"))
        reply["unseen"] = Json::array({HexHash(each.input_hash()), HexHash(answer)});
      return work;
    };
    const double steady = RequireNoGainFromRepeats(
        *loaded_, steps.work, {.cost = count, .least_gain = 1.1, .little = 2000});
    reply["steady_work"] = steady;
    return reply;
  }

  WorkCounter count_work_;
  VectorChoice vectors_;
  bool times_phases_ = false;
  bool has_forked_ = false;
  std::optional<CallStack> stack_;
  std::optional<LoadedCase> loaded_;
  std::string out_of_memory_;  // Made in advance: there may be no memory left to make it.
};

}  // namespace

std::string TooMuchWork(std::int64_t limit) {
  return AsLine(Stopped(StopReason::kTime, "takes more than " + FormatCount(limit) + " steps"));
}

int ServeRequests(WorkCounter count_work) {
  if (fcntl(kWorkerDescriptor, F_SETFD, FD_CLOEXEC) != 0) {
    std::cerr << kWorkerNotice << ", with requests on descriptor 3.\n";
    return kBadUsage;
  }
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);

  Worker worker(count_work);
  std::string received;
  std::size_t searched = 0;
  while (ReadSome(kWorkerDescriptor, received) > 0) {
    if (const std::optional<Json> request = TakeMessage(received, searched))
      worker.Answer(*request);
  }
  return kAllWell;
}

}  // namespace ladder::bench
