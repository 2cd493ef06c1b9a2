#include "bench/report/trace/trace_source.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

namespace ladder::bench {
namespace {

bool EndsStatement(const std::string& line) {
  const std::string code(absl::StripAsciiWhitespace(line.substr(0, line.find("//"))));
  return code.empty() || code.ends_with(';') || code.ends_with('{') || code.ends_with('}') ||
         code.ends_with(':');
}

}  // namespace

TraceSource::TraceSource(const Trace& trace, const ApproachInfo& approach)
    : source_(SplitSource(approach.source)),
      has_its_hooks_(std::filesystem::path(approach.source_name).filename() == trace.file) {}

Markup TraceSource::Lines() const {
  Markup lines;
  for (const std::string& line : source_.code) lines += Markup::Element("span", {}, line);
  return lines;
}

// -1 if there is none.
int TraceSource::LineAfter(int hook) const {
  const auto next = std::ranges::upper_bound(source_.numbers, hook);
  return hook > 0 && has_its_hooks_ && next != source_.numbers.end()
             ? next - source_.numbers.begin()
             : -1;
}

int TraceSource::StartOfStatement(int line) const {
  while (line > 0 && !EndsStatement(source_.code[line - 1])) --line;
  return line;
}

std::string TraceSource::Statement(int line) const {
  if (line < 0) return "";
  int last = line;
  while (last + 1 < std::ssize(source_.code) && !EndsStatement(source_.code[last])) ++last;
  return absl::StrCat(StartOfStatement(line), " ", last);
}

std::string TraceSource::StatementBefore(int hook) const { return Statement(LineAfter(hook) - 1); }

// A hook after a block speaks of the statement that follows it, or if none does, of the block's
// last assignment.
std::string TraceSource::MarkOf(const TracedCell& cell) const {
  int line = LineAfter(cell.line);
  if (line <= 0 || absl::StrContains(source_.code[line - 1], ';')) return Statement(line - 1);
  if (absl::StripAsciiWhitespace(source_.code[line]) != "}") return Statement(line);
  while (line > 0 && !absl::StrContains(source_.code[line], "= ")) --line;
  return Statement(line);
}

std::string TraceSource::MarkOfAnswer(const TracedCell& last) const {
  for (int i = LineAfter(last.line); i >= 0 && i < std::ssize(source_.code); ++i) {
    if (absl::StrContains(source_.code[i], "return ")) return Statement(i);
  }
  return MarkOf(last);
}

// A call that met no hook has left by the one return that follows none, or else at the end. Where
// there are several such, which it took is unknown, and the function's head is marked.
std::string TraceSource::MarkOfReturn(const TracedCall& call) const {
  if (call.return_line > 0) return Statement(LineAfter(call.return_line));
  const int first = LineAfter(call.line);
  if (first < 0) return "";
  const std::size_t indent = source_.code[first].find_first_not_of(' ');
  std::vector<int> returns;
  int end = first;
  for (; end < std::ssize(source_.code) && source_.code[end].find_first_not_of(' ') >= indent;
       ++end) {
    const int start = StartOfStatement(end);
    const bool follows_hook = start > 0 && source_.numbers[start] > source_.numbers[start - 1] + 1;
    if (!follows_hook && absl::StrContains(source_.code[end], "return ")) returns.push_back(end);
  }
  if (returns.size() > 1) return MarkOfEntry(call);
  return Statement(returns.empty() ? end - 1 : returns[0]);
}

}  // namespace ladder::bench
