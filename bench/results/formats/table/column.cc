#include "bench/results/formats/table/column.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include "bench/results/formats/table/cell.h"
#include "bench/results/metric.h"

namespace ladder::bench {
KnownColumn::KnownColumn(const TableBlock& block, std::size_t index)
    : own(&block.columns[index]), number(index + 1) {
  const auto count = [&](TableCell::Kind kind) {
    return std::ranges::count(own->cells, kind, &TableCell::kind);
  };
  std::set<std::string> labels;
  for (const TableCell& cell : own->cells) {
    if (!cell.label.empty()) labels.insert(absl::AsciiStrToLower(cell.label));
  }
  const std::string label = labels.size() == 1 ? *labels.begin() : "";
  heading = ReadHeading(own->title.empty() ? label : own->title);
  if (const Role role = ReadHeading(label).role;
      heading.role == Role::kUnknown && role != Role::kUnknown)
    heading = {.role = role};
  const auto with_unit =
      std::ranges::find_if(own->cells, [](const TableCell& cell) { return cell.unit.has_value(); });
  unit_ = with_unit == own->cells.end() ? heading.unit : with_unit->unit;
  if (unit_ && (unit_->unit != Unit::kBytes || heading.role != Role::kSize))
    heading.Measure(unit_->unit);
  name = !own->title.empty() ? own->title
         : !label.empty()    ? label
                             : absl::StrCat("column ", index + 1);
  is_empty = count(TableCell::Kind::kNumber) + count(TableCell::Kind::kWords) == 0;
  // "1 element" and "2 elements" are numbers of one kind, but "quick=3" and "merge=3" are names.
  const bool is_of_one_kind =
      labels.size() < 2 || (labels.size() == 2 && *labels.begin() + 's' == *labels.rbegin());
  is_numeric = !is_empty && count(TableCell::Kind::kNumber) >= count(TableCell::Kind::kWords) &&
               is_of_one_kind;

  std::map<std::pair<double, std::string>, int> known;
  for (std::size_t row = 0; row < own->cells.size(); ++row) {
    const std::optional<double> value = At(row);
    is_whole &= !value || *value == std::floor(*value);
    is_round &= !value || IsRoundSize(*value);
    const std::pair key(is_numeric ? value.value_or(0) : 0,
                        is_numeric ? "" : absl::AsciiStrToLower(own->texts[row]));
    levels.push_back(is_numeric && !value ? -1
                                          : known.try_emplace(key, known.size()).first->second);
  }
  distinct = known.size();
  // As a data frame writes its index.
  if (block.has_headings && index == 0 && own->title.empty() && IsCounting())
    heading.role = Role::kIndex;
}

bool KnownColumn::IsCounting() const {
  double most = 0;
  for (std::size_t row = 0; row < levels.size(); ++row) most = std::max(most, At(row).value_or(0));
  return is_numeric && is_whole && most <= distinct;
}

std::optional<double> KnownColumn::At(std::size_t row) const {
  const TableCell& cell = own->cells[row];
  if (!cell.is_number()) return std::nullopt;
  return cell.unit ? cell.unit->ToBase(cell.number) : cell.number;
}

double KnownColumn::InBase(std::size_t row) const {
  const double number_there = At(row).value();
  return own->cells[row].unit || !heading.unit ? number_there : heading.unit->ToBase(number_there);
}

std::vector<int> JointLevels(const std::vector<const KnownColumn*>& columns, std::size_t rows) {
  std::vector<int> joint(rows);
  for (const KnownColumn* column : columns) {
    std::map<std::pair<int, int>, int> known;
    for (std::size_t row = 0; row < rows; ++row)
      joint[row] = known.try_emplace({joint[row], column->levels[row]}, known.size()).first->second;
  }
  return joint;
}

double LevelsWithin(const std::vector<int>& inner, const std::vector<int>& outer) {
  std::set<std::pair<int, int>> pairs;
  for (std::size_t row = 0; row < inner.size(); ++row) pairs.emplace(outer[row], inner[row]);
  return 1.0 * pairs.size() / std::max<std::size_t>(1, std::set(outer.begin(), outer.end()).size());
}

}  // namespace ladder::bench
