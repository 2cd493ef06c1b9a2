// A document as part of a page.

#ifndef BENCH_REPORT_DOCUMENT_HTML_H_
#define BENCH_REPORT_DOCUMENT_HTML_H_

#include <cstddef>
#include <functional>
#include <string>

#include "bench/report/document/document.h"
#include "bench/report/markup.h"

namespace ladder::bench {

struct TableLook {
  std::string style{};  // The class of each table.
  // The first cell of a row, if it is to be more than its text.
  std::function<Markup(std::size_t row, const std::string& text)> first_cell{};
};

Markup AsHtml(const Document& document, const TableLook& look = {});

}  // namespace ladder::bench

#endif  // BENCH_REPORT_DOCUMENT_HTML_H_
