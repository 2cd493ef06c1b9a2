#include "bench/report/history/history_json.h"

#include <string>
#include <vector>

#include "bench/report/history/history_words.h"
#include "bench/results/formats/change_json.h"
#include "bench/results/formats/json.h"

namespace ladder::bench {
namespace {

// A drift has no `commit`, so that none is blamed for it.
Json StepsToJson(const std::vector<Step>& steps, bool drifts, const History& history) {
  Json rows = Json::array();
  for (const Step& step : steps) {
    if (step.is_drift != drifts) continue;
    const HistoryCommit& last = history.commits[step.span.last];
    Json where = {{"range", history.commits[step.span.first].id + ".." + last.id},
                  {"commits", step.span.Length()}};
    if (!drifts) where.update({{"commit", last.id}, {"subject", last.subject}});
    for (const Change& change : step.changes) {
      rows.push_back(ToJson(change));
      rows.back().update(where);
    }
  }
  return rows;
}

}  // namespace

std::string RenderHistoryJson(const History& history) {
  Json commits = Json::array();
  for (const auto& [id, subject, built, failure] : history.commits)
    commits.push_back({{"id", id},
                       {"subject", subject},
                       {"built", built ? Json(*built) : Json()},
                       {"failure", failure.empty() ? Json() : Json(failure)}});

  Json series = Json::array();
  for (const HistorySeries& each : history.series) {
    std::vector<Json> values(history.commits.size());
    for (const auto& [commit, ratio] : each.ratios) values[commit] = ratio;
    series.push_back({{"name", each.name},
                      {"metric", NameOf(each.metric)},
                      {"base", history.commits[each.base].id},
                      {"values", values}});
  }

  Json unmeasured = Json::array();
  for (const Span& span : history.unmeasured)
    unmeasured.push_back(history.commits[span.first].id + ".." + history.commits[span.last].id);

  return Dump({{"range", history.range},
               {"threshold", history.threshold},
               {"conditions", history.conditions},
               {"notes", NotesOn(history)},
               {"steps", StepsToJson(history.steps, /*drifts=*/false, history)},
               {"drifts", StepsToJson(history.steps, /*drifts=*/true, history)},
               {"breaks", StepsToJson(history.breaks, /*drifts=*/false, history)},
               {"unsure", StepsToJson(history.unsure, /*drifts=*/false, history)},
               {"unmeasured", unmeasured},
               {"commits", commits},
               {"series", series}},
              2) +
         '\n';
}

}  // namespace ladder::bench
