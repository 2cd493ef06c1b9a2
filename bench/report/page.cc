#include "bench/report/page.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/series.h"
#include "bench/report/approach_card.h"
#include "bench/report/html.h"
#include "bench/report/overview.h"
#include "bench/report/page_data.h"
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
  if (!platform.runs.empty()) list += Html::Element("dt", {}, "Overlaid runs");
  for (const std::string& run : platform.runs) list += Html::Element("dd", {}, run);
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

// Of the approaches that were tried on some shape.
Html ApproachCards(std::span<const Race> races) {
  std::set<const ApproachInfo*> tried;
  for (const Race& race : races) {
    for (const Series& series : race.series) tried.insert(series.approach);
  }
  Html cards;
  for (const ApproachInfo* approach : tried) cards += ApproachCard(*races[0].problem, *approach);
  return cards;
}

}  // namespace

std::string RenderPage(const Results& results, const std::vector<Chart>& charts,
                       const std::map<std::string, std::string>& svg_by_stem) {
  const std::vector<Race> races = RacesOf(results);
  Html overview;
  Html problems;
  int problem_count = 0;
  for (auto first = races.begin(); first != races.end();) {
    const ProblemInfo& problem = *first->problem;
    const auto end = std::find_if(first, races.end(),
                                  [&](const Race& race) { return race.problem != &problem; });
    const std::span<const Race> own(std::exchange(first, end), end);
    const std::string id = absl::StrCat("problem-", ++problem_count);
    std::vector<std::string> race_ids;
    Html sections;
    for (const Race& race : own) {
      race_ids.push_back(absl::StrCat(id, "-shape-", race_ids.size() + 1));
      sections += SectionWithChart(race, race_ids.back(), charts, svg_by_stem);
    }
    overview += OverviewCard(own, id, race_ids);
    problems +=
        Html::FromTemplate(kProblemTemplate, {{"id", id},
                                              {"name", problem.name},
                                              {"summary", problem.summary},
                                              {"races", sections},
                                              {"approaches", ApproachCards(own)},
                                              {"data", Html::JsonScript(ProblemData(own))}});
  }
  return Html::FromTemplate(kPageTemplate,
                            {{"style", Html::FromTemplate(kPageStyle)},
                             {"dark_style", Html::FromTemplate(kPageDarkStyle)},
                             {"explorer", Html::FromTemplate(kExplorerTemplate)},
                             {"explorer_style", Html::FromTemplate(kExplorerStyle)},
                             {"script", Html::FromTemplate(kExplorerScript)},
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
