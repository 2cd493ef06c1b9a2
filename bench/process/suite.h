#ifndef BENCH_PROCESS_SUITE_H_
#define BENCH_PROCESS_SUITE_H_

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "bench/process/subject.h"

namespace ladder::bench {

// A program built by ladder_add_suite, this one or another, driven through its workers.
class Suite final : public Subject {
 public:
  explicit Suite(std::filesystem::path executable);
  ~Suite() override;

  const Description& Describe() override;
  std::unique_ptr<Session> Launch(const LaunchOptions& options) override;

  struct Worker;

 private:
  std::filesystem::path executable_;
  std::optional<Description> description_;
  std::vector<std::unique_ptr<Worker>> idle_;  // Those that may be forked again.
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SUITE_H_
