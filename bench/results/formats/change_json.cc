#include "bench/results/formats/change_json.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace ladder::bench {
namespace {

Json NumberOrNull(const std::optional<double>& value) { return value ? Json(*value) : Json(); }

std::optional<double> AmountAt(const Json& json, const char* key) {
  if (json.at(key).is_null()) return std::nullopt;
  if (json[key].get<double>() < 0) throw std::invalid_argument(std::string(key) + " is negative");
  return json[key].get<double>();
}

Json FunctionToJson(const FunctionChange& function) {
  Json json = {{"name", function.name}, {"old", function.old_count}, {"new", function.new_count}};
  if (function.line > 0) json.update({{"file", function.file}, {"line", function.line}});
  return json;
}

FunctionChange FunctionFromJson(const Json& json) {
  return {json.at("name"), json.at("old"), json.at("new"), json.value("file", ""),
          SmallWholeAt(json, "line", 0)};
}

template <class Enum>
Enum EnumNamed(const std::string& name, Enum last) {
  for (int i = 0; i <= static_cast<int>(last); ++i) {
    if (NameOf(static_cast<Enum>(i)) == name) return static_cast<Enum>(i);
  }
  throw std::invalid_argument(name + " is unknown");
}

}  // namespace

Json ToJson(const Change& change) {
  const std::optional<Interval>& interval = change.interval;
  Json functions = Json::array();
  for (const FunctionChange& function : change.functions)
    functions.push_back(FunctionToJson(function));
  return {{"name", change.name},
          {"metric", NameOf(change.metric)},
          {"old", NumberOrNull(change.old_value)},
          {"new", NumberOrNull(change.new_value)},
          {"ratio", NumberOrNull(change.ratio)},
          {"low", interval ? Json(interval->low) : Json()},
          {"high", interval ? Json(interval->high) : Json()},
          {"verdict", NameOf(change.verdict)},
          {"pairs", change.pairs},
          {"seconds_to_settle", NumberOrNull(change.seconds_to_settle)},
          {"basis", change.basis == Basis::kTime ? "time" : "counts"},
          {"clock", change.clock ? Json(NameOf(*change.clock)) : Json()},
          {"suspect", change.suspect},
          {"output_changed", change.output_changed},
          {"counted", change.functions.empty() ? Json() : Json(NameOf(change.event))},
          {"functions", functions},
          {"detail", change.detail}};
}

Json ToWholeJson(const Change& change) {
  Json json = ToJson(change);
  json.update({{"advisory", change.advisory},
               {"secondary", change.secondary},
               {"lost", change.lost},
               {"side_failed", change.side_failed}});
  for (const double ratio : change.ratios) json["ratios"].push_back(std::round(ratio * 1e9) / 1e9);
  if (!change.functions.empty()) json["all_functions"] = FunctionToJson(change.all_functions);
  return json;
}

Change ChangeFromJson(const Json& json) {
  Change change{.name = json.at("name"),
                .metric = EnumNamed(json.at("metric"), Metric::kCount),
                .verdict = EnumNamed(json.at("verdict"), Verdict::kSame),
                .old_value = AmountAt(json, "old"),
                .new_value = AmountAt(json, "new"),
                .ratio = AmountAt(json, "ratio"),
                .pairs = SmallWholeAt(json, "pairs"),
                .ratios = json.value("ratios", std::vector<double>()),
                .seconds_to_settle = AmountAt(json, "seconds_to_settle"),
                .advisory = json.at("advisory"),
                .secondary = json.at("secondary"),
                .suspect = json.at("suspect"),
                .lost = json.at("lost"),
                .basis = json.at("basis") == "time" ? Basis::kTime : Basis::kCounts,
                .detail = json.at("detail")};
  if (std::ranges::any_of(change.ratios, [](double ratio) { return ratio <= 0; }))
    throw std::invalid_argument("a ratio is not positive");
  change.side_failed = json.value(
      "side_failed", change.detail.starts_with("old: ") || change.detail.starts_with("new: "));
  if (const std::optional<double> low = AmountAt(json, "low"))
    change.interval = {*low, AmountAt(json, "high").value()};
  if (!json.at("clock").is_null()) change.clock = EnumNamed(json["clock"], Clock::kManual);
  if (json.at("functions").empty()) return change;
  change.event = EnumNamed(json.at("counted"), Event::kSystemCalls);
  change.all_functions = FunctionFromJson(json.at("all_functions"));
  for (const Json& function : json["functions"])
    change.functions.push_back(FunctionFromJson(function));
  return change;
}

}  // namespace ladder::bench
