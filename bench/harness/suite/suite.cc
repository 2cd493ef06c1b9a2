#include "bench/harness/suite/suite.h"

#include <algorithm>
#include <string>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/harness/code/elf_file.h"
#include "bench/harness/suite/worker_link.h"
#include "bench/harness/suite/worker_loan.h"
#include "bench/results/catalogue.h"
#include "bench/results/formats/catalogue_json.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/trace_json.h"
#include "bench/results/protocol.h"
#include "bench/support/errors.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "ladder/random.h"

namespace ladder::bench {

Suite::Suite(std::filesystem::path executable) : executable_(std::move(executable)) {}

Suite::~Suite() = default;

std::unique_ptr<Harness> Suite::Twin(const std::filesystem::path& executable) const {
  auto twin = std::make_unique<Suite>(executable);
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
    if (!c.is_timed) return std::nullopt;
    const WorkerLoan worker(*this, Forked(launch));
    if (worker->checks_calls()) worker->Ask(RequestFor("repeats", c), deadline);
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
    second.is_timed = false;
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

bool IsSuite(const std::filesystem::path& executable) {
  const std::optional<ElfFile> file = ElfFile::Read(executable);
  return file && file->HoldsText(kWorkerNotice);
}

}  // namespace ladder::bench
