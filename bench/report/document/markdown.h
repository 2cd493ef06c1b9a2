// A document as GitHub's Markdown, in which nothing that a user named can act.

#ifndef BENCH_REPORT_DOCUMENT_MARKDOWN_H_
#define BENCH_REPORT_DOCUMENT_MARKDOWN_H_

#include <string>

#include "bench/report/document/document.h"

namespace ladder::bench {

std::string AsMarkdown(const Document& document);

// For a pull request or the summary of a job. Its titles are smaller, and where its tables would
// not fit in a comment, it says that the rest is in `whole_file`.
std::string AsComment(const Document& document, const std::string& whole_file);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_DOCUMENT_MARKDOWN_H_
