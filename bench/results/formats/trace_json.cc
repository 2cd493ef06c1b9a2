#include "bench/results/formats/trace_json.h"

#include <optional>
#include <string>
#include <vector>

namespace ladder::bench {
namespace {

Json CellsToJson(const std::vector<TracedCell>& cells) {
  Json json = Json::array();
  for (const TracedCell& cell : cells) {
    json.push_back({{"state", cell.state},
                    {"place", cell.place},
                    {"value", cell.value},
                    {"reads", cell.reads},
                    {"gone_at", cell.gone_at ? Json(*cell.gone_at) : Json()},
                    {"table", cell.table},
                    {"label", cell.label},
                    {"bases", cell.bases},
                    {"reason", cell.reason},
                    {"line", cell.line}});
  }
  return json;
}

// The worker of an older suite leaves out the keys that have a default here.
std::vector<TracedCell> CellsFromJson(const Json& json) {
  std::vector<TracedCell> cells;
  for (const Json& cell : json) {
    cells.push_back(
        {cell.at("state"), cell.at("place"), cell.at("value"), cell.at("reads"),
         cell.at("gone_at").is_null() ? std::nullopt : std::optional(cell["gone_at"].get<int>()),
         cell.value("table", ""), cell.value("label", cell["state"].get<std::string>()),
         cell.value("bases", std::vector<std::string>()), cell.value("reason", ""),
         cell.value("line", 0)});
  }
  return cells;
}

}  // namespace

Json ToJson(const Trace& trace) {
  Json tree = Json::array();
  for (const TracedCall& call : trace.tree) {
    tree.push_back({{"state", call.state},
                    {"value", call.value},
                    {"depth", call.depth},
                    {"hit", call.hit},
                    {"repeats", call.repeats},
                    {"hidden", call.hidden},
                    {"label", call.label},
                    {"base", call.base},
                    {"again", call.again},
                    {"line", call.line},
                    {"return_line", call.return_line}});
  }
  Json drawing = Json::array();
  for (const DrawnRow& row : trace.drawing)
    drawing.push_back({{"label", row.label}, {"boxes", row.boxes}, {"ruler", row.is_ruler}});
  return {{"answer", trace.answer},
          {"calls", trace.calls},
          {"states", trace.states},
          {"cache_hits", trace.cache_hits},
          {"max_depth", trace.max_depth},
          {"max_alive", trace.max_alive},
          {"room", trace.room},
          {"trimmed", trace.IsTrimmed()},
          {"savings", trace.savings},
          {"legend", trace.legend},
          {"drawing", drawing},
          {"file", trace.file},
          {"function", trace.function},
          {"tree", tree},
          {"table", CellsToJson(trace.table)},
          {"unfilled", CellsToJson(trace.unfilled)},
          {"way_back", trace.way_back}};
}

Trace TraceFromJson(const Json& json) {
  Trace trace{.problem = "",
              .approach = "",
              .answer = json.at("answer"),
              .legend = json.at("legend"),
              .file = json.value("file", ""),
              .function = json.value("function", ""),
              .calls = json.at("calls"),
              .states = json.at("states"),
              .cache_hits = json.at("cache_hits"),
              .max_depth = json.at("max_depth"),
              .max_alive = json.at("max_alive"),
              .room = WholeAt(json, "room", 0),
              .table = CellsFromJson(json.at("table")),
              .unfilled = CellsFromJson(json.value("unfilled", Json::array())),
              .way_back = json.value("way_back", std::vector<std::string>())};
  for (const Json& row : json.value("drawing", Json::array()))
    trace.drawing.push_back({row.at("label"), row.at("boxes"), row.at("ruler")});
  for (const Json& call : json.at("tree")) {
    trace.tree.push_back({call.at("state"), call.at("value"), call.at("depth"), call.at("hit"),
                          call.at("repeats"), call.at("hidden"),
                          call.value("label", call["state"].get<std::string>()),
                          call.value("base", false), call.value("again", false),
                          call.value("line", 0), call.value("return_line", 0)});
  }
  return trace;
}

}  // namespace ladder::bench
