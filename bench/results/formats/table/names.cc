#include "bench/results/formats/table/names.h"

#include <algorithm>
#include <cstddef>
#include <string>

#include <absl/strings/ascii.h>

namespace ladder::bench {
namespace {

// "MS" may be merge sort, and "S" any variable.
bool IsOnlyInitials(const KnownColumn& column) {
  return column.name.size() <= 2 && std::ranges::all_of(column.name, absl::ascii_isupper);
}

bool IsPlainTime(const KnownColumn& column) {
  return column.is_numeric && column.heading.IsMeasure() && column.heading.says_time &&
         !column.IsRate() && column.heading.statistic < Statistic::kExtreme;
}

// As a size, an index or a setting is.
bool LooksChosen(const KnownColumn& column) {
  return column.is_whole &&
         (column.is_round || column.IsCounting() || 2 * column.distinct <= column.levels.size());
}

// `others` are the other columns of numbers, but for the first, which is likely to be the size.
bool DoWordsHold(const KnownColumn& column, const std::vector<const KnownColumn*>& others,
                 bool has_plain_time) {
  const Heading& own = column.heading;
  if (own.role == Role::kName) return false;
  if (own.role == Role::kSize || own.role == Role::kIndex || own.role == Role::kSetting) {
    if (own.is_plain_size || LooksChosen(column)) return true;
    if (!own.name.empty()) return false;
  }
  const bool is_count = UnitOf(own.metric) == Unit::kCount && column.is_whole;
  if (own.name.empty()) {
    // It would be a name like the bare ones beside it, if its numbers were like theirs.
    return has_plain_time || is_count || own.role == Role::kAside ||
           std::ranges::none_of(others, [&](const KnownColumn* other) {
             return !other->heading.name.empty() && !other->heading.says_time &&
                    other->heading.metric == Metric::kTime && other->is_whole == column.is_whole;
           });
  }
  const auto is_twin = [&](const KnownColumn* other) { return other->heading.name == own.name; };
  const auto counts_too = [](const KnownColumn* other) {
    return other->heading.name.empty() || UnitOf(other->heading.metric) == Unit::kCount;
  };
  return has_plain_time || std::ranges::any_of(others, is_twin) ||
         (is_count && std::ranges::all_of(others, counts_too));
}

// Whether `low` is at most `high` in that share of the rows.
bool LiesBelow(const KnownColumn& low, const KnownColumn& high, double share) {
  double rows = 0;
  double below = 0;
  for (std::size_t row = 0; row < low.levels.size(); ++row) {
    if (!low.At(row) || !high.At(row)) continue;
    ++rows;
    below += low.InBase(row) <= high.InBase(row) ? 1 : 0;
  }
  return below >= share * rows;
}

}  // namespace

bool HasPlainTime(const std::vector<KnownColumn>& columns) {
  return std::ranges::any_of(columns, IsPlainTime);
}

void KeepOnlyWordsThatHold(std::vector<KnownColumn>& columns) {
  std::vector<const KnownColumn*> numeric;
  for (const KnownColumn& column : columns) {
    if (column.is_numeric) numeric.push_back(&column);
  }
  const bool has_plain_time = std::ranges::any_of(columns, [](const KnownColumn& column) {
    return IsPlainTime(column) && !IsOnlyInitials(column);
  });
  std::vector<KnownColumn*> named;
  for (KnownColumn& column : columns) {
    if (!column.is_numeric || (&column == numeric[0] && column.heading.role == Role::kSize))
      continue;
    std::vector<const KnownColumn*> others(numeric.begin() + 1, numeric.end());
    std::erase(others, &column);
    if (!DoWordsHold(column, others, has_plain_time)) named.push_back(&column);
  }
  for (KnownColumn* column : named) {
    Heading& heading = column->heading;
    const bool is_stated = !IsOnlyInitials(*column) && heading.role == Role::kValue;
    const bool says_time = is_stated && heading.says_time;
    const bool is_in_bytes = is_stated && column->UnitInUse() == Unit::kBytes;
    heading = {.name = column->name, .unit = is_stated ? heading.unit : std::nullopt};
    if (says_time || is_in_bytes) heading.Measure(says_time ? Unit::kNanoseconds : Unit::kBytes);
  }
}

bool RestatesAnother(const KnownColumn& column, const std::vector<const KnownColumn*>& columns) {
  const Heading& own = column.heading;
  const auto is_of_same_samples = [&](const KnownColumn* other) {
    const Heading& theirs = other->heading;
    return other != &column && theirs.name == own.name && !other->IsRate() &&
           (own.role != Role::kValue ||
            (theirs.metric == own.metric && theirs.counter == own.counter));
  };
  const auto is_restated = [&](const KnownColumn* other) {
    const Statistic theirs = other->heading.statistic;
    if (!is_of_same_samples(other) || theirs >= Statistic::kExtreme) return false;
    if (column.IsRate()) return true;
    if (own.statistic == Statistic::kMean) return theirs == Statistic::kMedian;
    if (own.statistic == Statistic::kSpread)
      return own.name.empty() || LiesBelow(column, *other, 0.5);
    // The least and the greatest come as a pair, with the middle between them.
    return own.statistic == Statistic::kExtreme &&
           std::ranges::any_of(columns, [&](const KnownColumn* end) {
             return is_of_same_samples(end) && end->heading.statistic == Statistic::kExtreme &&
                    ((LiesBelow(column, *other, 1) && LiesBelow(*other, *end, 1)) ||
                     (LiesBelow(*end, *other, 1) && LiesBelow(*other, column, 1)));
           });
  };
  return std::ranges::any_of(columns, is_restated);
}

}  // namespace ladder::bench
