// Messages to and from a worker. Each is a line of JSON. A long text goes after that line as it is,
// since escaping and parsing it would take longer than solving it.

#ifndef BENCH_RESULTS_FORMATS_MESSAGE_H_
#define BENCH_RESULTS_FORMATS_MESSAGE_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "bench/results/formats/json.h"

namespace ladder::bench {

// False if the other side is gone.
bool SendMessage(int socket, Json message);
// The same with `text` under `key`, which spares it from being copied.
bool SendMessage(int socket, Json message, const char* key, std::string_view text);

// Takes the first message out of `received`, once all of it is there. What is no JSON object comes
// out as null. `searched` starts at 0, and is kept from one call to the next.
std::optional<Json> TakeMessage(std::string& received, std::size_t& searched);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_MESSAGE_H_
