#include "bench/report/page.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/analyze/series.h"
#include "bench/report/html.h"
#include "bench/report/overview.h"
#include "bench/report/race_section.h"
#include "bench/report/scaling.h"
#include "bench/report/summary.h"
#include "bench/report/templates.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

std::string CachesPhrase(const std::vector<Cache>& caches) {
  return absl::StrJoin(caches, ", ", [](std::string* out, const Cache& cache) {
    absl::StrAppend(out, "L", cache.level, " ", cache.type, " ", FormatBytes(cache.size));
  });
}

// A number that is not known is stored as 0.
std::string IfKnown(int number, const std::string& unit) {
  return number > 0 ? FormatCount(number) + unit : "";
}

Html ContextList(const Context& context) {
  const Platform& platform = context.platform;
  const std::vector<std::pair<std::string, std::string>> facts = {
      {"Date", context.date},
      {"CPU", platform.cpu},
      {"Logical CPUs", IfKnown(platform.num_cpus, "")},
      {"Clock", IfKnown(platform.mhz_per_cpu, " MHz")},
      {"Caches", CachesPhrase(platform.caches)},
      {"Vector target", platform.vector_target},
      {"Compiler", platform.compiler},
      {"Flags", platform.flags},
      {"Commit", platform.commit},
      {"Load average", absl::StrJoin(context.load_avg, ", ",
                                     [](std::string* out, double load) {
                                       absl::StrAppendFormat(out, "%.2f", load);
                                     })},
      {"Pinned to CPU", context.pinned_cpu ? absl::StrCat(*context.pinned_cpu) : ""},
      {"Seed", absl::StrCat(context.seed)},
      {"Run", context.run_id}};
  Html list;
  for (const auto& [name, value] : facts) {
    if (!value.empty()) list += Html::Element("dt", {}, name) + Html::Element("dd", {}, value);
  }
  return list;
}

Html Warnings(const Results& results) {
  const std::string warning =
      results.measurements.empty() ? "Nothing was measured." : NoiseWarning(results);
  return warning.empty() ? Html() : Html::Element("p", {{"class", "warning"}}, warning);
}

Html SectionWithChart(const Race& race, const std::string& id, const std::vector<Chart>& charts,
                      const std::map<std::string, std::string>& svg_by_stem) {
  const auto chart = std::ranges::find_if(charts, [&](const Chart& candidate) {
    return candidate.problem == race.problem->name && candidate.shape == race.shape;
  });
  const auto svg = chart == charts.end() ? svg_by_stem.end() : svg_by_stem.find(chart->file_stem);
  if (svg == svg_by_stem.end()) return RaceSection(race, id, nullptr, nullptr);
  return RaceSection(race, id, &*chart, &svg->second);
}

}  // namespace

std::string RenderPage(const Results& results, const std::vector<Chart>& charts,
                       const std::map<std::string, std::string>& svg_by_stem) {
  const std::vector<Race> races = RacesOf(results);
  Html overview;
  Html problems;
  Html sections;  // Of the problem in progress.
  for (std::size_t i = 0; i < races.size(); ++i) {
    const std::string id = absl::StrCat("race-", i + 1);
    const ProblemInfo& problem = *races[i].problem;
    overview += OverviewCard(races[i], id);
    sections += SectionWithChart(races[i], id, charts, svg_by_stem);
    if (i + 1 < races.size() && races[i + 1].problem == &problem) continue;
    problems += Html::FromTemplate(kProblemTemplate, {{"name", problem.name},
                                                      {"summary", problem.summary},
                                                      {"races", std::exchange(sections, {})}});
  }
  return Html::FromTemplate(kPageTemplate,
                            {{"style", Html::FromTemplate(kPageStyle)},
                             {"cases", Counted(std::ssize(results.measurements), "case")},
                             {"platform", PlatformPhrase(results.context.platform)},
                             {"warnings", Warnings(results)},
                             {"overview", overview},
                             {"problems", problems},
                             {"key", std::string(kSummaryKey)},
                             {"scaling_key", std::string(kScalingKey)},
                             {"context", ContextList(results.context)}})
      .markup();
}

}  // namespace ladder::bench
