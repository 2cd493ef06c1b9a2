#include "bench/results/formats/outside/pytest.h"

#include <utility>
#include <vector>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/results/formats/outside/case_rows.h"
#include "bench/results/formats/outside/csv_record.h"

namespace ladder::bench {

std::optional<Results> ParsePytestCsv(const CsvTable& table, const std::string& source) {
  std::vector<CaseRow> rows;
  const auto take = [&](const CsvRecord& record) {
    std::string arguments;
    for (const auto& [heading, text] : record.fields()) {
      if (absl::StartsWithIgnoreCase(heading, "param:") && !text.empty())
        absl::StrAppend(&arguments, "/", ArgumentName(heading.substr(6)), ":",
                        record.Argument(heading));
    }
    // Its name has the same parameters in brackets.
    std::string name = record.Text("name");
    if (!arguments.empty()) name = name.substr(0, name.find('[')) + arguments;
    rows.push_back({.name = name,
                    .aggregate = "",
                    .real_ns = 1e9 * record.Number("median"),
                    .clock = Clock::kWall});
  };
  if (!ForEachRecord(table, {"name", "median", "iqr", "outliers", "rounds"}, source, take))
    return std::nullopt;
  return ResultsOfRows(std::move(rows), "pytest-benchmark's CSV");
}

}  // namespace ladder::bench
