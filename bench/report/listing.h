#ifndef BENCH_REPORT_LISTING_H_
#define BENCH_REPORT_LISTING_H_

#include <string>

#include "bench/results/catalogue.h"

namespace ladder::bench {

std::string RenderListing(const Catalogue& catalogue);
std::string RenderListingJson(const Catalogue& catalogue);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_LISTING_H_
