#ifndef BENCH_PROCESS_SUITE_H_
#define BENCH_PROCESS_SUITE_H_

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "bench/process/subject.h"
#include "bench/results/trace.h"
#include "bench/support/clock.h"

namespace ladder::bench {

class WorkerLink;

// A program built by ladder_add_suite, this one or another, driven through its workers.
class Suite final : public Subject {
 public:
  explicit Suite(std::filesystem::path executable);
  ~Suite() override;

  // The same program with workers of its own, for another thread.
  std::unique_ptr<Suite> Twin() const;

  // For all that is launched from now on; an empty name leaves the choice to the suite. Any letter
  // case will do. Throws UsageError.
  void UseVectorTarget(const std::string& name);

  const Description& Describe() override;
  std::unique_ptr<TextSession> OpenText(const LaunchOptions& options) override;
  std::unique_ptr<Session> Launch(const LaunchOptions& options) override;
  std::optional<WorkCount> CountWork(const Case& c, std::int64_t limit, const LaunchOptions& launch,
                                     const Deadline& deadline) override;

  Trace Record(const Case& c, int shown, const LaunchOptions& launch,
               const Deadline& deadline) override;

  // The program that counts work. It may be missing.
  std::filesystem::path Probe() const;
  std::unique_ptr<WorkerLink> LaunchProbe(LaunchOptions options) const;

  struct Worker;
  class WorkerSession;

 private:
  std::unique_ptr<Worker> TakeWorker(const LaunchOptions& options);

  std::filesystem::path executable_;
  std::string vector_target_;
  std::optional<Description> description_;
  std::unique_ptr<WorkerLink> probe_;  // Is forked for each count.
  bool probe_in_fork_ = false;
  LaunchOptions probe_launch_;
  std::vector<std::unique_ptr<Worker>> idle_;  // Those that may be forked again.
  std::set<std::uint64_t> confirmed_;  // Launches that make the same calls need one confirmation.
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SUITE_H_
