#ifndef BENCH_PROCESS_SIDES_SUITE_SIDE_H_
#define BENCH_PROCESS_SIDES_SUITE_SIDE_H_

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/sides/side.h"
#include "bench/process/subject.h"
#include "bench/process/suite.h"
#include "bench/results/catalogue.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct SuiteSettings {
  std::uint64_t seed = 1;
  bool timed = true;  // If not, a trial counts the work alone.
  std::string vector_target{};
};

// A suite's cases, each sampled many times in one worker.
class SuiteSide final : public Side {
 public:
  SuiteSide(const std::filesystem::path& executable, const SuiteSettings& settings)
      : executable_(executable), settings_(settings), suite_(executable) {
    suite_.UseVectorTarget(settings.vector_target);
  }

  const Catalogue* catalogue() override { return &suite_.Describe().catalogue; }

  Subject* suite() override { return &suite_; }
  std::filesystem::path executable() const override { return executable_; }
  std::unique_ptr<Side> Relinked(const std::filesystem::path& executable) const override {
    return std::make_unique<SuiteSide>(executable, settings_);
  }
  std::vector<std::string> Names() override { return {}; }
  Platform platform() override { return suite_.Describe().platform; }
  bool Agree(const std::string& name, const std::string& one, const std::string& other) override {
    return suite_.OpenText({})->Agree(CaseNamed(name), one, other);
  }
  std::optional<TrialRun> TryOnce(const std::string& name, const Deadline& deadline) override;
  CountedCases Count(const CountPlan& plan, const Deadline& deadline) const override;
  std::optional<Reading> Recount(const std::string& name, std::uint64_t heap_offset,
                                 const Deadline& deadline) override;
  std::unique_ptr<Sampler> Start(const std::string& name, const SamplingPlan& plan,
                                 const Deadline& deadline) override;

 private:
  Case CaseNamed(const std::string& name) const {
    return {.id = CaseId::FromName(name).value(), .seed = settings_.seed};
  }

  void TryTiming(const Case& c, TrialRun& trial, const Deadline& deadline);

  std::filesystem::path executable_;
  SuiteSettings settings_;
  Suite suite_;
};

// Found by reading the file, since another program might take any flag as a cue to run for an hour.
bool IsSuite(const std::filesystem::path& executable);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SIDES_SUITE_SIDE_H_
