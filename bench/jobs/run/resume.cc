#include "bench/jobs/run/resume.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/jobs/sweep_plan.h"
#include "bench/results/catalogue.h"
#include "bench/results/results.h"
#include "bench/support/errors.h"
#include "bench/support/this_build.h"
#include "bench/support/words.h"

namespace ladder::bench {

RunIdentity IdentityOf(const std::vector<SeriesPlan>& plans) {
  return {.build = absl::StrCat(absl::Hex(HashOfThisBuild())),
          .input = plans.front().input ? HashOfWords(plans.front().input->text) : ""};
}

Results CarryOver(const UnfinishedRun& unfinished, const Results& fresh,
                  std::vector<SeriesPlan>& plans) {
  const Results& earlier = unfinished.results;
  const auto refuse = [](const std::string& why) {
    return UsageError("--resume: the unfinished run " + why +
                      ". Choose another --out to keep it, or leave out --resume");
  };
  const Platform& then = earlier.context.platform;
  const Platform& now = fresh.context.platform;
  if (then.cpu != now.cpu) throw refuse("is from another CPU, " + then.cpu);
  if (then.vector_target != now.vector_target)
    throw refuse("has the vector target " + then.vector_target);
  if (then.compiler != now.compiler || then.flags != now.flags)
    throw refuse("is of another build, by " + then.compiler + " " + then.flags);
  const RunIdentity identity = IdentityOf(plans);
  if (unfinished.identity.build != identity.build)
    throw refuse("was measured before the suite's code or one of its libraries was changed");
  if (unfinished.identity.input != identity.input) throw refuse("was measured on another --input");
  if (earlier.context.seed != fresh.context.seed)
    throw refuse(absl::StrCat("has seed ", earlier.context.seed));

  std::map<std::string, SeriesPlan*> by_name;
  for (SeriesPlan& plan : plans)
    by_name[CaseId{plan.problem->name, plan.approach->name, plan.shape}.SeriesName()] = &plan;
  Results carried{.context = earlier.context, .catalogue = fresh.catalogue};
  for (const Measurement& measurement : earlier.measurements) {
    const CaseId& id = measurement.id;
    const auto plan = by_name.find(id.SeriesName());
    if (plan == by_name.end()) throw refuse("has " + id.SeriesName() + ", and this one does not");
    if (plan->second->approach->IsProgram()) continue;
    plan->second->measured.push_back(carried.measurements.emplace_back(measurement));
  }
  for (const Stop& stop : earlier.stops) {
    if (IsFault(stop.reason) && by_name.contains(stop.id.SeriesName()))
      carried.stops.push_back(stop);
  }
  return carried;
}

void KeepUnmendedFaults(const std::vector<Stop>& faults, Results& results) {
  for (const Stop& fault : faults) {
    const std::string series = fault.id.SeriesName();
    const auto passes_it = [&](const Measurement& taken) {
      return taken.id.SeriesName() == series && taken.id.size >= fault.id.size;
    };
    if (std::ranges::any_of(results.measurements, passes_it)) continue;
    std::erase_if(results.stops, [&](const Stop& stop) {
      return stop.id.SeriesName() == series && !IsFault(stop.reason);
    });
    if (std::ranges::none_of(results.stops,
                             [&](const Stop& stop) { return stop.id.SeriesName() == series; }))
      results.stops.push_back(fault);
  }
}

}  // namespace ladder::bench
