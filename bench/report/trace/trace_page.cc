#include "bench/report/trace/trace_page.h"

#include <cstddef>
#include <string>
#include <vector>

#include <absl/strings/str_join.h>

#include "bench/report/frame.h"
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
    Markup idea;
    for (const std::string& paragraph : source.Idea()) idea += Markup::Element("p", {}, paragraph);
    const std::string ending =
        AnswerSentence(trace) +
        (trace.way_back.empty() ? "" : " The numbered cells are the way back.");
    sections += Markup::FromTemplate(
        kTraceSectionTemplate,
        {{"approach", trace.approach},
         {"savings", absl::StrJoin(trace.savings, " ")},
         {"counts", CountsOf(trace)},
         {"trimmed", TrimNote(trace)},
         {"key", KeyToPicture(trace)},
         {"picture", PictureOf(trace, source, colors)},
         {"legend", trace.legend},
         {"idea", idea},
         {"ending", ending},
         {"ending_lines", trace.table.empty() ? "" : source.MarkOfAnswer(trace.table.back())},
         {"source", source.Lines()}});
  }
  const Markup body =
      Markup::FromTemplate(kTracePageTemplate, {{"problem", problem.name},
                                                {"rules", problem.summary},
                                                {"input", InputPicture(first)},
                                                {"answer", AnswerSentence(first)},
                                                {"sections", sections},
                                                {"script", Markup::FromTemplate(kTraceScript)}});
  return FramedPage{problem.name + ", step by step", kTraceStyle, body, /*runs_script=*/true,
                    /*has_common_style=*/false}
      .Html();
}

}  // namespace ladder::bench
