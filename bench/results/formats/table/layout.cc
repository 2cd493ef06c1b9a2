#include "bench/results/formats/table/layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
#include <map>
#include <numbers>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/results/formats/table/names.h"
#include "bench/results/metric.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

using Columns = std::vector<const KnownColumn*>;

std::string QuotedNames(const Columns& columns, const char* between) {
  return absl::StrJoin(columns, between, [](std::string* out, const KnownColumn* column) {
    absl::StrAppend(out, "\"", OneLine(column->name, 40), "\"");
  });
}

bool AreInProportion(const KnownColumn& a, const KnownColumn& b) {
  std::optional<double> ratio;
  for (std::size_t row = 0; row < a.levels.size(); ++row) {
    const std::optional<double> x = a.At(row);
    const std::optional<double> y = b.At(row);
    if (!x || !y || *x <= 0) continue;
    if (!ratio) ratio = *y / *x;
    if (std::abs(*y / *x - *ratio) > 0.02 * *ratio) return false;
  }
  return true;
}

// It was worked out from the size, to draw a chart by.
bool IsLogarithmOf(const KnownColumn& column, const KnownColumn* size) {
  if (!size) return false;
  return std::ranges::any_of(std::array{2.0, std::numbers::e, 10.0}, [&](double base) {
    for (std::size_t row = 0; row < column.levels.size(); ++row) {
      const double logarithm = std::log(size->At(row).value_or(0)) / std::log(base);
      if (!(std::abs(column.At(row).value_or(0) - logarithm) < 0.006)) return false;
    }
    return true;
  });
}

bool IsMeasureColumn(const KnownColumn& column) {
  const std::set<std::string> texts(column.own->texts.begin(), column.own->texts.end());
  return !column.is_numeric && !column.is_empty && column.heading.role != Role::kName &&
         std::ranges::all_of(texts, [](const std::string& text) {
           const Heading heading = ReadHeading(text);
           return heading.IsMeasure() && heading.statistic < Statistic::kExtreme &&
                  (heading.says_time || heading.metric != Metric::kTime);
         });
}

// Takes columns out of `left_` as it finds their part.
class LayoutFinder {
 public:
  LayoutFinder(const std::vector<KnownColumn>& columns, const ColumnChoice& choice)
      : all_(columns), choice_(choice), rows_(columns.front().levels.size()) {
    for (const KnownColumn& column : columns) left_.push_back(&column);
  }

  TableLayout Find() && {
    if (!choice_.size.empty()) layout_.size = TakeNamed("--size", choice_.size, /*numeric=*/true);
    for (const std::string& name : choice_.labels)
      layout_.labels.push_back(TakeNamed("--by", name, /*numeric=*/false));
    Columns values;
    for (const std::string& name : choice_.values)
      values.push_back(TakeNamed("--value", name, /*numeric=*/true));
    layout_.measures = Take(IsMeasureColumn);
    Take([](const KnownColumn& column) {
      return column.is_empty || (column.is_numeric && column.heading.role == Role::kAside);
    });
    const Columns words = Take([](const KnownColumn& column) { return !column.is_numeric; });
    if (!layout_.size) layout_.size = FindSize(words);
    std::erase(left_, layout_.size);
    if (choice_.labels.empty()) FindLabels(words);
    if (choice_.values.empty()) values = FindValues();
    if (values.empty())
      throw std::invalid_argument("no column holds times or counts. Name one with --value, of " +
                                  Choices());
    NameValues(values);
    return std::move(layout_);
  }

 private:
  Columns Take(const std::function<bool(const KnownColumn&)>& wanted) {
    Columns taken;
    std::erase_if(left_, [&](const KnownColumn* column) {
      if (wanted(*column)) taken.push_back(column);
      return !taken.empty() && taken.back() == column;
    });
    return taken;
  }

  std::string Choices() const {
    Columns all;
    for (const KnownColumn& column : all_) all.push_back(&column);
    return OneLine(QuotedNames(all, ", "), 600);
  }

  const KnownColumn* TakeNamed(const std::string& flag, const std::string& typed, bool numeric) {
    auto found = std::ranges::find_if(all_, [&](const KnownColumn& column) {
      return absl::EqualsIgnoreCase(column.name, typed);
    });
    if (std::size_t number = 0;
        found == all_.end() && absl::SimpleAtoi(typed, &number) && number - 1 < all_.size())
      found = all_.begin() + (number - 1);
    const std::string quoted = '"' + OneLine(typed, 40) + '"';
    if (found == all_.end())
      throw std::invalid_argument(absl::StrCat(flag, ": there is no column ", quoted,
                                               ". Choose from ", Choices(),
                                               ", or give its number"));
    if (numeric && !found->is_numeric)
      throw std::invalid_argument(flag + ": the column " + quoted + " does not hold numbers");
    if (std::erase(left_, &*found) == 0)
      throw std::invalid_argument(flag + ": the column " + quoted + " is named twice");
    return &*found;
  }

  // Whether the column was set to a few values, each at several sizes, and was not measured.
  bool IsCrossedWith(const KnownColumn& column, const KnownColumn* size, Columns others) const {
    if (!size || !column.is_numeric || column.distinct < 2 || 2 * column.distinct > rows_)
      return false;
    others.push_back(size);
    if (LevelsWithin(column.levels, JointLevels(others, rows_)) < 1.2 ||
        LevelsWithin(size->levels, column.levels) < 2)
      return false;
    others.push_back(&column);
    std::map<int, int> repeats;
    for (const int level : JointLevels(others, rows_)) ++repeats[level];
    return std::ranges::all_of(
               repeats, [&](const auto& each) { return each.second == repeats.begin()->second; }) ||
           (column.is_round && 4 * column.distinct <= rows_ &&
            LevelsWithin(column.levels, size->levels) >= 0.9 * column.distinct);
  }

  static std::invalid_argument TwoSizes(const Columns& both) {
    return std::invalid_argument("the size may be " + QuotedNames(both, " or ") +
                                 ". Say which with --size");
  }

  const KnownColumn* FindNamedSize() const {
    Columns named;
    std::ranges::copy_if(left_, std::back_inserter(named), [](const KnownColumn* column) {
      return column->heading.role == Role::kSize;
    });
    const auto narrow = [&](const std::function<bool(const KnownColumn*)>& is_likelier) {
      if (std::ranges::any_of(named, is_likelier)) std::erase_if(named, std::not_fn(is_likelier));
    };
    narrow([](const KnownColumn* column) { return column->distinct > 1; });
    narrow([](const KnownColumn* column) { return !column->IsCounting(); });
    narrow([](const KnownColumn* column) { return column->heading.is_plain_size; });
    narrow([](const KnownColumn* column) { return column->heading.name.empty(); });
    if (named.empty()) return nullptr;
    const auto follows = [&](const KnownColumn* other) {
      return AreInProportion(*named[0], *other);
    };
    if (!std::ranges::all_of(named, follows)) throw TwoSizes(named);
    return named[0];
  }

  // With no heading to go by, it is the first column that could be.
  const KnownColumn* FindSize(const Columns& words) const {
    if (const KnownColumn* const named = FindNamedSize()) return named;
    Columns could;
    for (const KnownColumn* column : left_) {
      const bool is_free =
          column->heading.role != Role::kValue && column->heading.role != Role::kIndex;
      if (is_free && column->distinct > 1) could.push_back(column);
    }
    std::ranges::stable_sort(could, {}, [](const KnownColumn* column) {
      return std::pair(column->heading.role == Role::kSetting, !column->is_whole);
    });
    const std::size_t numeric = left_.size() + choice_.values.size();
    if (could.empty() || numeric < 2) return nullptr;
    const KnownColumn& first = *could[0];
    const bool is_one_a_name = !words.empty() && LevelsWithin(first.levels, words[0]->levels) == 1;
    if (is_one_a_name && !first.is_round) return nullptr;
    if (numeric == 2) return &first;
    for (const KnownColumn* other : std::span(could).subspan(1)) {
      if (!other->is_round || other->heading.role == Role::kSetting) continue;
      if (!IsCrossedWith(*other, &first, words)) {
        if (first.IsCounting() && other->distinct >= 3 && !other->IsCounting())
          throw TwoSizes({&first, other});
      } else if (other->distinct >= 4) {
        if (first.distinct >= 4) throw TwoSizes({&first, other});
        return other;
      }
    }
    return &first;
  }

  // A remark, a file's name or "small" and "large" would leave a series with a size or two.
  bool TellsSeriesApart(const KnownColumn& column) const {
    static const std::set<std::string> verdicts = {"true", "yes",    "ok",
                                                   "pass", "passed", "success"};
    if (column.heading.role == Role::kAside && column.heading.name.empty()) {
      return layout_.size && std::ranges::count(column.own->texts, "") == 0 &&
             LevelsWithin(column.levels, layout_.size->levels) > 1 &&
             LevelsWithin(layout_.size->levels, column.levels) > 1;
    }
    if (column.distinct == 1)
      return !verdicts.contains(absl::AsciiStrToLower(column.own->texts[0]));
    if (!layout_.size || layout_.size->distinct == 1 || column.heading.role == Role::kName)
      return true;
    const double sizes_each = LevelsWithin(layout_.size->levels, column.levels);
    return sizes_each >= 3 ||
           (sizes_each > 1 && LevelsWithin(column.levels, layout_.size->levels) > 1);
  }

  void FindLabels(const Columns& words) {
    Columns& labels = layout_.labels;
    std::ranges::copy_if(words, std::back_inserter(labels),
                         [&](const KnownColumn* column) { return TellsSeriesApart(*column); });
    const bool has_other_values = !choice_.values.empty() || left_.size() > 1;
    const Columns settings = Take([&](const KnownColumn& column) {
      const Role role = column.heading.role;
      if (!has_other_values || role == Role::kValue || role == Role::kIndex || column.distinct < 2)
        return false;
      if (role == Role::kUnknown) return IsCrossedWith(column, layout_.size, labels);
      Columns others = labels;
      if (layout_.size) others.push_back(layout_.size);
      return (column.is_round || 2 * column.distinct <= rows_) &&
             LevelsWithin(column.levels, JointLevels(others, rows_)) > 1;
    });
    labels.insert(labels.end(), settings.begin(), settings.end());
    std::ranges::sort(labels);
  }

  Columns FindValues() const {
    const bool has_plain_time = HasPlainTime(all_);
    Columns values;
    for (const KnownColumn* column : left_) {
      const Role role = column->heading.role;
      const bool was_chosen = (role == Role::kSize || role == Role::kIndex ||
                               (role == Role::kSetting && column->is_round)) &&
                              (has_plain_time || column->heading.name.empty());
      // Beside a column that is plainly the time, another is of use only if it counts something.
      const bool is_other =
          role != Role::kValue && has_plain_time && (!column->is_whole || column->distinct == 1);
      if (!was_chosen && !is_other && !RestatesAnother(*column, left_) &&
          (role == Role::kValue || !IsLogarithmOf(*column, layout_.size)))
        values.push_back(column);
    }
    return values;
  }

  void NameValues(const Columns& values) {
    const bool has_plain_time = HasPlainTime(all_);
    for (const KnownColumn* column : values) {
      Heading& heading = layout_.values.emplace_back(ValueColumn{column, column->heading}).heading;
      if (has_plain_time && !heading.says_time && IsAmongWords(heading.name, " heap stack "))
        heading.Measure(Unit::kBytes);
      if (heading.role != Role::kValue && has_plain_time && column->is_whole)
        heading = {.role = Role::kValue, .metric = Metric::kCount, .counter = column->name};
    }
    std::set<std::string> titles;
    for (ValueColumn& value : layout_.values) {
      const Heading& own = value.heading;
      const auto measures_the_same = [&](const ValueColumn& other) {
        return other.heading.metric == own.metric && other.heading.counter == own.counter;
      };
      if (own.is_repetition) {
        value.title = own.name;
      } else if (!own.name.empty() ||
                 std::ranges::count_if(layout_.values, measures_the_same) > 1) {
        const bool is_new = titles.insert(absl::AsciiStrToLower(value.column->name)).second;
        value.title = is_new ? value.column->name : absl::StrCat("column ", value.column->number);
      }
    }
  }

  const std::vector<KnownColumn>& all_;
  const ColumnChoice& choice_;
  std::size_t rows_;
  Columns left_;
  TableLayout layout_;
};

// The results.csv that `run` writes has many numbers that are no metrics.
std::optional<ColumnChoice> OurColumns(const std::vector<KnownColumn>& columns) {
  const auto has = [&](const std::string& name) {
    return std::ranges::count(columns, name, &KnownColumn::name) > 0;
  };
  if (!has("median_ns") || !has("time_claim") || !has("problem") || !has("approach") ||
      !has("shape"))
    return std::nullopt;
  ColumnChoice ours = {.size = "size", .labels = {"problem", "approach", "shape"}};
  for (const KnownColumn& column : columns) {
    const std::string& name = column.name;
    if (name.starts_with("size_") && column.is_numeric) ours.labels.push_back(name);
    if (column.is_numeric &&
        (name == "median_ns" || name == "heap_bytes" || name == "stack_bytes" || name == "work"))
      ours.values.push_back(name);
  }
  return ours;
}

}  // namespace

TableLayout LayoutOfTable(const std::vector<KnownColumn>& columns, const ColumnChoice& choice) {
  const ColumnChoice chosen = choice.empty() ? OurColumns(columns).value_or(choice) : choice;
  return LayoutFinder(columns, chosen).Find();
}

}  // namespace ladder::bench
