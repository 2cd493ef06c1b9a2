#include "bench/report/trace/trace_words.h"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>

#include "bench/report/printable.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {

std::string CountsOf(const Trace& trace) {
  if (trace.IsOfTables()) {
    return absl::StrCat(Counted(trace.calls, "cell"), " filled, for ",
                        Counted(trace.states, "distinct state"), "; ",
                        Counted(trace.cache_hits, "read"), " of earlier cells; at most ",
                        FormatCount(trace.max_alive), " alive.");
  }
  return absl::StrCat(Counted(trace.calls, "call"), " on ", Counted(trace.states, "distinct state"),
                      "; ", Counted(trace.cache_hits, "cache hit"), "; ",
                      FormatCount(trace.max_depth), " deep.");
}

std::string TrimNote(const Trace& trace) {
  if (trace.calls == 0) return "There is nothing to draw: this input needs no call and no table.";
  if (!trace.IsTrimmed()) return "";
  return absl::StrCat("The picture is trimmed to ",
                      FormatCount(std::ssize(trace.tree) + std::ssize(trace.table)), " of ",
                      Counted(trace.calls, trace.tree.empty() ? "cell" : "call"),
                      ". The counts are of all.");
}

std::string Equation(const std::string& label, const std::string& value) {
  return value.empty() ? label : label + " = " + value;
}

std::string KindOf(const TracedCall& call) {
  if (call.hit) return "cache hit";
  if (call.base) return "base case";
  return call.again ? "repeat" : "";
}

std::string ReadsOf(const Trace& trace, const TracedCell& cell) {
  constexpr std::size_t kMostReads = 6;
  std::vector<std::string> reads;
  for (const int read : cell.reads) {
    const std::string& label = trace.table[read].label;
    if (reads.size() < kMostReads) reads.push_back(label == cell.label ? "its old value" : label);
  }
  if (cell.reads.size() > reads.size())
    reads.push_back(absl::StrCat(cell.reads.size() - reads.size(), " more"));
  if (cell.bases.size() > 2) {
    reads.emplace_back("base cases");
  } else {
    for (const std::string& base : cell.bases) reads.push_back("the base case " + base);
  }
  return reads.empty() ? "" : Listed(reads);
}

std::string CellSentence(const Trace& trace, const TracedCell& cell) {
  const std::string reads = ReadsOf(trace, cell);
  return absl::StrCat(Equation(cell.label, cell.value), reads.empty() ? "" : ", from ", reads,
                      cell.reason.empty() ? "" : ": ", cell.reason);
}

std::string AnswerSentence(const Trace& trace) {
  return "The answer is " + OneLine(trace.answer, 200) + ".";
}

namespace {

std::string CallsAgainst(const Trace& trace, const Trace& lower) {
  const std::string theirs =
      absl::StrCat(lower.approach, ", which makes ", Counted(lower.calls, "call"));
  if (trace.IsOfTables())
    return absl::StrCat("It fills ", Counted(trace.calls, "cell"), " in place of the recursion of ",
                        theirs, ".");
  if (trace.function != lower.function && trace.calls != lower.calls) {
    return absl::StrCat("This is another recursion than that of ", theirs, ": ", trace.function,
                        ", and not ", lower.function, ". So the counts do not compare.");
  }
  if (trace.calls == lower.calls) return "As many calls as " + lower.approach + ".";
  const std::int64_t gap = std::abs(trace.calls - lower.calls);
  return absl::StrCat(Counted(gap, trace.calls < lower.calls ? "fewer call" : "more call"),
                      " than ", lower.approach, ": ", FormatCount(trace.calls), " against ",
                      FormatCount(lower.calls), ".");
}

}  // namespace

std::vector<std::string> SavingsOf(const Trace& trace, const std::vector<Trace>& lower) {
  std::vector<std::string> savings;
  if (trace.IsOfTables() && trace.max_alive < trace.calls)
    savings.push_back(absl::StrCat("It keeps ", FormatCount(trace.max_alive), " of ",
                                   Counted(trace.calls, "cell"), " at a time."));
  std::string room = "Its table has room for " + Counted(trace.room, "cell");
  for (const Trace& other : lower) {
    if (trace.calls > 0 && other.calls > 0 && !other.IsOfTables())
      savings.push_back(CallsAgainst(trace, other));
    if (other.room > 0)
      absl::StrAppend(&room, ", and that of ", other.approach, " for ", FormatCount(other.room));
  }
  if (trace.room > 0) savings.insert(savings.begin(), room + ".");
  return savings;
}

}  // namespace ladder::bench
