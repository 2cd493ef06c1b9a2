#include "bench/report/text/brief.h"

#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/analyze/race/race.h"
#include "bench/report/text/grid.h"
#include "bench/report/text/summary.h"

namespace ladder::bench {

std::string RenderBrief(const Results& results) {
  std::string text;
  std::string faults;
  for (const Race& race : RacesOf(results)) {
    if (!race.leads) continue;
    const Summary summary = Summarize(race);
    text += Paragraph("", absl::StrCat(race.problem->name, " / ", race.shape));
    text += Paragraph("  > ", summary.advice.empty() ? "Too little was measured to pick one"
                                                     : summary.advice.front());
    for (const std::string& fault : summary.faults)
      faults += Paragraph("!! ", race.problem->name + ": " + fault);
  }
  const std::string noise = NoiseWarning(results);
  return absl::StrCat(text, "\n", noise.empty() ? "" : Paragraph("", noise),
                      "For the tables, add --details or name a problem.\n", faults);
}

}  // namespace ladder::bench
