#include "bench/process/suite.h"

#include <algorithm>
#include <string>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/process/worker_link.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/catalogue_json.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/trace_json.h"
#include "bench/results/protocol.h"
#include "bench/support/errors.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "ladder/hash.h"
#include "ladder/random.h"

namespace ladder::bench {

struct Suite::Worker {
  Worker(const std::filesystem::path& executable, const LaunchOptions& launch,
         const std::string& vector_target)
      : options(launch), link(executable, launch, vector_target) {}

  LaunchOptions options;
  WorkerLink link;
  int launches = 0;
  bool in_fork = false;
};

namespace {

constexpr double kJudgeSeconds = 60;

// The first release knows only "size".
Arguments SizeIn(const Json& reply) {
  return reply.value("sizes", Arguments{reply.at("size").get<std::int64_t>()});
}

TextInput InputFromJson(const Json& json) {
  return {.text = json.at("text"), .size = SizeIn(json), .items = json.at("items")};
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
                  {"heap_offset", c.heap_offset},
                  {"gist", c.wants_printed},
                  {"phases", c.wants_phases},
                  {"one_input", c.one_input},
                  {"repeats", c.checks_repeats}};
  request.update(c.input ? Json{{"input", c.input->text}}
                         : Json{{"shape", c.id.shape},
                                {"size", c.id.size[0]},
                                {"sizes", c.id.size},
                                {"seed", c.seed}});
  return request;
}

// For a launch whose layout does not matter.
LaunchOptions Forked(LaunchOptions options) {
  options.launches_per_exec = 1000;
  return options;
}

// A worker for as long as a session lasts. It then goes back to be forked again.
class WorkerLoan {
 public:
  using Workers = std::vector<std::unique_ptr<Suite::Worker>>;

  // A worker's last launch needs no fork.
  WorkerLoan(std::unique_ptr<Suite::Worker> worker, Workers& idle)
      : worker_(std::move(worker)), idle_(idle) {
    if (worker_->in_fork) link().Ask({{"op", "leave"}});
    worker_->in_fork = ++worker_->launches < worker_->options.launches_per_exec;
    if (worker_->in_fork) worker_->in_fork = link().Ask({{"op", "fork"}}).at("forked");
  }

  ~WorkerLoan() {
    if (worker_->in_fork && link().sound()) idle_.push_back(std::move(worker_));
  }

  WorkerLink& link() { return worker_->link; }

 private:
  std::unique_ptr<Suite::Worker> worker_;
  Workers& idle_;
};

class WorkerTextSession final : public TextSession {
 public:
  WorkerTextSession(std::unique_ptr<Suite::Worker> worker, WorkerLoan::Workers& idle)
      : loan_(std::move(worker), idle) {}

  TextInput Read(const std::string& problem, std::string text) override {
    const Json reply = link_.AskAbout(text, {{"op", "read"}, {"problem", problem}});
    return {.text = std::move(text),
            .size = SizeIn(reply),
            .count = reply.at("count"),
            .items = reply.at("items")};
  }

  TextInput Generate(const std::string& problem, const std::optional<std::string>& shape,
                     const Arguments& size, std::uint64_t seed, const Deadline& deadline) override {
    Json request = {{"op", "generate"},
                    {"problem", problem},
                    {"size", size[0]},
                    {"sizes", size},
                    {"seed", seed}};
    if (shape) request["shape"] = *shape;
    return InputFromJson(link_.Ask(request, deadline));
  }

  std::vector<TextInput> SmallInputs(const std::string& problem) override {
    return InputsFromJson(link_.Ask({{"op", "small_inputs"}, {"problem", problem}}));
  }

  std::vector<TextInput> Shrink(const std::string& problem, const std::string& text) override {
    return InputsFromJson(link_.Ask({{"op", "shrink"}, {"problem", problem}, {"input", text}}));
  }

  std::string Rewrite(const std::string& problem, const std::string& text) override {
    return link_.Ask({{"op", "rewrite"}, {"problem", problem}, {"input", text}}).at("text");
  }

  bool Agree(const Case& c, const std::string& one, const std::string& other) override {
    Json request = RequestFor("agree", c);
    request.update({{"one", one}, {"other", other}});
    try {
      return link_.Ask(std::move(request), Deadline(kJudgeSeconds)).at("agree");
    } catch (const CaseStopped&) {
      return false;  // A wrong answer can make a judge read out of bounds.
    }
  }

  std::optional<Objection> Object(const Case& /*c*/, const std::string& /*answer*/,
                                  const std::string& /*reference*/) override {
    return std::nullopt;
  }

 private:
  WorkerLoan loan_;
  WorkerLink& link_ = loan_.link();
};

}  // namespace

class Suite::WorkerSession final : public Session {
 public:
  WorkerSession(Suite& suite, const LaunchOptions& options)
      : suite_(suite), options_(options), loan_(suite.TakeWorker(options), suite.idle_) {}

  Solution Solve(const std::string& problem, const std::string& approach, const std::string& text,
                 bool audit, double seconds) override {
    Json reply = link_.AskAbout(
        text, {{"op", "solve"}, {"problem", problem}, {"approach", approach}, {"audit", audit}},
        Deadline(seconds));
    return {.answer = std::move(reply.at("answer").get_ref<std::string&>()),
            .detail = reply.at("detail"),
            .hash = reply.at("answer_hash"),
            .kept_bytes = reply.at("kept_bytes"),
            .detail_hash = reply.value("detail_hash", "")};
  }

  Prepared Prepare(const Case& c, double call_seconds, const Deadline& deadline) override {
    prepared_ = c;
    const Json input =
        link_.Ask(RequestFor("prepare", c),
                  Deadline(std::min(MakingSeconds(call_seconds), deadline.SecondsLeft())));
    const Json answer = link_.Receive(Deadline(std::min(call_seconds, deadline.SecondsLeft())));
    KnownAnswer known{.judged = FindNamed(suite_.Describe().catalogue, c.id.problem)->judged,
                      .hash = answer.at("answer_hash")};
    if (c.wants_printed && known.judged) known.printed = answer.at("answer").get<std::string>();
    if (c.wants_printed && !known.judged) known.words = answer.at("answer");
    return {.input_hash = input.at("input_hash"),
            .answer = std::move(known),
            .saved_hash = answer.at("answer_hash"),
            .items = input.at("items"),
            .seconds = answer.at("seconds"),
            .threads = answer.value("threads", false),
            .entry = answer.contains("entry") ? std::optional(answer["entry"].get<std::uint64_t>())
                                              : std::nullopt};
  }

  std::optional<double> TimeReading(const Deadline& deadline) override {
    const Json reply = link_.Ask({{"op", "time_reading"}}, deadline);
    return reply.contains("read_ns") ? std::optional(reply["read_ns"].get<double>()) : std::nullopt;
  }

  Timing Time(std::int64_t calls, int repetitions, const Deadline& deadline) override {
    const Json reply =
        link_.Ask({{"op", "time"}, {"calls", calls}, {"repetitions", repetitions}}, deadline);
    return {.real_ns = reply.at("real_ns"),
            .cpu_ns = reply.at("cpu_ns"),
            .build_ns = reply.value("build_ns", std::vector<double>()),
            .query_ns = reply.value("query_ns", std::vector<double>())};
  }

  void CheckTimedCalls(const Deadline& deadline) override {
    if (!link_.checks_calls()) return;
    const Json timed = link_.Ask({{"op", "check_timed"}}, deadline);
    const std::uint64_t calls =
        Hash(absl::StrCat(prepared_.id.Name(), " ", prepared_.seed, Dump(timed)));
    if (timed.empty() || suite_.confirmed_.contains(calls)) return;
    Json request = RequestFor("confirm", prepared_);
    request["timed"] = timed;
    WorkerLoan(suite_.TakeWorker(Forked(options_)), suite_.idle_)
        .link()
        .Ask(std::move(request), deadline);
    suite_.confirmed_.insert(calls);
  }

  Values MeasureMemory(const Deadline& deadline) override {
    return CountsFromJson(link_.Ask({{"op", "memory"}}, deadline));
  }

 private:
  Suite& suite_;
  LaunchOptions options_;
  WorkerLoan loan_;
  WorkerLink& link_ = loan_.link();
  Case prepared_;
};

Suite::Suite(std::filesystem::path executable) : executable_(std::move(executable)) {}

Suite::~Suite() = default;

std::unique_ptr<Suite> Suite::Twin() const {
  auto twin = std::make_unique<Suite>(executable_);
  twin->vector_target_ = vector_target_;
  twin->description_ = description_;
  return twin;
}

void Suite::UseVectorTarget(const std::string& name) {
  if (name.empty()) return;
  const std::vector<std::string>& targets = Describe().vector_targets;
  if (targets.empty()) {
    throw UsageError("--vector-target: " + executable_.string() +
                     " was built with a ladder that cannot choose one");
  }
  const auto target = std::ranges::find_if(
      targets, [&](const std::string& known) { return absl::EqualsIgnoreCase(known, name); });
  if (target == targets.end()) {
    throw UsageError(absl::StrCat("--vector-target: \"", OneLine(name, 80),
                                  "\" is not one that this build runs on this CPU. Choose from: ",
                                  absl::StrJoin(targets, ", ")));
  }
  vector_target_ = *target;
  description_.reset();
  probe_.reset();
  idle_.clear();
}

const Description& Suite::Describe() {
  if (!description_) {
    const Json reply = WorkerLink(executable_, {}, vector_target_).Ask({{"op", "describe"}});
    description_ = {CatalogueFromJson(reply.at("problems")), PlatformFromJson(reply.at("platform")),
                    reply.value("vector_targets", std::vector<std::string>())};
    description_->platform.flags = PublicFlags(description_->platform.flags);
  }
  return *description_;
}

std::filesystem::path Suite::Probe() const {
  return executable_.string() + std::string(kProbeSuffix);
}

// Counting makes frames larger. Hash tables that take a seed from an address need it to repeat.
std::unique_ptr<WorkerLink> Suite::LaunchProbe(LaunchOptions options) const {
  options.limits.stack_bytes *= 4;
  return std::make_unique<WorkerLink>(Probe(), options, vector_target_,
                                      /*fixed_addresses=*/!options.scatter_counts);
}

Trace Suite::Record(const Case& c, int shown, const LaunchOptions& launch,
                    const Deadline& deadline) {
  Json request = RequestFor("trace", c);
  request["shown"] = shown;
  Trace trace =
      TraceFromJson(WorkerLink(Probe(), launch, vector_target_).Ask(std::move(request), deadline));
  trace.problem = c.id.problem;
  trace.approach = c.id.approach;
  trace.input = c.input->text;
  return trace;
}

std::optional<WorkCount> Suite::CountWork(const Case& c, std::int64_t limit,
                                          const LaunchOptions& launch, const Deadline& deadline) {
  const ProblemInfo& problem = *FindNamed(Describe().catalogue, c.id.problem);
  if (FindNamed(problem.approaches, c.id.approach)->prebuilt || !std::filesystem::exists(Probe())) {
    if (!c.checks_repeats) return std::nullopt;
    WorkerLoan loan(TakeWorker(Forked(launch)), idle_);
    if (loan.link().checks_calls()) loan.link().Ask(RequestFor("repeats", c), deadline);
    return std::nullopt;
  }

  if (probe_ && probe_in_fork_ && probe_->sound() && probe_launch_ == launch &&
      !launch.scatter_counts) {
    probe_->Ask({{"op", "leave"}});
  } else {
    probe_ = LaunchProbe(launch);
    probe_launch_ = launch;
  }
  probe_in_fork_ = probe_->Ask({{"op", "fork"}}).at("forked");
  Json request = RequestFor("work", c);
  request["limit"] = limit;
  if (!launch.scatter_counts) request["heap_offset"] = 0;
  const Json reply = probe_->Ask(request, deadline);
  WorkCount count{.work = reply.at("work"),
                  .depth_bytes = reply.at("depth_bytes"),
                  .items = reply.at("items"),
                  .input_hash = reply.at("input_hash"),
                  .answer_hash = reply.at("answer_hash")};
  // Later calls were cheaper on the second input too. That is fair only if they were right.
  if (reply.contains("unseen") && !problem.judged && !c.input) {
    Case second = c;
    second.seed ^= Mix(1);  // Its first input is the second of the same seed.
    second.checks_repeats = false;
    const WorkCount fresh = CountWork(second, limit, launch, deadline).value();
    const std::vector<std::string> unseen = reply["unseen"];
    if (fresh.input_hash == unseen.at(0) && fresh.answer_hash != unseen.at(1))
      throw CaseStopped(StopReason::kWrong, kTimedAnswersDiffer);
  }
  if (reply.contains("steady_work")) count.steady_work = reply["steady_work"];
  if (reply.contains("build_work")) count.phases.Add(Metric::kBuildWork, reply["build_work"]);
  if (reply.contains("query_work")) count.phases.Add(Metric::kQueryWork, reply["query_work"]);
  return count;
}

std::unique_ptr<Suite::Worker> Suite::TakeWorker(const LaunchOptions& options) {
  const auto alike = std::ranges::find(idle_, options, &Worker::options);
  if (alike == idle_.end()) return std::make_unique<Worker>(executable_, options, vector_target_);
  std::unique_ptr<Worker> worker = std::move(*alike);
  idle_.erase(alike);
  return worker;
}

std::unique_ptr<TextSession> Suite::OpenText(const LaunchOptions& options) {
  return std::make_unique<WorkerTextSession>(TakeWorker(options), idle_);
}

std::unique_ptr<Session> Suite::Launch(const LaunchOptions& options) {
  return std::make_unique<WorkerSession>(*this, options);
}

}  // namespace ladder::bench
