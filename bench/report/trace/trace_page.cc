#include "bench/report/trace/trace_page.h"

#include <cstddef>
#include <string>
#include <vector>

#include <absl/strings/str_join.h>

#include "bench/report/markup.h"
#include "bench/report/templates.h"
#include "bench/report/trace/trace_picture.h"
#include "bench/report/trace/trace_source.h"
#include "bench/report/trace/trace_words.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

Markup InputPicture(const Trace& trace) {
  constexpr std::size_t kMostInputBytes = 600;
  if (trace.drawing.empty())
    return Markup::Element(
        "pre", {},
        trace.input.size() > kMostInputBytes ? OneLine(trace.input, kMostInputBytes) : trace.input);
  Markup rows;
  for (const DrawnRow& row : trace.drawing) {
    Markup boxes = Markup::Element("th", {}, row.label);
    for (const std::string& box : row.boxes) boxes += Markup::Element("td", {}, box);
    rows += Markup::Element("tr", {{"class", row.is_ruler ? "ruler" : ""}}, boxes);
  }
  return Markup::Element("table", {}, rows);
}

}  // namespace

std::string RenderTracePage(const ProblemInfo& problem, const std::vector<Trace>& traces,
                            const StateColors& colors) {
  const Trace& first = traces.front();
  Markup sections;
  for (const Trace& trace : traces) {
    const TraceSource source(trace, *FindNamed(problem.approaches, trace.approach));
    sections +=
        Markup::FromTemplate(kTraceSectionTemplate, {{"approach", trace.approach},
                                                     {"savings", absl::StrJoin(trace.savings, " ")},
                                                     {"counts", CountsOf(trace)},
                                                     {"trimmed", TrimNote(trace)},
                                                     {"key", KeyToPicture(trace)},
                                                     {"picture", PictureOf(trace, source, colors)},
                                                     {"input", InputPicture(first)},
                                                     {"source", source.Lines()}});
  }
  return Markup::FromTemplate(kTracePageTemplate, {{"problem", problem.name},
                                                   {"rules", problem.summary},
                                                   {"input", InputPicture(first)},
                                                   {"answer", OneLine(first.answer, 200)},
                                                   {"legend", first.legend},
                                                   {"sections", sections},
                                                   {"style", Markup::FromTemplate(kTraceStyle)},
                                                   {"script", Markup::FromTemplate(kTraceScript)}})
      .markup();
}

}  // namespace ladder::bench
