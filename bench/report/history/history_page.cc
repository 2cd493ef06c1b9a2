#include "bench/report/history/history_page.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/chart/ratio_axis.h"
#include "bench/report/document/html.h"
#include "bench/report/frame.h"
#include "bench/report/history/history_chart.h"
#include "bench/report/history/history_text.h"
#include "bench/report/history/history_words.h"
#include "bench/report/markup.h"
#include "bench/report/printable.h"
#include "bench/report/templates.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostRowsOfCard = 40;
constexpr std::size_t kMostHistoryCharts = 200;
constexpr std::size_t kMostCommitsOfCard = 30;

Markup CommitLine(const HistoryCommit& commit, const History& history) {
  Markup id = Markup::Element("code", {}, ShortId(commit));
  if (!history.commit_url.empty())
    id = Markup::Element("a", {{"href", history.commit_url + commit.id}}, id);
  return id + " " + Printable(commit.subject);
}

Markup CommitsOfCard(const Step& step, const History& history) {
  if (step.span.Length() == 1 || step.span.Length() > kMostCommitsOfCard) return {};
  Markup items;
  for (const HistoryCommit& commit :
       std::span(history.commits).subspan(step.span.first + 1, step.span.Length()))
    items += Markup::Element("li", {}, CommitLine(commit, history));
  return Markup::Element(
      "details", {{"open", step.is_drift ? "" : "open"}},
      Markup::Element("summary", {}, "The commits") + Markup::Element("ul", {}, items));
}

Markup StepCard(const Step& step, const History& history) {
  // A verdict has the colour of its mark on the charts.
  const auto with_pen = [&](std::size_t row, const std::string& text) {
    if (row >= step.changes.size() || text != NameOf(step.changes[row].verdict))
      return Markup(text);
    return Markup::Element("b", {{"class", "approach " + PenOf(step.changes[row].verdict).Class()}},
                           text);
  };
  const Markup card = AsHtml(StepDocument(step, history, kMostRowsOfCard), {"changes", with_pen});
  Markup anchors;
  for (std::set<std::string> cases; const Change& change : step.changes) {
    if (cases.insert(change.name).second)
      anchors += Markup::Element("span", {{"id", AnchorOf(step, change, history)}});
  }
  const Markup link = Markup::Element(
      "a", {{"class", "own"}, {"href", "#" + AnchorOf(step, step.changes[0], history)}}, "link");
  return Markup::Element("article", {}, anchors + link + card + CommitsOfCard(step, history));
}

Markup PartSection(const HistoryPart& part, const History& history) {
  Markup section = Markup::Element("h2", {}, part.title);
  for (const Step& step : part.steps) section += StepCard(step, history);
  return Markup::Element("section", {}, section);
}

Markup ChartsSection(const History& history) {
  std::vector<std::string> names;  // The worst first.
  std::map<std::string, std::set<Metric>> moved;
  for (const Step& step : StepsToDraw(history)) {
    for (const Change& change : step.changes) {
      if (!moved.contains(change.name)) names.push_back(change.name);
      moved[change.name].insert(change.metric);
    }
  }
  if (names.empty()) return {};
  Markup figures;
  for (const std::string& name :
       std::span(names).first(std::min(names.size(), kMostHistoryCharts))) {
    for (const Metric metric : moved[name]) {
      figures += Markup::Element(
          "figure", {},
          Markup::Element("figcaption", {}, Printable(name) + ": " + NameOf(metric)) +
              DrawHistoryChart(history, name, metric));
    }
  }
  const std::string rest = names.size() > kMostHistoryCharts
                               ? absl::StrCat(names.size() - kMostHistoryCharts,
                                              " more cases have moved, and are not drawn.")
                               : "";
  return Markup::FromTemplate(kHistoryChartsTemplate, {{"figures", figures}, {"rest", rest}});
}

std::pair<std::string, std::string> StateOf(std::size_t commit, const History& history) {
  if (history.commits[commit].built == false) return {"broken", "does not build"};
  const auto lacks = [&](const Span& span) { return span.first < commit && commit <= span.last; };
  if (std::ranges::any_of(history.unmeasured, lacks) || (commit == 0 && !history.commits[0].built))
    return {"unknown", "not measured"};
  if (history.commits[commit].built) return {"built", "built"};
  return {"passed", "passed over"};
}

std::map<std::string, Markup> CommitsParts(const History& history) {
  Markup strip;
  Markup items;
  for (std::size_t i = 0; i < history.commits.size(); ++i) {
    const auto [state, words] = StateOf(i, history);
    strip += Markup::Element("i", {{"class", state}});
    items += Markup::Element(
        "li", {},
        CommitLine(history.commits[i], history) + " " + Markup::Element("small", {}, words));
  }
  return {{"strip", strip}, {"commits", items}};
}

}  // namespace

std::string RenderHistoryPage(const History& history) {
  std::map<std::string, Markup> parts = CommitsParts(history);
  parts.insert({{"range", Printable(history.range)},
                {"outcome", OutcomeOf(history)},
                {"charts", ChartsSection(history)},
                {"steps", {}},
                {"others", {}},
                {"notes", {}},
                {"conditions", {}}});
  for (const HistoryPart& part : PartsOf(history))
    parts[part.steps.front().changes.front().HasMoved() ? "steps" : "others"] +=
        PartSection(part, history);
  for (const std::string& note : NotesOn(history))
    parts["notes"] += Markup::Element("p", {{"class", "warning"}}, Printable(note));
  for (const auto& [what, value] : history.conditions) {
    if (!value.empty())
      parts["conditions"] +=
          Markup::Element("dt", {}, what) + Markup::Element("dd", {}, Printable(value));
  }
  return FramedPage{"ladder: history of " + Printable(history.range), kHistoryStyle,
                    Markup::FromTemplate(kHistoryTemplate, parts)}
      .Html();
}

}  // namespace ladder::bench
