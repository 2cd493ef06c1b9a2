#include "bench/results/formats/csv_table.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "ladder/number.h"

namespace ladder::bench {
namespace {

// Stops at a quote that is never closed, and says on which line that is.
CsvTable SplitAt(char separator, const std::string& text, int& open_quote_line) {
  CsvTable table{.separator = separator};
  CsvRow row{.line = 1};
  std::string field;
  int line = 1;
  open_quote_line = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : '\n';
    line += c == '\n' ? 1 : 0;
    if (open_quote_line > 0) {
      const bool doubled = c == '"' && text[i + 1] == '"';
      if (c != '"' || doubled)
        field += c;
      else
        open_quote_line = 0;
      i += doubled ? 1 : 0;
    } else if (c == '"' && field.empty()) {
      open_quote_line = line;
    } else if (c == separator || c == '\n') {
      absl::StripAsciiWhitespace(&field);
      if (separator != ' ' || !field.empty()) row.fields.push_back(std::exchange(field, {}));
    } else if (c != ' ' || !field.empty()) {
      field += c;
    }
    if (c != '\n' || open_quote_line > 0) continue;
    if (!std::ranges::all_of(row.fields, &std::string::empty)) table.rows.push_back(std::move(row));
    row = {.line = line};
  }
  return table;
}

// Whether each `mark` in the whole part of the number could stand between thousands.
bool PartsThousands(const std::string& number, char mark, char decimal) {
  const std::vector<std::string> groups =
      absl::StrSplit(number.substr(0, number.find(decimal)), mark);
  const auto is_group = [](const std::string& digits) { return CouldBeThousands("1", digits); };
  return groups.size() > 1 && CouldBeThousands(groups[0], groups[1]) &&
         std::all_of(groups.begin() + 1, groups.end(), is_group);
}

}  // namespace

std::optional<double> CsvTable::Number(std::string field) const {
  absl::StrReplaceAll({{"_", ""}, {"\u00A0", ""}, {"\u202F", ""}}, &field);  // Between thousands.
  if (field.starts_with('+')) field.erase(0, 1);
  const bool decimal_comma =
      separator == ';' || (separator != ',' && !PartsThousands(field, ',', '.'));
  if (separator == ';' && PartsThousands(field, '.', ',')) {
    if (field.find(',') == std::string::npos && std::ranges::count(field, '.') == 1) {
      throw std::invalid_argument(
          '"' + field + "\" may be thousands or a fraction. Leave the point out, or write a comma");
    }
    std::erase(field, '.');
  }
  if (decimal_comma) {
    std::ranges::replace(field, ',', '.');
  } else if (PartsThousands(field, ',', '.')) {
    std::erase(field, ',');
  }
  double number = 0;
  const auto [stop, error] = std::from_chars(field.data(), field.data() + field.size(), number);
  if (error != std::errc() || stop != field.data() + field.size() || !std::isfinite(number))
    return std::nullopt;
  return number;
}

CsvTable ParseCsv(const std::string& text) {
  CsvTable table;
  int open_quote_line = 0;
  for (const char separator : {'\t', ';', ',', ' '}) {
    table = SplitAt(separator, text, open_quote_line);
    const std::size_t parted =
        std::ranges::count_if(table.rows, [](const CsvRow& row) { return row.fields.size() > 1; });
    if (open_quote_line == 0 && parted > 0 &&
        (table.rows.back().fields.size() > 1 || 2 * parted > table.rows.size()))
      break;
  }
  if (open_quote_line > 0) {
    throw std::invalid_argument("line " + std::to_string(open_quote_line) +
                                ": a quote is never closed");
  }
  return table;
}

}  // namespace ladder::bench
