#include "bench/harness/suite/worker_loan.h"

#include <algorithm>
#include <utility>

namespace ladder::bench {

WorkerLoan::WorkerLoan(Suite& suite, const LaunchOptions& options) : suite_(suite) {
  const auto alike = std::ranges::find(suite.idle_, options, &IdleWorker::options);
  if (alike == suite.idle_.end()) {
    worker_ = std::make_unique<IdleWorker>(suite.executable_, options, suite.vector_target_);
  } else {
    worker_ = std::move(*alike);
    suite.idle_.erase(alike);
    worker_->link.Ask({{"op", "leave"}});
  }
  // A worker's last launch needs no fork.
  worker_->in_fork = ++worker_->launches < options.launches_per_exec &&
                     worker_->link.Ask({{"op", "fork"}}).at("forked").get<bool>();
}

WorkerLoan::~WorkerLoan() {
  if (worker_->in_fork && worker_->link.sound()) suite_.idle_.push_back(std::move(worker_));
}

LaunchOptions Forked(LaunchOptions options) {
  options.launches_per_exec = kManyLaunches;
  return options;
}

Json RequestFor(const char* op, const Case& c) {
  Json request = {{"op", op},
                  {"problem", c.id.problem},
                  {"approach", c.id.approach},
                  {"heap_offset", c.layout},
                  {"gist", c.wants_printed},
                  {"phases", c.wants_phases},
                  {"one_input", c.one_input},
                  {"repeats", c.is_timed}};
  request.update(c.input ? Json{{"input", c.input->text}}
                         : Json{{"shape", c.id.shape},
                                {"size", c.id.size[0]},
                                {"sizes", c.id.size},
                                {"seed", c.seed}});
  return request;
}

}  // namespace ladder::bench
