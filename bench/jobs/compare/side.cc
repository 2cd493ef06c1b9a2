#include "bench/jobs/compare/side.h"

#include <utility>

namespace ladder::bench {

ComparedSide ComparedSide::Saved(std::string label, Results results) {
  ComparedSide side = {.label = std::move(label)};
  for (const Reading& reading : ReadingsOf(results)) side.readings[reading.name] = reading;
  side.saved = std::move(results);
  return side;
}

const Catalogue& ComparedSide::catalogue() const {
  return saved ? saved->catalogue : harness->Describe().catalogue;
}

const Platform& ComparedSide::platform() const {
  return saved ? saved->context.platform : harness->Describe().platform;
}

std::vector<std::string> ComparedSide::Names() const {
  if (!saved) return harness->Describe().names;
  std::vector<std::string> names;
  for (Reading& reading : ReadingsOf(*saved)) names.push_back(std::move(reading.name));
  return names;
}

Case ComparedSide::CaseNamed(const std::string& name, std::uint64_t seed) const {
  if (catalogue().empty()) return {.id = {"", name, ""}};
  return {.id = CaseId::FromName(name).value(), .seed = seed};
}

}  // namespace ladder::bench
