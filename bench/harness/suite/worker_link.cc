#include "bench/harness/suite/worker_link.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <optional>
#include <utility>

#include "bench/process/interrupt.h"
#include "bench/results/formats/message.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/units.h"
#include "ladder/input_error.h"

namespace ladder::bench {
namespace {

constexpr double kStartSeconds = 30;

std::vector<std::string> WorkerCommand(const std::filesystem::path& executable,
                                       const LaunchOptions& options) {
  std::vector<std::string> command = options.wrapper;
  command.insert(command.end(), {executable, std::string(kWorkerFlag)});
  return command;
}

void ThrowIfFailure(const Json& reply) {
  if (reply.contains("stopped")) {
    throw CaseStopped(ReasonNamed(reply["stopped"].get<std::string>()).value_or(StopReason::kCrash),
                      reply.value("detail", ""));
  }
  if (reply.contains("bad_input")) throw InputError(reply["bad_input"].get<std::string>());
  if (reply.contains("error")) throw JobError(reply["error"].get<std::string>());
}

}  // namespace

WorkerLink::WorkerLink(const std::filesystem::path& executable, const LaunchOptions& options,
                       const std::string& vector_target, bool fixed_addresses)
    : name_(executable),
      child_({.argv = WorkerCommand(executable, options),
              .pinned_cpu = options.pinned_cpu,
              .fixed_addresses = fixed_addresses,
              .hidden_variables = {kBenchmarkVariables}},
             {{STDOUT_FILENO, chatter_.theirs.get()},
              {STDERR_FILENO, chatter_.theirs.get()},
              {kWorkerDescriptor, replies_.theirs.get()}}) {
  replies_.theirs = Descriptor();
  chatter_.theirs = Descriptor();
  try {
    const Json hello = Ask({{"op", "hello"},
                            {"protocol", kProtocolVersion},
                            {"memory_bytes", options.limits.memory_bytes},
                            {"stack_bytes", options.limits.stack_bytes},
                            {"vector_target", vector_target},
                            {"notices", true}},  // Older workers must be asked.
                           Deadline(kStartSeconds));
    checks_calls_ = hello.value("checks_calls", false);
    if (const int theirs = hello.value("protocol", 0); theirs != kProtocolVersion) {
      throw JobError(executable.string() + " speaks protocol " + std::to_string(theirs) +
                     ", and this ladder speaks " + std::to_string(kProtocolVersion));
    }
  } catch (const CaseStopped& stop) {
    throw JobError(executable.string() + " does not start as a worker: it " + stop.what());
  }
}

Json WorkerLink::Ask(Json request, const Deadline& deadline) {
  SendMessage(replies_.ours.get(), std::move(request));  // If the worker is gone, Receive says why.
  return Receive(deadline);
}

Json WorkerLink::AskAbout(std::string_view input, Json request, const Deadline& deadline) {
  SendMessage(replies_.ours.get(), std::move(request), "input", input);
  return Receive(deadline);
}

Json WorkerLink::Receive(const Deadline& deadline) {
  sound_ = false;
  const double allowed = deadline.SecondsLeft();
  bool making_inputs = false;
  try {
    Json reply = NextMessage(deadline, allowed);
    for (; reply.contains("making_inputs"); reply = NextMessage(deadline, allowed))
      making_inputs = reply["making_inputs"];
    ThrowIfFailure(reply);
    sound_ = true;
    return reply;
  } catch (const CaseStopped& stop) {
    if (!making_inputs) throw;
    throw CaseStopped(stop.reason(), std::string("the shape's generator ") + stop.what(),
                      /*in_generator=*/true);
  }
}

Json WorkerLink::NextMessage(const Deadline& deadline, double allowed) {
  std::size_t searched = 0;
  std::optional<Json> message = TakeMessage(replies_.text, searched);
  for (const Stopwatch wait; !message;) {
    if (!deadline.Passed()) WaitLimit::Check(wait, name_);
    if (!replies_.ours.is_open()) ThrowCrash();
    Collect({&replies_, &chatter_}, deadline);
    message = TakeMessage(replies_.text, searched);
    if (!message && deadline.Passed()) {
      child_.Finish();
      throw CaseStopped(StopReason::kTime,
                        "did not finish in " + FormatSeconds(std::max(0.0, allowed)));
    }
  }
  Json reply = std::move(*message);
  if (!reply.is_object()) throw CaseStopped(StopReason::kCrash, "wrote over its worker's replies");
  return reply;
}

void WorkerLink::ThrowCrash() {
  for (const Deadline grace(1);
       !grace.Passed() && (chatter_.ours.is_open() || !child_.HasEnded());) {
    Collect({&chatter_}, grace);
  }
  const ExitStatus status = child_.Finish();
  if (status.WasKilledForMemory()) throw CaseStopped(StopReason::kMemory, kKilledForMemory);
  const std::string words = LastWords(chatter_.text);
  throw CaseStopped(StopReason::kCrash, status.Describe() + (words.empty() ? "" : ": " + words));
}

}  // namespace ladder::bench
