#ifndef BENCH_PROCESS_SIDES_SAVED_SIDE_H_
#define BENCH_PROCESS_SIDES_SAVED_SIDE_H_

#include <map>

#include "bench/process/sides/side.h"

namespace ladder::bench {

class SavedSide final : public Side {
 public:
  explicit SavedSide(Results results);

  const Catalogue* catalogue() override {
    return results_.catalogue.empty() ? nullptr : &results_.catalogue;
  }
  const Results* saved() const override { return &results_; }
  std::vector<std::string> Names() override;
  Platform platform() override { return results_.context.platform; }
  std::optional<TrialRun> TryOnce(const std::string& name, const Deadline& deadline) override;
  std::unique_ptr<Sampler> Start(const std::string& name, const SamplingPlan& plan,
                                 const Deadline& deadline) override;

 private:
  Results results_;
  std::vector<Reading> readings_;
  std::map<std::string, std::size_t> index_;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SIDES_SAVED_SIDE_H_
