// One change of a comparison, as JSON.

#ifndef BENCH_RESULTS_FORMATS_CHANGE_JSON_H_
#define BENCH_RESULTS_FORMATS_CHANGE_JSON_H_

#include <exception>

#include "bench/results/comparison.h"
#include "bench/results/formats/json.h"

namespace ladder::bench {

// The keys that `compare` and `history` both print.
Json ToJson(const Change& change);

// With all else that is needed to read it back.
Json ToWholeJson(const Change& change);

// Throws a std::exception on JSON of another form.
Change ChangeFromJson(const Json& json);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_CHANGE_JSON_H_
