#include "bench/jobs/resume.h"

#include <map>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/jobs/sweep_plan.h"
#include "bench/results/catalogue.h"
#include "bench/results/results.h"
#include "bench/support/errors.h"

namespace ladder::bench {

Results CarryOver(const Results& earlier, const Results& fresh, std::vector<SeriesPlan>& plans) {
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
    const ApproachInfo& approach =
        *FindNamed(FindNamed(earlier.catalogue, id.problem)->approaches, id.approach);
    if (approach.source != plan->second->approach->source)
      throw refuse("measured " + id.approach + " before it was changed");
    plan->second->measured.push_back(carried.measurements.emplace_back(measurement));
  }
  for (const Stop& stop : earlier.stops) {
    const auto plan = by_name.find(stop.id.SeriesName());
    if (plan != by_name.end()) plan->second->stopped = carried.stops.emplace_back(stop);
  }
  return carried;
}

}  // namespace ladder::bench
