// An approach's code beside its trace, and the lines that each step marks.

#ifndef BENCH_REPORT_TRACE_TRACE_SOURCE_H_
#define BENCH_REPORT_TRACE_TRACE_SOURCE_H_

#include <string>
#include <vector>

#include "bench/report/markup.h"
#include "bench/report/page/approach_source.h"
#include "bench/results/catalogue.h"
#include "bench/results/trace.h"

namespace ladder::bench {

// Marks are "first last", of the lines as they are shown, from 0; or empty where that is unknown.
class TraceSource {
 public:
  TraceSource(const Trace& trace, const ApproachInfo& approach);

  // Without the hooks. Empty if the suite has no source of it.
  Markup Lines() const;

  const std::vector<std::string>& Idea() const { return source_.idea; }

  std::string MarkOfEntry(const TracedCall& call) const { return StatementBefore(call.line); }
  std::string MarkOfReturn(const TracedCall& call) const;
  std::string MarkOf(const TracedCell& cell) const;
  // The first return after that cell is filled.
  std::string MarkOfAnswer(const TracedCell& last) const;

 private:
  int LineAfter(int hook) const;
  int StartOfStatement(int line) const;
  // The whole statement that this line is a part of.
  std::string Statement(int line) const;
  std::string StatementBefore(int hook) const;

  ApproachSource source_;
  bool has_its_hooks_;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TRACE_SOURCE_H_
