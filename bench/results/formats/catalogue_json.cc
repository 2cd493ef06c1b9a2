#include "bench/results/formats/catalogue_json.h"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "bench/results/metric.h"
#include "ladder/claim.h"
#include "ladder/formula.h"
#include "ladder/rung.h"

namespace ladder::bench {
namespace {

Json ToJson(const Claims& claims) {
  Json json;
  for (const Metric metric : kClaimedMetrics) json[NameOf(metric)] = nullptr;
  for (const auto& [metric, claim] : claims) json[NameOf(metric)] = ToString(claim);
  return json;
}

Claims ClaimsFromJson(const Json& json, const std::vector<std::string>& parameters) {
  Claims claims;
  const auto read = [&](Metric metric, const Json& claim) {
    if (!claim.is_null()) claims[metric] = ParseFormula(claim.get<std::string>(), parameters);
  };
  for (const Metric metric : kClaimedMetrics) read(metric, json.at(NameOf(metric)));
  for (const Metric metric : kStructureMetrics) read(metric, json.value(NameOf(metric), Json()));
  return claims;
}

std::optional<Rung> RungFromJson(const Json& json) {
  if (json.is_null()) return std::nullopt;
  const std::string name = json;
  if (!RungNamed(name)) throw std::invalid_argument("\"" + name + "\" is not a rung");
  return RungNamed(name);
}

Json ToJson(const ApproachInfo& approach, bool with_source) {
  Json json = {{"name", approach.name},
               {"rung", approach.rung ? Json(RungName(*approach.rung)) : Json()}};
  json.update(ToJson(approach.claims));
  json["by_shape"] = Json::object();
  for (const auto& [shape, claims] : approach.by_shape) json["by_shape"][shape] = ToJson(claims);
  json["prebuilt"] = approach.prebuilt;
  if (approach.startup_ns) json["startup_ns"] = *approach.startup_ns;
  if (approach.is_structure) json["structure"] = true;
  if (!approach.counter_example.empty()) json["counter_example"] = approach.counter_example;
  if (approach.recovers) json["solution"] = true;
  if (!approach.build.empty()) json["compiler"] = approach.build;
  json["source_name"] = approach.source_name;
  if (with_source) json["source"] = approach.source;
  return json;
}

ApproachInfo ApproachFromJson(const Json& json, const ProblemInfo& problem) {
  ApproachInfo approach{.name = json.at("name"),
                        .rung = RungFromJson(json.at("rung")),
                        .claims = ClaimsFromJson(json, problem.ParameterNames()),
                        .prebuilt = json.value("prebuilt", false),
                        .source_name = json.value("source_name", ""),
                        .source = json.value("source", ""),
                        .is_structure = json.value("structure", false),
                        .counter_example = json.value("counter_example", ""),
                        .build = json.value("compiler", ""),
                        .recovers = json.value("solution", false)};
  if (json.contains("startup_ns")) approach.startup_ns = json["startup_ns"].get<double>();
  for (const auto& [shape, claims] : json.at("by_shape").items()) {
    std::vector<std::string> names = problem.ParameterNames();
    names.resize(problem.ParametersOn(shape));
    approach.by_shape[shape] = ClaimsFromJson(claims, names);
  }
  return approach;
}

Json ToJson(const std::vector<ParameterInfo>& parameters) {
  Json list = Json::array();
  for (const auto& [name, means, usual, max, at_most, least] : parameters) {
    list.push_back({{"name", name}, {"means", means}, {"usual", usual}, {"max", max}});
    if (at_most) list.back()["at_most"] = parameters[*at_most].name;
  }
  return list;
}

// Format 1 has only the first, under the keys of the problem itself.
std::vector<ParameterInfo> ParametersFromJson(const Json& problem) {
  std::vector<ParameterInfo> parameters;
  for (const Json& json : problem.value("parameters", Json::array())) {
    ParameterInfo parameter{json.at("name"), json.at("means"), WholeAt(json, "usual"),
                            WholeAt(json, "max")};
    const auto bound =
        std::ranges::find(parameters, json.value("at_most", ""), &ParameterInfo::name);
    if (bound != parameters.end()) parameter.at_most = bound - parameters.begin();
    parameters.push_back(std::move(parameter));
  }
  if (parameters.empty()) parameters.emplace_back();
  parameters[0].means = problem.at("size_means");
  parameters[0].usual = WholeAt(problem, "usual_limit");
  parameters[0].max = WholeAt(problem, "max_size");
  for (const ParameterInfo& parameter : parameters) {
    if (parameter.usual < 1 || parameter.max < 1)
      throw std::invalid_argument("a problem's sizes start at 1");
  }
  return parameters;
}

ProblemInfo ProblemFromJson(const Json& json) {
  ProblemInfo problem{.name = json.at("name"),
                      .summary = json.at("summary"),
                      .example = json.at("example"),
                      .parameters = ParametersFromJson(json),
                      .judged = json.value("judged", false),
                      .guesses_size = json.value("guesses_size", false)};
  const Json sized = json.value("shape_parameters", Json::object());
  for (const Json& shape : json.at("shapes")) {
    const std::string name = shape;
    problem.shapes.push_back(
        {.name = name,
         .summary = json.at("shape_summaries").value(name, ""),
         .parameters = WholeAt(sized, name.c_str(), 1) > 1 ? problem.parameters.size() : 1});
  }
  for (const Json& approach : json.at("approaches"))
    problem.approaches.push_back(ApproachFromJson(approach, problem));
  return problem;
}

}  // namespace

Json ToJson(const Catalogue& catalogue, bool with_sources) {
  Json problems = Json::array();
  for (const ProblemInfo& problem : catalogue) {
    Json json = {{"name", problem.name},
                 {"summary", problem.summary},
                 {"size_means", problem.parameters[0].means},
                 {"example", problem.example},
                 {"usual_limit", problem.parameters[0].usual},
                 {"max_size", problem.parameters[0].max},
                 {"judged", problem.judged},
                 {"parameters", ToJson(problem.parameters)},
                 {"shapes", Json::array()},
                 {"shape_summaries", Json::object()},
                 {"shape_parameters", Json::object()},
                 {"approaches", Json::array()}};
    if (problem.guesses_size) json["guesses_size"] = true;
    for (const ShapeInfo& shape : problem.shapes) {
      json["shapes"].push_back(shape.name);
      json["shape_summaries"][shape.name] = shape.summary;
      json["shape_parameters"][shape.name] = shape.parameters;
    }
    for (const ApproachInfo& approach : problem.approaches)
      json["approaches"].push_back(ToJson(approach, with_sources));
    problems.push_back(std::move(json));
  }
  return problems;
}

Catalogue CatalogueFromJson(const Json& json) {
  Catalogue catalogue;
  for (const Json& problem : json) catalogue.push_back(ProblemFromJson(problem));
  return catalogue;
}

}  // namespace ladder::bench
