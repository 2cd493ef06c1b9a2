#ifndef BENCH_HARNESS_SUITE_WORKER_LOAN_H_
#define BENCH_HARNESS_SUITE_WORKER_LOAN_H_

#include <memory>
#include <string>

#include "bench/harness/suite/suite.h"
#include "bench/harness/suite/worker_link.h"
#include "bench/results/formats/json.h"

namespace ladder::bench {

struct IdleWorker {
  IdleWorker(const std::filesystem::path& executable, const LaunchOptions& launch,
             const std::string& vector_target)
      : options(launch), link(executable, launch, vector_target) {}

  LaunchOptions options;
  WorkerLink link;
  int launches = 0;
  bool in_fork = false;
};

// A worker in which no approach has run. Afterwards it goes back to its suite, to be forked again.
class WorkerLoan {
 public:
  WorkerLoan(Suite& suite, const LaunchOptions& options);
  WorkerLoan(const WorkerLoan&) = delete;
  WorkerLoan& operator=(const WorkerLoan&) = delete;
  ~WorkerLoan();

  WorkerLink* operator->() const { return &worker_->link; }

 private:
  Suite& suite_;
  std::unique_ptr<IdleWorker> worker_;
};

// For a launch whose layout does not matter.
LaunchOptions Forked(LaunchOptions options);

Json RequestFor(const char* op, const Case& c);

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_SUITE_WORKER_LOAN_H_
