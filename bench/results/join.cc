#include "bench/results/join.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

template <class Info>
void AddMissing(std::vector<Info>& list, const std::vector<Info>& more) {
  for (const Info& info : more) {
    if (!FindNamed(list, info.name)) list.push_back(info);
  }
}

void JoinCatalogues(Catalogue& catalogue, const Catalogue& more) {
  for (ProblemInfo& problem : catalogue) {
    if (const ProblemInfo* twin = FindNamed(more, problem.name)) {
      AddMissing(problem.shapes, twin->shapes);
      AddMissing(problem.approaches, twin->approaches);
    }
  }
  AddMissing(catalogue, more);
}

}  // namespace

void JoinResults(Results& results, const Results& more, const std::string& source) {
  const auto refuse = [&](const std::string& why) {
    throw UsageError(absl::StrCat(source, " cannot be joined with the files before it: ", why,
                                  ". Report on each by itself"));
  };
  const auto must_match = [&](const char* what, const std::string& ours,
                              const std::string& theirs) {
    if (ours != theirs)
      refuse(absl::StrCat("its ", what, " is \"", theirs, "\", not \"", ours, "\""));
  };
  const Platform& ours = results.context.platform;
  const Platform& theirs = more.context.platform;
  must_match("CPU", ours.cpu, theirs.cpu);
  must_match("compiler", ours.compiler + " " + ours.flags, theirs.compiler + " " + theirs.flags);
  must_match("commit", ours.commit, theirs.commit);
  must_match("seed", absl::StrCat(results.context.seed), absl::StrCat(more.context.seed));

  std::set<CaseId> measured;
  for (const Measurement& measurement : results.measurements) measured.insert(measurement.id);
  for (const Measurement& measurement : more.measurements) {
    if (!measured.insert(measurement.id).second) refuse("both measure " + measurement.id.Name());
  }

  JoinCatalogues(results.catalogue, more.catalogue);
  results.measurements.insert(results.measurements.end(), more.measurements.begin(),
                              more.measurements.end());
  results.stops.insert(results.stops.end(), more.stops.begin(), more.stops.end());
  // One run may have got past the case at which the other stopped.
  std::erase_if(results.stops, [&](const Stop& stop) { return !measured.insert(stop.id).second; });
}

}  // namespace ladder::bench
