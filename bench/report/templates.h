// Files of markup, style and script, embedded at build time.

#ifndef BENCH_REPORT_TEMPLATES_H_
#define BENCH_REPORT_TEMPLATES_H_

#include <map>
#include <string>
#include <string_view>

namespace ladder::bench {

extern const std::string_view kFrameTemplate;
extern const std::string_view kChartStyle;
extern const std::string_view kPageTemplate;
extern const std::string_view kPageStyle;
extern const std::string_view kPageDarkStyle;
extern const std::string_view kExplorerTemplate;
extern const std::string_view kExplorerStyle;
extern const std::string_view kExplorerScript;
extern const std::string_view kProblemTemplate;
extern const std::string_view kRaceTemplate;
extern const std::string_view kHistoryTemplate;
extern const std::string_view kHistoryChartsTemplate;
extern const std::string_view kHistoryStyle;
extern const std::string_view kProfileTemplate;
extern const std::string_view kProfileStyle;
extern const std::string_view kFeedbackTemplate;
extern const std::string_view kFeedbackStyle;

extern const std::string_view kTraceGraphTemplate;
extern const std::string_view kTracePageTemplate;
extern const std::string_view kTraceSectionTemplate;
extern const std::string_view kTraceStyle;
extern const std::string_view kTraceScript;

// Replaces each {{name}} in `text` by its value, as it is. Values are not searched for names.
std::string FillTemplate(std::string_view text, const std::map<std::string, std::string>& values);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEMPLATES_H_
