#include "bench/process/sides/saved_side.h"

#include <stdexcept>

namespace ladder::bench {

SavedSide::SavedSide(Results results)
    : results_(std::move(results)), readings_(ReadingsOf(results_)) {
  for (std::size_t i = 0; i < readings_.size(); ++i) index_[readings_[i].name] = i;
}

std::vector<std::string> SavedSide::Names() {
  std::vector<std::string> names;
  names.reserve(readings_.size());
  for (const Reading& reading : readings_) names.push_back(reading.name);
  return names;
}

std::optional<TrialRun> SavedSide::TryOnce(const std::string& name, const Deadline& /*deadline*/) {
  const auto found = index_.find(name);
  if (found == index_.end()) return std::nullopt;
  return TrialRun{.reading = readings_[found->second]};
}

std::unique_ptr<Sampler> SavedSide::Start(const std::string& name, const SamplingPlan& /*plan*/,
                                          const Deadline& /*deadline*/) {
  throw std::logic_error("the saved case " + name + " cannot be launched");
}

}  // namespace ladder::bench
