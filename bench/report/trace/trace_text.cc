#include "bench/report/trace/trace_text.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <span>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/document/terminal.h"
#include "bench/report/printable.h"
#include "bench/report/trace/trace_words.h"
#include "bench/results/formats/json.h"
#include "bench/results/formats/trace_json.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostListed = 8;

// Hues a golden angle apart never repeat, and neighbours differ most.
Color Pastel(std::size_t index) {
  Color color = 0;
  for (int channel = 0; channel < 3; ++channel) {
    const double angle = 2.39996 * index + 0.7 - 2.0944 * channel;
    color = color << 8 | static_cast<Color>(212 + 43 * std::cos(angle));
  }
  return color;
}

std::string StatesOf(const Trace& trace, const std::vector<int>& cells) {
  std::vector<std::string> states;
  for (const int cell : cells) {
    if (states.size() < kMostListed) states.push_back(trace.table[cell].label);
  }
  const std::size_t more = cells.size() - states.size();
  return absl::StrJoin(states, "; ") + (more > 0 ? absl::StrCat(" and ", more, " more") : "");
}

bool HasLaterSibling(const std::vector<TracedCall>& tree, std::size_t i) {
  const auto next = std::find_if(tree.begin() + i + 1, tree.end(), [&](const TracedCall& call) {
    return call.depth <= tree[i].depth;
  });
  return next != tree.end() && next->depth == tree[i].depth;
}

std::string TreeLines(const std::vector<TracedCall>& tree, const StateColors* colors) {
  std::string text;
  std::vector<const char*> rails;  // Down the left of the current line, one for each ancestor.
  for (std::size_t i = 0; i < tree.size(); ++i) {
    const TracedCall& call = tree[i];
    const bool more = HasLaterSibling(tree, i);
    rails.resize(call.depth - 1, "");
    absl::StrAppend(&text, "  ", absl::StrJoin(rails, ""),
                    call.depth == 1 ? "" : (more ? "├─ " : "└─ "));
    rails.push_back(call.depth == 1 ? "" : (more ? "│  " : "   "));

    std::string label = Printable(Equation(call.label, call.value));
    if (colors && call.repeats > 1) {
      const Color color = ColorOfCall(call, *colors);
      label = absl::StrFormat("\033[30;48;2;%d;%d;%dm%s\033[m", color >> 16, color >> 8 & 255,
                              color & 255, label);
    }
    absl::StrAppend(&text, label, KindOf(call).empty() ? "" : "  (" + KindOf(call) + ")",
                    call.hidden > 0 ? "  … and " + Counted(call.hidden, "call") + " under it" : "",
                    "\n");
  }
  return text;
}

std::string TableLines(const Trace& trace) {
  static const auto kStepColumns =
      std::to_array<Column>({{"step", true}, {"cell"}, {"value", true}, {"read"}, {"alive"}});
  const bool lists_alive = trace.max_alive < trace.calls && trace.max_alive <= 4;
  std::vector<GridRow> rows;
  std::vector<int> alive;
  for (int step = 0; step < std::ssize(trace.table); ++step) {
    const TracedCell& cell = trace.table[step];
    std::erase_if(alive, [&](int earlier) { return trace.table[earlier].gone_at == step; });
    alive.push_back(step);
    rows.push_back({{absl::StrCat(step + 1), cell.label, cell.value, StatesOf(trace, cell.reads),
                     lists_alive ? StatesOf(trace, alive) : absl::StrCat(alive.size())},
                    cell.reason});
  }
  return Grid(std::span(kStepColumns).first(trace.max_alive < trace.calls ? 5 : 4), rows,
              kWideLineLength);
}

}  // namespace

StateColors ColorRepeats(const std::vector<Trace>& traces) {
  StateColors colors;
  for (const Trace& trace : traces) {
    for (const TracedCall& call : trace.tree) {
      if (call.repeats > 1) colors.try_emplace(call.state, Pastel(colors.size()));
    }
  }
  return colors;
}

Color ColorOfCall(const TracedCall& call, const StateColors& colors) {
  return call.repeats > 1 ? colors.at(call.state) : 0xffffff;
}

std::string RenderTraceText(const Trace& trace, const StateColors* colors) {
  std::string text = Paragraph(
      "", absl::StrCat(trace.problem, " / ", trace.approach, " on ", OneLine(trace.input, 60)));
  if (!trace.legend.empty()) text += Paragraph("", trace.legend);
  text += "\n" + (trace.table.empty() ? TreeLines(trace.tree, colors) : TableLines(trace)) + "\n";
  if (const std::string note = TrimNote(trace); !note.empty()) text += Paragraph("", note);
  text += Paragraph("", CountsOf(trace));
  for (const std::string& saving : trace.savings) text += Paragraph("", saving);
  return text + Paragraph("Answer: ", OneLine(trace.answer, 400));
}

std::string RenderTraceJson(const Trace& trace) { return Dump(ToJson(trace)) + '\n'; }

}  // namespace ladder::bench
