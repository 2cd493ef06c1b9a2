#include "bench/jobs/run/resume.h"

#include <algorithm>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/support/errors.h"
#include "bench/support/this_build.h"
#include "bench/support/words.h"

namespace ladder::bench {

RunIdentity IdentityOf(const std::vector<SeriesPlan>& plans, const std::string& built) {
  return {.build = absl::StrCat(absl::Hex(HashOfThisBuild()), built),
          .input = plans.front().input ? HashOfWords(plans.front().input->text) : ""};
}

Results CarryOver(const UnfinishedRun& unfinished, const Results& fresh,
                  const RunIdentity& identity, std::vector<SeriesPlan>& plans) {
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
  if (unfinished.identity.build != identity.build)
    throw refuse("was measured before the suite's code or one of its libraries was changed");
  if (unfinished.identity.input != identity.input) throw refuse("was measured on another --input");
  if (earlier.context.seed != fresh.context.seed)
    throw refuse(absl::StrCat("has seed ", earlier.context.seed));

  Results carried{.context = earlier.context, .catalogue = fresh.catalogue};
  for (Series series : earlier.series) {
    const auto plan = std::ranges::find(plans, series.id, &SeriesPlan::id);
    if (plan == plans.end()) {
      if (series.points.empty()) continue;
      throw refuse("has " + series.id.Name() + ", and this one does not");
    }
    // What is started for each call is no part of the build.
    if (plan->approach->startup_ns) series.points.clear();
    plan->measured = series.points;
    std::erase_if(series.stops, [](const Stop& stop) { return !IsFault(stop.reason); });
    carried.series.push_back(std::move(series));
  }
  return carried;
}

void KeepUnmendedFaults(const Results& carried, Results& results) {
  for (const Series& earlier : carried.series) {
    const Stop* const fault = earlier.stop();
    if (!fault) continue;
    Series& series = results.SeriesOf(earlier.id);
    const auto is_past = [&](const auto& each) { return IsWithin(fault->at, each.at); };
    if (std::ranges::any_of(series.points, is_past) ||
        (series.stop() && IsFault(series.stop()->reason)))
      continue;
    std::erase_if(series.stops,
                  [&](const Stop& stop) { return stop.IsCutShort() || is_past(stop); });
    series.stops.push_back(*fault);
  }
}

}  // namespace ladder::bench
