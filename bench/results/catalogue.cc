#include "bench/results/catalogue.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/support/units.h"

namespace ladder::bench {

std::optional<Formula> ApproachInfo::ClaimOn(const std::string& shape, Metric metric) const {
  const Claims& own = ClaimsOn(shape);
  return own.contains(metric) ? std::optional(own.at(metric)) : std::nullopt;
}

std::optional<Claim> ApproachInfo::ClaimAlong(const std::string& shape, Metric metric,
                                              const Line& line) const {
  const std::optional<Formula> claim = ClaimOn(shape, metric);
  return claim ? claim->Along(line.Paces()) : std::nullopt;
}

std::optional<double> ApproachInfo::StepsOn(const std::string& shape, const Arguments& size) const {
  const Claims& own = ClaimsOn(shape);
  if (!own.contains(Metric::kTime)) return std::nullopt;
  return std::exp(own.at(Metric::kTime).LogAt(size));
}

std::optional<double> ApproachInfo::WorstSteps(const Arguments& size) const {
  std::optional<double> steps = StepsOn("", size);
  for (const auto& [shape, unused] : by_shape) steps = std::max(steps, StepsOn(shape, size));
  return steps;
}

std::vector<std::string> ProblemInfo::ParameterNames() const {
  std::vector<std::string> names;
  names.reserve(parameters.size());
  for (const ParameterInfo& parameter : parameters) names.push_back(parameter.name);
  return names;
}

std::size_t ProblemInfo::ParametersOn(const std::string& shape) const {
  if (const ShapeInfo* const own = FindNamed(shapes, shape)) return own->parameters;
  return shapes.empty() ? 1 : shapes.front().parameters;
}

Arguments ProblemInfo::UsualSize(const std::string& shape) const {
  Arguments size(ParametersOn(shape));
  for (std::size_t i = 0; i < size.size(); ++i) size[i] = parameters[i].usual;
  return size;
}

Arguments ProblemInfo::AllNear(std::int64_t size, std::size_t count) const {
  Arguments at(count, size);
  for (std::size_t i = 1; i < count; ++i)
    at[i] = std::min(at[parameters[i].at_most.value_or(0)], parameters[i].max);
  return at;
}

std::string ProblemInfo::WhyNot(const std::string& shape, const Arguments& size) const {
  if (size.size() != ParametersOn(shape)) {
    std::vector<std::string> names = ParameterNames();
    names.resize(ParametersOn(shape));
    return absl::StrCat("on ", shape, ", a size of ", name, " is ", absl::StrJoin(names, " x "),
                        ", not ", SizeName(size));
  }
  for (std::size_t i = 0; i < size.size(); ++i) {
    const ParameterInfo& parameter = parameters[i];
    const std::string takes =
        absl::StrCat(name, " takes ", size.size() == 1 ? "sizes" : parameter.name, " up to ");
    if (size[i] > parameter.max)
      return absl::StrCat(takes, FormatCount(parameter.max), ", not ", FormatCount(size[i]));
    if (size[i] < parameter.least && parameter.least > 1)
      return absl::StrCat("the generator makes sizes from ", parameter.least, ", not ", size[i]);
    if (parameter.at_most && size[i] > size[*parameter.at_most])
      return absl::StrCat(takes, parameters[*parameter.at_most].name, ", not ", Phrase(size));
  }
  return "";
}

std::string ProblemInfo::Phrase(const Arguments& size) const {
  std::string phrase;
  for (std::size_t i = 0; i < size.size(); ++i)
    absl::StrAppend(&phrase, i > 0 ? ", " : "", parameters[i].name, " = ", FormatCount(size[i]));
  return phrase;
}

std::string ProblemInfo::Phrase(const Line& line) const {
  if (line.through.size() == 1) return "";
  if (!line.alone) return "as " + absl::StrJoin(ParameterNames(), " and ") + " grow together";
  std::string held;
  for (std::size_t i = 0; i < line.through.size(); ++i) {
    if (!line.Moves(i))
      absl::StrAppend(&held, held.empty() ? "" : ", ", parameters[i].name, " = ",
                      FormatCount(line.through[i]));
  }
  return absl::StrCat("as ", parameters[line.lead()].name, " grows, at ", held);
}

std::vector<const ApproachInfo*> CheapestFirst(const ProblemInfo& problem, const std::string& shape,
                                               const Arguments& size, double max_steps) {
  std::vector<const ApproachInfo*> cheap;
  for (const ApproachInfo& approach : problem.approaches) {
    if (!approach.startup_ns && approach.StepsOn(shape, size).value_or(0) <= max_steps)
      cheap.insert(cheap.begin(), &approach);
  }
  std::ranges::stable_sort(cheap, {}, [&](const ApproachInfo* approach) {
    return approach->StepsOn(shape, size).value_or(HUGE_VAL);
  });
  return cheap;
}

}  // namespace ladder::bench
