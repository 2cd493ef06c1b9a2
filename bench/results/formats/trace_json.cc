#include "bench/results/formats/trace_json.h"

namespace ladder::bench {

Json ToJson(const Trace& trace) {
  Json json = {{"answer", trace.answer},       {"calls", trace.calls},
               {"states", trace.states},       {"cache_hits", trace.cache_hits},
               {"max_depth", trace.max_depth}, {"max_alive", trace.max_alive},
               {"trimmed", trace.IsTrimmed()}, {"legend", trace.legend},
               {"tree", Json::array()},        {"table", Json::array()}};
  for (const TracedCall& call : trace.tree) {
    json["tree"].push_back({{"state", call.state},
                            {"value", call.value},
                            {"depth", call.depth},
                            {"hit", call.hit},
                            {"repeats", call.repeats},
                            {"hidden", call.hidden}});
  }
  for (const TracedCell& cell : trace.table) {
    json["table"].push_back({{"state", cell.state},
                             {"place", cell.place},
                             {"value", cell.value},
                             {"reads", cell.reads},
                             {"gone_at", cell.gone_at ? Json(*cell.gone_at) : Json()}});
  }
  return json;
}

Trace TraceFromJson(const Json& json) {
  Trace trace{.problem = "",
              .approach = "",
              .answer = json.at("answer"),
              .legend = json.at("legend"),
              .calls = json.at("calls"),
              .states = json.at("states"),
              .cache_hits = json.at("cache_hits"),
              .max_depth = json.at("max_depth"),
              .max_alive = json.at("max_alive")};
  for (const Json& call : json.at("tree")) {
    trace.tree.push_back({call.at("state"), call.at("value"), call.at("depth"), call.at("hit"),
                          call.at("repeats"), call.at("hidden")});
  }
  for (const Json& cell : json.at("table")) {
    trace.table.push_back({cell.at("state"), cell.at("place"), cell.at("value"), cell.at("reads")});
    if (!cell.at("gone_at").is_null()) trace.table.back().gone_at = cell["gone_at"].get<int>();
  }
  return trace;
}

}  // namespace ladder::bench
