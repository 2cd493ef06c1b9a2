// What a column's cells say of it, beside its heading.

#ifndef BENCH_RESULTS_FORMATS_TABLE_COLUMN_H_
#define BENCH_RESULTS_FORMATS_TABLE_COLUMN_H_

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/formats/table/blocks.h"
#include "bench/results/formats/table/heading.h"

namespace ladder::bench {

struct KnownColumn {
  KnownColumn(const TableBlock& block, std::size_t index);

  const TableColumn* own;
  std::size_t number;  // From 1.
  std::string name;    // For messages: its title, or "column 3".
  Heading heading;     // From its title, or else from what its cells call their numbers.
  bool is_numeric = false;
  bool is_empty = true;  // But for gaps.
  bool is_whole = true;
  bool is_round = true;
  std::size_t distinct = 0;  // Of its numbers, or else its texts in any letter case.
  std::vector<int> levels;   // For each row, which of those it has; -1 for none.

  // Its numbers are 1, 2, 3 and so on, or the same from 0.
  bool IsCounting() const;
  // The number in that row, in the base of its unit if the cell has one.
  std::optional<double> At(std::size_t row) const;
  // The same, or else in the base of its heading's unit. The row must have a number.
  double InBase(std::size_t row) const;
  // By its heading or its cells.
  std::optional<Unit> UnitInUse() const {
    return unit_ ? std::optional(unit_->unit) : std::nullopt;
  }
  bool IsRate() const { return unit_ && unit_->is_rate; }

 private:
  std::optional<NamedUnit> unit_;
};

// A number for each row, the same in two rows if each of `columns` is.
std::vector<int> JointLevels(const std::vector<const KnownColumn*>& columns, std::size_t rows);

// How many levels of `inner` there are within one of `outer`, on average.
double LevelsWithin(const std::vector<int>& inner, const std::vector<int>& outer);

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_FORMATS_TABLE_COLUMN_H_
