#include "bench/process/suite.h"

#include <algorithm>
#include <utility>

#include "bench/process/worker_link.h"

namespace ladder::bench {

struct Suite::Worker {
  Worker(const std::filesystem::path& executable, const LaunchOptions& launch)
      : options(launch), link(executable, launch) {}

  LaunchOptions options;
  WorkerLink link;
  int launches = 0;
  bool in_fork = false;
};

namespace {

TextInput InputFromJson(const Json& json) {
  return {.text = json.at("text"), .size = json.at("size")};
}

std::vector<TextInput> InputsFromJson(const Json& json) {
  std::vector<TextInput> inputs;
  for (const Json& input : json.at("inputs")) inputs.push_back(InputFromJson(input));
  return inputs;
}

Json RequestFor(const char* op, const Case& c) {
  Json request = {{"op", op},
                  {"problem", c.id.problem},
                  {"approach", c.id.approach},
                  {"heap_offset", c.heap_offset}};
  request.update(c.input ? Json{{"input", c.input->text}}
                         : Json{{"shape", c.id.shape}, {"size", c.id.size}, {"seed", c.seed}});
  return request;
}

class WorkerSession final : public Session {
 public:
  using Workers = std::vector<std::unique_ptr<Suite::Worker>>;

  // A worker's last launch needs no fork.
  WorkerSession(std::unique_ptr<Suite::Worker> worker, Workers& idle)
      : worker_(std::move(worker)), link_(worker_->link), idle_(idle) {
    if (worker_->in_fork) link_.Ask({{"op", "leave"}});
    worker_->in_fork = ++worker_->launches < worker_->options.launches_per_exec;
    if (worker_->in_fork) link_.Ask({{"op", "fork"}});
  }

  ~WorkerSession() override {
    if (worker_->in_fork && link_.sound()) idle_.push_back(std::move(worker_));
  }

  TextInput Read(const std::string& problem, std::string text) override {
    const Json reply = link_.Ask({{"op", "read"}, {"problem", problem}, {"input", text}});
    return {.text = std::move(text), .size = reply.at("size"), .count = reply.at("count")};
  }

  TextInput Generate(const std::string& problem, const std::optional<std::string>& shape,
                     std::int64_t size, std::uint64_t seed) override {
    Json request = {{"op", "generate"}, {"problem", problem}, {"size", size}, {"seed", seed}};
    if (shape) request["shape"] = *shape;
    return InputFromJson(link_.Ask(request));
  }

  std::vector<TextInput> SmallInputs(const std::string& problem) override {
    return InputsFromJson(link_.Ask({{"op", "small_inputs"}, {"problem", problem}}));
  }

  std::vector<TextInput> Shrink(const std::string& problem, const std::string& text) override {
    return InputsFromJson(link_.Ask({{"op", "shrink"}, {"problem", problem}, {"input", text}}));
  }

  Solution Solve(const std::string& problem, const std::string& approach, const std::string& text,
                 bool audit, double seconds) override {
    const Json reply = link_.Ask({{"op", "solve"},
                                  {"problem", problem},
                                  {"approach", approach},
                                  {"input", text},
                                  {"audit", audit}},
                                 Deadline(seconds));
    return {.answer = reply.at("answer"),
            .detail = reply.at("detail"),
            .hash = reply.at("answer_hash"),
            .kept_bytes = reply.at("kept_bytes")};
  }

  Prepared Prepare(const Case& c, double call_seconds, const Deadline& deadline) override {
    const Json input = link_.Ask(RequestFor("prepare", c), deadline);
    const Json answer = link_.Receive(Deadline(std::min(call_seconds, deadline.SecondsLeft())));
    return {.input_hash = input.at("input_hash"),
            .answer_hash = answer.at("answer_hash"),
            .items = input.at("items"),
            .seconds = answer.at("seconds")};
  }

  Timing Time(std::int64_t calls, int repetitions, const Deadline& deadline) override {
    const Json reply =
        link_.Ask({{"op", "time"}, {"calls", calls}, {"repetitions", repetitions}}, deadline);
    return {.real_ns = reply.at("real_ns"), .cpu_ns = reply.at("cpu_ns")};
  }

  MemoryUse MeasureMemory(const Deadline& deadline) override {
    return MemoryFromJson(link_.Ask({{"op", "memory"}}, deadline));
  }

 private:
  std::unique_ptr<Suite::Worker> worker_;
  WorkerLink& link_;
  Workers& idle_;
};

}  // namespace

Suite::Suite(std::filesystem::path executable) : executable_(std::move(executable)) {}

Suite::~Suite() = default;

const Description& Suite::Describe() {
  if (!description_) {
    const Json reply = WorkerLink(executable_, {}).Ask({{"op", "describe"}});
    description_ = {CatalogueFromJson(reply.at("problems")),
                    PlatformFromJson(reply.at("platform"))};
  }
  return *description_;
}

std::optional<WorkCount> Suite::CountWork(const Case& c, std::int64_t limit,
                                          const LaunchOptions& launch, const Deadline& deadline) {
  const std::filesystem::path executable = executable_.string() + std::string(kProbeSuffix);
  const ProblemInfo& problem = *FindNamed(Describe().catalogue, c.id.problem);
  if (FindNamed(problem.approaches, c.id.approach)->prebuilt ||
      !std::filesystem::exists(executable))
    return std::nullopt;

  if (probe_ && probe_->sound() && probe_launch_ == launch) {
    probe_->Ask({{"op", "leave"}});
  } else {
    // Counting makes frames larger. Hash tables that take a seed from an address need it to repeat.
    LaunchOptions options = launch;
    options.limits.stack_bytes *= 4;
    probe_ = std::make_unique<WorkerLink>(executable, options, /*fixed_addresses=*/true);
    probe_launch_ = launch;
  }
  probe_->Ask({{"op", "fork"}});
  Json request = RequestFor("work", c);
  request["limit"] = limit;
  request["heap_offset"] = 0;
  const Json reply = probe_->Ask(request, deadline);
  return WorkCount{.work = reply.at("work"),
                   .depth_bytes = reply.at("depth_bytes"),
                   .items = reply.at("items"),
                   .input_hash = reply.at("input_hash"),
                   .answer_hash = reply.at("answer_hash")};
}

std::unique_ptr<Session> Suite::Launch(const LaunchOptions& options) {
  const auto alike = std::ranges::find(idle_, options, &Worker::options);
  if (alike == idle_.end()) {
    return std::make_unique<WorkerSession>(std::make_unique<Worker>(executable_, options), idle_);
  }
  std::unique_ptr<Worker> worker = std::move(*alike);
  idle_.erase(alike);
  return std::make_unique<WorkerSession>(std::move(worker), idle_);
}

}  // namespace ladder::bench
