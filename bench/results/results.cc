#include "bench/results/results.h"

#include <array>
#include <cstddef>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

constexpr std::array<std::string_view, 6> kReasonNames = {"time",     "memory", "stack",
                                                          "declined", "crash",  "wrong"};

}  // namespace

std::string CaseId::Name() const { return absl::StrCat(SeriesName(), "/", size); }

std::string CaseId::SeriesName() const { return absl::StrCat(problem, "/", approach, "/", shape); }

std::optional<CaseId> CaseId::FromName(const std::string& name) {
  const std::vector<std::string> parts = absl::StrSplit(name, '/');
  std::int64_t size = 0;
  if (parts.size() != 4 || !absl::SimpleAtoi(parts[3], &size) || size < 0) return std::nullopt;
  return CaseId{.problem = parts[0], .approach = parts[1], .shape = parts[2], .size = size};
}

std::string_view ReasonName(StopReason reason) {
  return kReasonNames[static_cast<std::size_t>(reason)];
}

std::optional<StopReason> ReasonNamed(std::string_view name) {
  for (std::size_t i = 0; i < kReasonNames.size(); ++i) {
    if (kReasonNames[i] == name) return static_cast<StopReason>(i);
  }
  return std::nullopt;
}

}  // namespace ladder::bench
