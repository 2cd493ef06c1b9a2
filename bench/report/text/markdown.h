// Tables as GitHub's Markdown.

#ifndef BENCH_REPORT_TEXT_MARKDOWN_H_
#define BENCH_REPORT_TEXT_MARKDOWN_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

// Any bytes, as text that Markdown and GitHub will not act on.
std::string MarkdownText(const std::string& text);

// What the terminal's table says, under a heading for each problem and shape.
std::string RenderMarkdown(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_MARKDOWN_H_
