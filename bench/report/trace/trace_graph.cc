#include "bench/report/trace/trace_graph.h"

#include <cstddef>
#include <iterator>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "bench/report/printable.h"
#include "bench/report/templates.h"
#include "bench/report/trace/trace_words.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// Graphviz expands both backslash escapes and character references in a label.
std::string DotLabel(const std::vector<std::string>& lines) {
  std::vector<std::string> escaped;
  for (const std::string& line : lines) {
    if (!line.empty())
      escaped.push_back(
          absl::StrReplaceAll(Printable(line), {{"\\", "\\\\"}, {"\"", "\\\""}, {"&", "&amp;"}}));
  }
  return '"' + absl::StrJoin(escaped, "\\n") + '"';
}

std::string CallNodes(const Trace& trace, const StateColors& colors) {
  std::string dot;
  std::vector<std::size_t> path;
  for (std::size_t i = 0; i < trace.tree.size(); ++i) {
    const TracedCall& call = trace.tree[i];
    const std::string label =
        DotLabel({call.label, call.value.empty() ? "" : "= " + call.value, KindOf(call),
                  call.hidden > 0 ? "+ " + Counted(call.hidden, "call") : ""});
    absl::StrAppendFormat(&dot, "n%d [label=%s fillcolor=\"#%06x\"%s]\n", i, label,
                          ColorOfCall(call, colors),
                          call.hit ? " style=\"filled,rounded,dashed\" penwidth=2" : "");
    path.resize(call.depth - 1);
    if (!path.empty()) absl::StrAppendFormat(&dot, "n%d -> n%d\n", path.back(), i);
    path.push_back(i);
  }
  return dot + "ordering=out\n";
}

}  // namespace

std::string RenderTraceGraph(const Trace& trace, const StateColors& colors) {
  const std::string title = DotLabel(
      {absl::StrCat(trace.problem, " / ", trace.approach, " on ", OneLine(trace.input, 60)),
       CountsOf(trace), absl::StrJoin(trace.savings, " "), TrimNote(trace)});
  return FillTemplate(kTraceGraphTemplate, {{"title", title}, {"nodes", CallNodes(trace, colors)}});
}

}  // namespace ladder::bench
