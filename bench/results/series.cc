#include "bench/results/series.h"

#include <algorithm>
#include <array>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

constexpr std::array<std::string_view, 6> kReasonNames = {"time",     "memory", "stack",
                                                          "declined", "crash",  "wrong"};
constexpr std::array<std::string_view, 4> kCauseNames = {"approach", "generator", "budget",
                                                         "interrupt"};

template <class Enum, std::size_t N>
std::optional<Enum> Named(std::string_view name, const std::array<std::string_view, N>& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string SeriesId::Name() const {
  return problem.empty() ? approach : absl::StrCat(problem, "/", approach, "/", shape);
}

std::string CaseId::Name() const { return absl::StrCat(series().Name(), "/", SizeName(size)); }

std::optional<CaseId> CaseId::FromName(const std::string& name) {
  const std::vector<std::string> parts = absl::StrSplit(name, '/');
  const std::optional<Arguments> size = SizeNamed(parts.back());
  if (parts.size() != 4 || parts[0].empty() || !size) return std::nullopt;
  return CaseId{.problem = parts[0], .approach = parts[1], .shape = parts[2], .size = *size};
}

std::string_view ReasonName(StopReason reason) {
  return kReasonNames[static_cast<std::size_t>(reason)];
}

std::optional<StopReason> ReasonNamed(std::string_view name) {
  return Named<StopReason>(name, kReasonNames);
}

std::string_view CauseName(StopCause cause) { return kCauseNames[static_cast<std::size_t>(cause)]; }

std::optional<StopCause> CauseNamed(std::string_view name) {
  return Named<StopCause>(name, kCauseNames);
}

std::string Series::CaseName(const Arguments& at) const {
  if (at.empty() && name_parts.empty()) return id.Name();
  if (name_parts.empty() && !parameters[0].levels.empty())
    return absl::StrCat(id.Name(), "/", parameters[0].ValueOf(at[0]));
  if (name_parts.empty()) return absl::StrCat(id.Name(), "/", SizeName(at));
  std::vector<std::string> parts = name_parts;
  for (std::size_t i = 0; i < at.size(); ++i) absl::StrAppend(&parts[parameters[i].place], at[i]);
  return absl::StrJoin(parts, "/");
}

const Point* Series::At(std::int64_t size) const {
  const auto found = std::ranges::lower_bound(points, size, {}, &Point::size);
  return found != points.end() && found->size() == size ? &*found : nullptr;
}

bool Series::Has(Metric metric) const {
  return std::ranges::any_of(points, [&](const Point& point) { return point.values.Has(metric); });
}

std::set<std::string> Series::CounterNames() const {
  std::set<std::string> names;
  for (const Point& point : points) {
    for (const auto& [name, samples] : point.values.counters()) names.insert(name);
  }
  return names;
}

const Stop* Series::stop() const {
  const auto first = std::ranges::min_element(
      stops, {}, [](const Stop& each) { return std::pair(!IsFault(each.reason), each.at); });
  return first == stops.end() ? nullptr : &*first;
}

bool Series::HasFault() const {
  return stop() && IsFault(stop()->reason) && stop()->cause == StopCause::kApproach;
}

}  // namespace ladder::bench
