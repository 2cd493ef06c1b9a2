// What the table and the page both say of structures, as plain text.

#ifndef BENCH_REPORT_TEXT_STRUCTURES_H_
#define BENCH_REPORT_TEXT_STRUCTURES_H_

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/report/text/grid.h"

namespace ladder::bench {

inline constexpr auto kStructureColumns = std::to_array<Column>({{"structure"},
                                                                 {"build", true},
                                                                 {"claim"},
                                                                 {"a query", true},
                                                                 {"claim"},
                                                                 {"of", true},
                                                                 {"kept each", true},
                                                                 {"claim"}});

struct StructureTables {
  std::string costs_caption;
  std::vector<GridRow> costs;  // One for each of the race's series, as is `break_even`.

  std::string break_even_caption;
  std::vector<std::string> headings;
  std::vector<GridRow> break_even;
  std::vector<Column> BreakEvenColumns() const;

  std::vector<std::string> advice;
};

// Empty unless the race leads its shape, and a structure was measured in it.
std::optional<StructureTables> StructuresOf(const Race& race);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_TEXT_STRUCTURES_H_
