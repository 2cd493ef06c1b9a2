// A catalogue as `list --json`, a results file and a worker give it.

#ifndef BENCH_RESULTS_FORMATS_CATALOGUE_JSON_H_
#define BENCH_RESULTS_FORMATS_CATALOGUE_JSON_H_

#include "bench/results/catalogue.h"
#include "bench/results/formats/json.h"

namespace ladder::bench {

Json ToJson(const Catalogue& catalogue, bool with_sources = true);

// Throws a std::exception on JSON of another form.
Catalogue CatalogueFromJson(const Json& json);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_CATALOGUE_JSON_H_
