#ifndef BENCH_REPORT_TEXT_LISTING_H_
#define BENCH_REPORT_TEXT_LISTING_H_

#include <string>
#include <vector>

#include "bench/results/catalogue.h"

namespace ladder::bench {

std::string RenderListing(const Catalogue& catalogue,
                          const std::vector<std::string>& vector_targets);
std::string RenderListingJson(const Catalogue& catalogue,
                              const std::vector<std::string>& vector_targets);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_LISTING_H_
