// A running worker, and the lines of JSON that pass to and from it.

#ifndef BENCH_HARNESS_SUITE_WORKER_LINK_H_
#define BENCH_HARNESS_SUITE_WORKER_LINK_H_

#include <filesystem>
#include <string>
#include <string_view>

#include "bench/harness/harness.h"
#include "bench/process/child.h"
#include "bench/results/formats/json.h"
#include "bench/support/clock.h"

namespace ladder::bench {

// Replies that report a failure become the exceptions that harness.h describes.
class WorkerLink {
 public:
  WorkerLink(const std::filesystem::path& executable, const LaunchOptions& options,
             const std::string& vector_target, bool fixed_addresses = false);

  Json Ask(Json request, const Deadline& deadline = Deadline());

  // The same with `input` under "input".
  Json AskAbout(std::string_view input, Json request, const Deadline& deadline = Deadline());
  // The next reply to the latest request.
  Json Receive(const Deadline& deadline);

  // Whether the latest request was answered in the ordinary way.
  bool sound() const { return sound_; }
  // False for a suite that was built with a ladder that did not check timed calls.
  bool checks_calls() const { return checks_calls_; }

 private:
  Json NextMessage(const Deadline& deadline, double allowed);
  [[noreturn]] void ThrowCrash();

  std::string name_;
  Collected replies_{std::string::npos, /*two_way=*/true};
  Collected chatter_{16 << 10};
  Child child_;
  bool sound_ = false;
  bool checks_calls_ = false;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_SUITE_WORKER_LINK_H_
