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

std::string TraceSource::Statement(int last) const {
  if (last < 0) return "";
  int first = last;
  while (first > 0 && !EndsStatement(source_.code[first - 1])) --first;
  return absl::StrCat(first, " ", last);
}

std::string TraceSource::StatementBefore(int hook) const { return Statement(LineAfter(hook) - 1); }

// A hook after a block speaks of the statement that follows it.
std::string TraceSource::MarkOf(const TracedCell& cell) const {
  const int after = LineAfter(cell.line);
  return Statement(after > 0 && !absl::StrContains(source_.code[after - 1], ';') ? after
                                                                                 : after - 1);
}

// No hook sees an ordinary return. It is marked if the function has only one that no hook
// announces, and else the function's head is.
std::string TraceSource::MarkOfReturn(const TracedCall& call) const {
  if (call.return_line > 0) return Statement(LineAfter(call.return_line));
  const int first = LineAfter(call.line);
  if (first < 0) return "";
  const std::size_t indent = source_.code[first].find_first_not_of(' ');
  std::vector<int> returns;
  for (int i = first;
       i < std::ssize(source_.code) && source_.code[i].find_first_not_of(' ') >= indent; ++i) {
    const bool is_announced = source_.numbers[i] > source_.numbers[i - 1] + 1 &&
                              absl::StrContains(source_.code[i], ") return");
    if (!is_announced && absl::StrContains(source_.code[i], "return ")) returns.push_back(i);
  }
  return returns.size() == 1 && !call.base ? Statement(returns[0]) : MarkOfEntry(call);
}

}  // namespace ladder::bench
