// The results as one web page, which needs no network and no other file. Its script lets a reader
// explore the charts; without it, and in print, the page shows the usual ones.

#ifndef BENCH_REPORT_PAGE_PAGE_H_
#define BENCH_REPORT_PAGE_PAGE_H_

#include <string>

#include "bench/results/results.h"

namespace ladder::bench {

std::string RenderPage(const Results& results);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_PAGE_PAGE_H_
