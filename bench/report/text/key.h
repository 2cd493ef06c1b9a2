// What the table and the page both say of how their figures were come by.

#ifndef BENCH_REPORT_TEXT_KEY_H_
#define BENCH_REPORT_TEXT_KEY_H_

#include <string>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/results/results.h"

namespace ladder::bench {

// Paragraphs on what the columns mean, for those kinds of table that the races have.
std::vector<std::string> KeyTo(const std::vector<Race>& races);

// What a file was read as, and what was left out of it.
std::vector<std::string> SentencesOn(const Origin& origin);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_KEY_H_
