#include "bench/results/formats/migrate.h"

#include <set>
#include <stdexcept>
#include <string>

#include <absl/strings/str_cat.h>

namespace ladder::bench {
namespace {

// Format 1 gave an outside program the claims of the lowest rung, and zeros for what was not
// measured of it.
void ForgetWhatProgramsBorrowed(Json& json) {
  std::set<std::string> programs;
  for (Json& problem : json.at("problems")) {
    for (Json& approach : problem.at("approaches")) {
      if (!approach.contains("startup_ns")) continue;
      approach.update({{"time", nullptr}, {"heap", nullptr}, {"stack", nullptr}});
      programs.insert(absl::StrCat(problem.value("name", ""), "/", approach.value("name", "")));
    }
  }
  for (Json& row : json.at("benchmarks")) {
    const std::string name = row.value("name", "");
    if (!programs.contains(name.substr(0, name.find('/', name.find('/') + 1)))) continue;
    row.update({{"resident_bytes", row.at("heap_bytes")},
                {"stack_bytes", nullptr},
                {"allocations", nullptr},
                {"data_bytes", nullptr}});
  }
}

// Format 1 told the end of the run from a limit of time only by these words.
void NameTheCausesOfStops(Json& json) {
  for (Json& stop : json.at("stopped")) {
    const std::string detail = stop.value("detail", "");
    if (detail == "the budget ran out") stop["cause"] = "budget";
    if (detail == "the run was interrupted") stop["cause"] = "interrupt";
  }
}

}  // namespace

void MigrateResults(Json& json) {
  if (!json.contains("context") || !json["context"].contains("ladder_format")) {
    throw std::invalid_argument(
        "these are not results of ladder: \"context\" has no \"ladder_format\"");
  }
  const Json format = json["context"]["ladder_format"];
  if (format == 1) {
    ForgetWhatProgramsBorrowed(json);
    NameTheCausesOfStops(json);
  } else if (format != kResultsFormat) {
    throw std::invalid_argument(absl::StrCat(
        "it has format ", format.is_primitive() ? Dump(format) : "?",
        ", and this ladder reads formats up to ", kResultsFormat, "; a later release may read it"));
  }
}

}  // namespace ladder::bench
