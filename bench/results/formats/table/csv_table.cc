#include "bench/results/formats/table/csv_table.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <ranges>
#include <stdexcept>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/table/cell.h"
#include "ladder/number.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostFields = 4'000'000;
constexpr std::size_t kMostTableColumns = 1000;

// Stops at a quote that is never closed, and says on which line that is.
CsvTable SplitAt(char separator, const std::string& text, int& open_quote_line) {
  // In a log of "n=100, time=0,84 ms", only a comma before a space parts fields.
  const bool needs_space = separator == ',' && absl::StrContains(text, '=') &&
                           absl::StrContains(text, ", ") && !absl::StrContains(text, '"');
  CsvTable table{.separator = separator};
  CsvRow row{.line = 1};
  std::string field;
  int line = 1;
  std::size_t fields = 0;
  open_quote_line = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : '\n';
    line += c == '\n' ? 1 : 0;
    const bool is_in_number = c == ',' && needs_space && absl::StrContains(field, '=') &&
                              absl::ascii_isdigit(field.back()) && absl::ascii_isdigit(text[i + 1]);
    if (open_quote_line > 0) {
      const bool doubled = c == '"' && text[i + 1] == '"';
      if (c != '"' || doubled)
        field += c;
      else
        open_quote_line = 0;
      i += doubled ? 1 : 0;
    } else if (c == '"' && field.empty()) {
      open_quote_line = line;
    } else if ((c == separator && !is_in_number) || c == '\n') {
      absl::StripAsciiWhitespace(&field);
      if (separator != ' ' || !field.empty()) row.fields.push_back(std::exchange(field, {}));
      if (fields + row.fields.size() > kMostFields)
        throw std::invalid_argument("it holds more than 4,000,000 fields");
    } else if (c != ' ' || !field.empty()) {
      field += c;
    }
    if (c != '\n' || open_quote_line > 0) continue;
    const auto is_rule = [](const std::string& each) {
      return each.find_first_not_of("-=+: ") == each.npos;
    };
    fields += row.fields.size();
    if (!std::ranges::all_of(row.fields, is_rule)) table.rows.push_back(std::move(row));
    row = {.line = line};
  }
  return table;
}

// Columns that are lined up with spaces may hold single ones: "Bubble sort  1000  2.5". And in
// "Bubble sort: 2.5", the colon parts a name from its value.
std::string WithTabsForGaps(const std::string& text) {
  std::string tabbed;
  for (const absl::string_view raw : absl::StrSplit(text, '\n')) {
    std::string line(absl::StripAsciiWhitespace(raw));
    if (std::ranges::count(line, ':') == 1) absl::StrReplaceAll({{": ", "  "}}, &line);
    const std::vector<absl::string_view> fields =
        absl::StrSplit(line, "  ", absl::SkipWhitespace());
    absl::StrAppend(&tabbed, absl::StrJoin(fields, "\t"), "\n");
  }
  return tabbed;
}

bool IsParted(const CsvTable& table) {
  const std::size_t parted =
      std::ranges::count_if(table.rows, [](const CsvRow& row) { return row.fields.size() > 1; });
  return parted > 0 && (table.rows.back().fields.size() > 1 || 2 * parted > table.rows.size());
}

// A wide number may leave only one space before it, and two numbers then share a field.
bool SharesAField(const CsvTable& table) {
  return std::ranges::any_of(table.rows, [](const CsvRow& row) {
    return std::ranges::any_of(row.fields, [](const std::string& field) {
      const std::vector<std::string> words = absl::StrSplit(field, ' ');
      const auto is_number = [](const std::string& word) {
        return !word.empty() && absl::ascii_isdigit(word[0]);
      };
      return std::ranges::count_if(words, is_number) > 1 && !absl::StrContains(field, "±");
    });
  });
}

// Joins "Size:", "1000" and "0.5", "ms", which were split at their spaces.
void JoinPhrases(CsvRow& row) {
  std::vector<std::string> joined;
  for (const std::string& word : row.fields) {
    const char last = joined.empty() ? ' ' : joined.back().back();
    const bool belongs = last == ':' || last == '=' ||
                         (!joined.empty() && (word == "=" || word.starts_with('('))) ||
                         (absl::ascii_isdigit(last) && UnitNamed(word));
    if (belongs) {
      joined.back() += ' ' + word;
    } else if (word != "#") {
      joined.push_back(word);
    }
  }
  row.fields = std::move(joined);
}

// As in "100,000  1500": what was split at a comma is one number, with others beside it.
bool OnlyPartsThousands(const CsvTable& by_commas) {
  static constexpr const char* kDigits = "0123456789";
  return std::ranges::all_of(by_commas.rows, [](const CsvRow& row) {
    const auto parts_fields = [](const std::string& before, const std::string& after) {
      return !CouldBeThousands(before.substr(before.find_last_not_of(kDigits) + 1),
                               after.substr(0, after.find_first_not_of(kDigits)));
    };
    const auto has_space = [](const std::string& field) { return absl::StrContains(field, ' '); };
    return row.fields.size() == 1 ||
           (std::ranges::any_of(row.fields, has_space) &&
            std::ranges::adjacent_find(row.fields, parts_fields) == row.fields.end());
  });
}

// A wrong separator leaves numbers stuck to one another, or to words.
std::size_t DigitsInNumbers(CsvTable& table) {
  constexpr std::size_t kEnoughRows = 200;
  const char decimal_mark = std::exchange(table.decimal_mark, '.');  // So that none is refused.
  std::size_t digits = 0;
  for (const CsvRow& row : table.rows | std::views::take(kEnoughRows)) {
    for (const std::string& field : row.fields)
      digits += ReadCell(table, field).is_number()
                    ? std::ranges::count_if(field, absl::ascii_isdigit)
                    : 0;
  }
  table.decimal_mark = decimal_mark;
  return digits;
}

CsvTable Split(const std::string& text) {
  int open_quote_line = 0;
  int unclosed = 0;
  std::optional<CsvTable> best;
  for (const char separator : {'\t', '|', ';', ','}) {
    if (!absl::StrContains(text, separator)) continue;
    CsvTable table = SplitAt(separator, text, open_quote_line);
    unclosed = std::max(unclosed, open_quote_line);
    if (open_quote_line > 0 || !IsParted(table) || (separator == ',' && OnlyPartsThousands(table)))
      continue;
    if (!best || DigitsInNumbers(table) > DigitsInNumbers(*best)) best = std::move(table);
  }
  if (best) return std::move(*best);
  CsvTable table = SplitAt('\t', WithTabsForGaps(text), open_quote_line);
  if (open_quote_line == 0 && IsParted(table) && !SharesAField(table)) return table;
  table = SplitAt(' ', text, open_quote_line);
  if (unclosed > 0 && (open_quote_line > 0 || absl::StrContains(text, ',')))
    throw std::invalid_argument(absl::StrCat("line ", unclosed, ": a quote is never closed"));
  std::ranges::for_each(table.rows, JoinPhrases);
  return table;
}

// Spreadsheets leave empty columns around a table, and Markdown has a bar at each end.
void DropEmptyColumnsAtLeft(CsvTable& table) {
  std::size_t empty = kMostFields;
  const auto first_filled = [](const CsvRow& row) -> std::size_t {
    return std::ranges::find_if_not(row.fields, &std::string::empty) - row.fields.begin();
  };
  const auto is_title = [](const CsvRow& row) {
    return row.fields.size() - std::ranges::count(row.fields, "") < 2;
  };
  for (const CsvRow& row : table.rows)
    empty = is_title(row) ? empty : std::min(empty, first_filled(row));
  for (CsvRow& row : table.rows)
    row.fields.erase(row.fields.begin(), row.fields.begin() + std::min(empty, first_filled(row)));
}

// Whether each `mark` in the whole part of the number could stand between thousands.
bool PartsThousands(const std::string& number, char mark, char decimal) {
  const std::vector<std::string> groups =
      absl::StrSplit(number.substr(0, number.find(decimal)), mark);
  const auto is_group = [](const std::string& digits) { return CouldBeThousands("1", digits); };
  return groups.size() > 1 && CouldBeThousands(groups[0], groups[1]) &&
         std::all_of(groups.begin() + 1, groups.end(), is_group);
}

// Whether `mark` stands between digits where it cannot part thousands.
bool ShowsDecimalMark(const std::string& field, char mark) {
  const std::size_t first = field.find_first_of("0123456789");
  if (first == field.npos || (first > 0 && field[first - 1] != '=' && field[first - 1] != ' '))
    return false;
  const std::string number =
      field.substr(first, field.find_first_not_of("0123456789.,", first) - first);
  const char other = mark == '.' ? ',' : '.';
  return std::ranges::count(number, mark) == 1 && absl::ascii_isdigit(number.back()) &&
         !PartsThousands(number, mark, other) && (first == 0 || absl::StrContains(field, '='));
}

char DecimalMarkOf(const CsvTable& table) {
  bool point = false;
  bool comma = false;
  for (const CsvRow& row : table.rows) {
    for (const std::string& field : row.fields) {
      point |= ShowsDecimalMark(field, '.');
      comma |= ShowsDecimalMark(field, ',');
    }
  }
  if (point == comma) return 0;
  return point ? '.' : ',';
}

}  // namespace

std::optional<double> CsvTable::Number(std::string field) const {
  absl::StrReplaceAll({{"_", ""}, {"\u00A0", ""}, {"\u202F", ""}, {"'", ""}},
                      &field);  // Between thousands.
  if (PartsThousands(field, ' ', absl::StrContains(field, ',') ? ',' : '.')) std::erase(field, ' ');
  if (field.starts_with('+')) field.erase(0, 1);
  const bool may_be_comma = decimal_mark == ',' || (decimal_mark == 0 && separator == ';');
  if (may_be_comma && PartsThousands(field, '.', ',')) {
    if (decimal_mark == 0 && field.find(',') == std::string::npos &&
        std::ranges::count(field, '.') == 1) {
      throw std::invalid_argument(
          '"' + field + "\" may be thousands or a fraction. Leave the point out, or write a comma");
    }
    std::erase(field, '.');
  }
  if (PartsThousands(field, ',', '.') && (!may_be_comma || std::ranges::count(field, ',') > 1)) {
    std::erase(field, ',');
  } else {
    std::ranges::replace(field, ',', '.');
  }
  double number = 0;
  const auto [stop, error] = std::from_chars(field.data(), field.data() + field.size(), number);
  if (error != std::errc() || stop != field.data() + field.size() || !std::isfinite(number))
    return std::nullopt;
  return number;
}

CsvTable ParseCsv(const std::string& text) {
  CsvTable table = Split(text);
  DropEmptyColumnsAtLeft(table);
  for (const CsvRow& row : table.rows) {
    if (row.fields.size() > kMostTableColumns)
      throw std::invalid_argument(absl::StrCat("line ", row.line, " has more than 1,000 fields"));
  }
  table.decimal_mark = DecimalMarkOf(table);
  return table;
}

}  // namespace ladder::bench
