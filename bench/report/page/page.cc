#include "bench/report/page/page.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/race/race.h"
#include "bench/report/frame.h"
#include "bench/report/markup.h"
#include "bench/report/page/approach_card.h"
#include "bench/report/page/overview.h"
#include "bench/report/page/page_data.h"
#include "bench/report/page/race_section.h"
#include "bench/report/printable.h"
#include "bench/report/templates.h"
#include "bench/report/text/key.h"
#include "bench/report/text/scaling.h"
#include "bench/report/text/summary.h"
#include "bench/results/catalogue.h"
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

Markup ContextList(const Context& context) {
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
      {"Seed", context.run_id.empty() ? "" : absl::StrCat(context.seed)},
      {"Google Benchmark", platform.library},
      {"Run", context.run_id}};
  Markup list;
  for (const auto& [name, value] : facts) {
    if (!value.empty()) list += Markup::Element("dt", {}, name) + Markup::Element("dd", {}, value);
  }
  if (!platform.runs.empty()) list += Markup::Element("dt", {}, "Overlaid runs");
  for (const std::string& run : platform.runs) list += Markup::Element("dd", {}, run);
  return list;
}

Markup Warnings(const Results& results) {
  const std::string warning =
      results.CountPoints() == 0 ? "Nothing was measured." : NoiseWarning(results);
  return warning.empty() ? Markup() : Markup::Element("p", {{"class", "warning"}}, warning);
}

Markup Paragraphs(const std::vector<std::string>& texts, const std::string& style) {
  Markup all;
  for (const std::string& text : texts) all += Markup::Element("p", {{"class", style}}, text);
  return all;
}

Markup Origins(const Results& results) {
  Markup all;
  for (const Origin& origin : results.origins)
    all += Paragraphs({absl::StrJoin(SentencesOn(origin), " ")}, "muted");
  return all;
}

std::string TitleOfPage(const Results& results) {
  if (results.origins.empty()) return "Time and memory by approach";
  const std::string file = std::filesystem::path(results.origins[0].file).filename();
  return results.origins.size() > 1 || file.empty() ? "Timings by size"
                                                    : "Timings in " + Printable(file);
}

// An id is the start of a link to a view, "problem=a&shape=b", so that it also works with no
// script. A name that is taken gets a number.
std::string IdFor(const std::string& start, const std::string& name, std::set<std::string>& taken) {
  const std::string id = start + InAddress(name);
  std::string unique = id;
  for (int copy = 2; !taken.insert(unique).second; ++copy) unique = absl::StrCat(id, "-", copy);
  return unique;
}

// Of the approaches that were tried on some shape.
Markup ApproachCards(std::span<const Race> races) {
  std::set<const ApproachInfo*> tried;
  for (const Race& race : races) {
    for (const Entrant& series : race.entrants) tried.insert(series.approach);
  }
  Markup cards;
  for (const ApproachInfo* approach : tried) cards += ApproachCard(*races[0].problem, *approach);
  return cards;
}

}  // namespace

std::string RenderPage(const Results& results) {
  const std::vector<Race> races = RacesOf(results);
  Markup overview;
  Markup index;
  Markup problems;
  int problem_count = 0;
  std::set<std::string> ids;
  for (auto first = races.begin(); first != races.end();) {
    const ProblemInfo& problem = *first->problem;
    const auto end = std::find_if(first, races.end(),
                                  [&](const Race& race) { return race.problem != &problem; });
    const std::span<const Race> own(std::exchange(first, end), end);
    ++problem_count;
    const std::string id = IdFor("problem=", problem.name, ids);
    std::vector<std::string> race_ids;
    Markup sections;
    for (const Race& race : own) {
      race_ids.push_back(IdFor(id + "&shape=", race.Label(), ids));
      sections += RaceSection(race, results.context, race_ids.back());
    }
    overview += OverviewCard(own, race_ids.front());
    index += Markup::Element("a", {{"href", "#" + race_ids.front()}}, problem.name) + " ";
    problems +=
        Markup::FromTemplate(kProblemTemplate, {{"id", id},
                                                {"name", problem.name},
                                                {"kind", problem.is_inferred ? "inferred" : "ours"},
                                                {"summary", problem.summary},
                                                {"races", sections},
                                                {"approaches", ApproachCards(own)},
                                                {"data", Markup::JsonScript(ProblemData(own))}});
  }
  const Markup body = Markup::FromTemplate(
      kPageTemplate,
      {{"explorer", Markup::FromTemplate(kExplorerTemplate)},

       {"script", Markup::FromTemplate(kExplorerScript)},
       {"cases", results.origins.empty()
                     ? Counted(results.CountPoints(), "case") + " measured by ladder."
                     : Counted(problem_count, "chart") + " drawn by ladder."},
       {"platform", PlatformPhrase(results.context.platform)},
       {"warnings", Warnings(results)},
       {"title", TitleOfPage(results)},
       {"index", problem_count > 2 ? index : Markup()},
       {"overview", overview},
       {"problems", problems},
       {"key", Paragraphs(KeyTo(races), "")},
       {"origins", Origins(results)},
       {"kind", results.origins.empty() ? "ours" : "inferred"},
       {"context", ContextList(results.context)}});
  return FramedPage{TitleOfPage(results), "@media screen {\n" + std::string(kExplorerStyle) + "}",
                    body, /*runs_script=*/true}
      .Html();
}

}  // namespace ladder::bench
