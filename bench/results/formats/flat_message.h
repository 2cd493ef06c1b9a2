// Flat values in the messages to and from a probe. As JSON arrays they would take longer to send
// than to solve.

#ifndef BENCH_RESULTS_FORMATS_FLAT_MESSAGE_H_
#define BENCH_RESULTS_FORMATS_FLAT_MESSAGE_H_

#include <string>
#include <string_view>
#include <vector>

#include <absl/strings/escaping.h>

#include "bench/results/formats/json.h"
#include "ladder/flat.h"

namespace ladder::bench {

// Base64 of each part's count and values, in the machine's own byte order.
std::string PackFlat(const FlatValue& flat);
// Throws std::invalid_argument.
FlatValue UnpackFlat(std::string_view packed);

Json ToJson(const std::vector<FlatPart>& parts);
std::vector<FlatPart> FlatPartsFromJson(const Json& json);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_FLAT_MESSAGE_H_
