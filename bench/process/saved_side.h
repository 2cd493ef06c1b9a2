#ifndef BENCH_PROCESS_SAVED_SIDE_H_
#define BENCH_PROCESS_SAVED_SIDE_H_

#include <map>
#include <utility>

#include "bench/process/side.h"

namespace ladder::bench {

class SavedSide final : public Side {
 public:
  explicit SavedSide(Readings readings);

  const Catalogue* catalogue() override {
    return readings_.ours ? &readings_.ours->catalogue : nullptr;
  }
  const Readings* saved() const override { return &readings_; }
  std::vector<std::string> Names() override;
  Platform platform() override { return readings_.platform; }
  std::string host() const override { return readings_.host; }
  std::optional<TrialRun> TryOnce(const std::string& name, const Deadline& deadline) override;
  std::unique_ptr<Sampler> Start(const std::string& name, const SamplingPlan& plan,
                                 const Deadline& deadline) override;

 private:
  Readings readings_;
  std::map<std::string, std::size_t> index_;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SAVED_SIDE_H_
