#include "bench/report/text/key.h"

#include <algorithm>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/text/scaling.h"
#include "bench/results/metric.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

constexpr const char* kSummaryKey =
    "Time is the median for one call at that size; spread is the interquartile range, as a share "
    "of it.";
constexpr const char* kQuietKey =
    "Time is for one call at that size, when the machine is quiet; spread is the width of the "
    "interval in which another run should find it, as a share of it.";
constexpr const char* kMemoryKey = " Heap and stack are peaks, without the input and the answer.";
constexpr const char* kScalingKey =
    "Beside each claim is the growth seen, for time in counted work: \"?\" where the run cannot "
    "tell, and \"!\" where it is at odds with the claim. `verify` looks more closely. Then come "
    "the largest size in a second and in 256 MiB; \"~\" marks an extrapolation, and \"+\" says "
    "at least that.";
constexpr const char* kFitsKey =
    "A class is the growth that fits best; \"also\" has those that the data cannot rule out. Where "
    "none is "
    "named, a slope on the log-log chart is only a hint: 1 for n, 2 for n^2.";

std::string ListOrNone(const std::vector<std::string>& names) {
  return names.empty() ? "none" : OneLine(absl::StrJoin(names, ", "), 300);
}

}  // namespace

std::vector<std::string> KeyTo(const std::vector<Race>& races) {
  const auto has_fits = [](const Race& race) {
    return race.Sizes().size() > 1 && IsJudgedByTime(race);
  };
  const bool is_ours =
      std::ranges::any_of(races, [](const Race& race) { return race.Has(Metric::kData); });
  const bool has_intervals = std::ranges::any_of(races, &Race::HasIntervals);
  std::vector<std::string> key = {
      absl::StrCat(has_intervals ? kQuietKey : kSummaryKey, is_ours ? kMemoryKey : "")};
  if (!std::ranges::all_of(races, IsJudgedByTime)) key.emplace_back(kScalingKey);
  if (std::ranges::any_of(races, has_fits)) key.emplace_back(kFitsKey);
  const auto lacks_unit = [](const Race& race) { return !race.entrants[0].without_unit.empty(); };
  if (std::ranges::any_of(races, lacks_unit))
    key.emplace_back(
        "Figures with no unit are as the file has them. A heading such as \"time (ms)\" would give "
        "one.");
  return key;
}

std::vector<std::string> SentencesOn(const Origin& origin) {
  std::vector<std::string> sentences = {
      absl::StrCat(WithoutFolders(origin.file), " is ", origin.format,
                   ". Size: ", ListOrNone(origin.sizes), ". Values: ", ListOrNone(origin.values),
                   origin.labels.empty() ? "" : ". Labels: " + ListOrNone(origin.labels), ".")};
  for (const std::string& note : origin.notes) sentences.push_back(note + ".");
  return sentences;
}

}  // namespace ladder::bench
