#include "bench/results/formats/outside/csv_record.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/support/errors.h"
#include "bench/support/quoting.h"

namespace ladder::bench {

CsvRecord::CsvRecord(const CsvTable& table, const CsvRow& headings, const CsvRow& row)
    : table_(table) {
  for (std::size_t i = 0; i < headings.fields.size(); ++i)
    fields_.emplace_back(headings.fields[i], i < row.fields.size() ? row.fields[i] : "");
}

const std::string* CsvRecord::Find(const std::string& heading) const {
  for (const auto& [own, text] : fields_) {
    if (absl::EqualsIgnoreCase(own, heading)) return &text;
  }
  return nullptr;
}

std::string CsvRecord::Text(const std::string& heading) const {
  return Has(heading) ? *Find(heading) : "";
}

std::optional<double> CsvRecord::NumberIfAny(const std::string& heading) const {
  return table_.Number(Text(heading));
}

double CsvRecord::Number(const std::string& heading) const {
  if (const std::optional<double> number = NumberIfAny(heading)) return *number;
  const std::string text = absl::AsciiStrToLower(Text(heading));
  if (text.ends_with("nan") || text.ends_with("inf")) return 0;
  throw std::invalid_argument(
      absl::StrCat("its ", heading, ", \"", OneLine(Text(heading), 40), "\", is not a number"));
}

std::string CsvRecord::Argument(const std::string& heading) const {
  const std::optional<double> number = NumberIfAny(heading);
  const bool is_whole = number >= 1 && number < 1e15 && *number == std::floor(*number);
  return is_whole && !Text(heading).starts_with('0') ? absl::StrCat(std::llround(*number))
                                                     : Text(heading);
}

bool ForEachRecord(const CsvTable& table, const std::vector<std::string>& headings,
                   const std::string& source, const std::function<void(const CsvRecord&)>& take) {
  const CsvRow* header = nullptr;
  for (const CsvRow& row : table.rows) {
    const auto is_there = [&](const std::string& heading) {
      return std::ranges::any_of(row.fields, [&](const std::string& field) {
        return absl::EqualsIgnoreCase(field, heading);
      });
    };
    if (std::ranges::all_of(headings, is_there)) {
      header = &row;
    } else if (header &&
               row.fields.size() >= std::min(header->fields.size(), headings.size() + 1)) {
      try {
        take(CsvRecord(table, *header, row));
      } catch (const std::invalid_argument& error) {
        throw UsageError(absl::StrCat(source, ", line ", row.line, ": ", error.what()));
      }
    }
  }
  return header != nullptr;
}

}  // namespace ladder::bench
