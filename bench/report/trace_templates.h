// The templates of `explain`, embedded at build time.

#ifndef BENCH_REPORT_TRACE_TEMPLATES_H_
#define BENCH_REPORT_TRACE_TEMPLATES_H_

#include <string_view>

namespace ladder::bench {

extern const std::string_view kTraceGraphTemplate;
extern const std::string_view kTracePageTemplate;
extern const std::string_view kTraceSectionTemplate;
extern const std::string_view kTraceStyle;
extern const std::string_view kTraceScript;

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TRACE_TEMPLATES_H_
