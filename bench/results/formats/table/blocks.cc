#include "bench/results/formats/table/blocks.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <stdexcept>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "bench/results/formats/table/heading.h"

namespace ladder::bench {
namespace {

using Kind = TableCell::Kind;

struct ReadRow {
  int line;
  std::vector<std::string> texts;
  std::vector<TableCell> cells{};

  std::size_t Count(Kind kind) const { return std::ranges::count(cells, kind, &TableCell::kind); }
  std::size_t Filled() const { return cells.size() - Count(Kind::kEmpty); }
  std::string Joined() const {
    std::vector<std::string> filled = texts;
    std::erase(filled, "");
    const std::string all = absl::StrJoin(filled, " ");
    const std::size_t first = std::min(all.find_first_not_of("#=-* "), all.size());
    return all.substr(first, all.find_last_not_of("#=-*: ") + 1 - first);
  }
};

// The rows that follow a title or a heading.
struct Section {
  std::vector<std::string> above{};  // The lines that may be its title, the nearest first.
  std::vector<std::string> headings{};
  std::vector<ReadRow> rows{};
  bool had_sizes_across = false;  // They and their values are now the last two columns.
};

std::invalid_argument ErrorAt(int line, const std::string& what) {
  return std::invalid_argument(absl::StrCat("line ", line, ": ", what));
}

std::vector<ReadRow> ReadRows(const CsvTable& table) {
  std::vector<ReadRow> rows;
  for (const auto& [line, fields] : table.rows) {
    ReadRow& row = rows.emplace_back(ReadRow{line, fields});
    while (!row.texts.empty() && row.texts.back().empty()) row.texts.pop_back();
    try {
      for (const std::string& text : row.texts) row.cells.push_back(ReadCell(table, text));
    } catch (const std::invalid_argument& error) {
      throw ErrorAt(line, error.what());
    }
  }
  return rows;
}

// "Bubble,,Merge," over "time,memory,time,memory".
void PutUnder(const std::vector<std::string>& upper, std::vector<std::string>& headings) {
  std::string group;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    if (i < upper.size() && !upper[i].empty()) group = upper[i];
    if (!group.empty()) headings[i] = group + ' ' + headings[i];
  }
}

// Makes a row such as "-,ms,(KiB)" a part of the headings above it.
void TakeUnitsUp(std::vector<ReadRow>& above) {
  if (above.size() < 2 || above.end()[-2].Filled() < 2) return;
  std::vector<std::string> headings = above.end()[-2].texts;
  const ReadRow& units = above.back();
  if (units.texts.size() > headings.size()) return;
  for (std::size_t i = 0; i < units.texts.size(); ++i) {
    if (units.cells[i].kind != Kind::kWords) continue;
    if (!UnitNamed(
            absl::StrReplaceAll(units.texts[i], {{"(", ""}, {")", ""}, {"[", ""}, {"]", ""}})))
      return;
    if (!ReadHeading(headings[i]).unit) headings[i] += ' ' + units.texts[i];
  }
  above.pop_back();
  above.back().texts = std::move(headings);
}

// `above` are the rows of words since the last data.
Section SectionUnder(std::span<const ReadRow> above, const ReadRow& first, char separator) {
  Section section;
  // With spaces between fields, only their number tells headings from a title.
  const std::size_t width = above.back().texts.size();
  const bool fits =
      separator != ' ' || width == first.texts.size() || width + 1 == first.texts.size();
  if (fits && (above.back().Filled() > 1 || (width == 2 && first.texts.size() == 2))) {
    section.headings = above.back().texts;
    if (separator == ' ' && width < first.texts.size())
      section.headings.insert(section.headings.begin(), "");
    above = above.first(above.size() - 1);
    const std::set<std::string> distinct(section.headings.begin(), section.headings.end());
    if (!above.empty() && above.back().Filled() > 1 && distinct.size() < width) {
      PutUnder(above.back().texts, section.headings);
      above = above.first(above.size() - 1);
    }
  }
  for (const ReadRow& row : std::views::reverse(above)) section.above.push_back(row.Joined());
  return section;
}

std::vector<Section> SectionsOf(const CsvTable& table) {
  std::vector<Section> sections;
  std::vector<ReadRow> above;
  for (ReadRow& row : ReadRows(table)) {
    const bool in_table = !sections.empty() && above.empty();
    const std::size_t numbers = row.Count(Kind::kNumber);
    const bool is_gap = in_table && row.Count(Kind::kMissing) + row.Count(Kind::kTimeout) > 0 &&
                        row.texts != sections.back().headings;
    const bool is_sentence = table.separator == ' ' && row.Count(Kind::kWords) > 2 * numbers + 1;
    if (row.Filled() == 1 && numbers == 1 && row.cells.back().label.empty())
      continue;  // A size with no values.
    if (row.Filled() < 2 || (numbers == 0 && !is_gap) || is_sentence) {
      above.push_back(std::move(row));
      continue;
    }
    TakeUnitsUp(above);
    if (!in_table)
      sections.push_back(above.empty() ? Section() : SectionUnder(above, row, table.separator));
    above.clear();
    sections.back().rows.push_back(std::move(row));
  }
  // Such as "Runs,5" above the table itself.
  const auto is_preamble = [](const Section& section) {
    return section.rows.size() < 3 && section.headings.empty();
  };
  while (sections.size() > 1 && is_preamble(sections[0]) && !sections[1].headings.empty())
    sections.erase(sections.begin());
  return sections;
}

bool IsNumberColumn(std::span<const ReadRow> rows, std::size_t column) {
  return std::ranges::all_of(rows, [&](const ReadRow& row) {
    return column < row.cells.size() && row.cells[column].is_number();
  });
}

// A row of headings that holds numbers has so far been taken for data.
bool StartsWithHeadings(const Section& section) {
  const ReadRow& first = section.rows[0];
  const std::span rest = std::span(section.rows).subspan(1);
  if (!section.headings.empty() || rest.empty()) return false;
  if (first.cells[0].kind == Kind::kEmpty) return true;
  if (first.cells[0].is_number()) return false;
  if (IsNumberColumn(rest, 0)) return true;
  // Or else its numbers are rising sizes, above rows that each have another name.
  std::vector<double> sizes;
  const Heading corner = ReadHeading(first.texts[0]);
  bool is_marked = corner.name.empty() &&
                   (corner.role == Role::kSize || corner.role == Role::kName || corner.says_time);
  for (std::size_t i = 0; i < first.cells.size(); ++i) {
    if (!first.cells[i].is_number()) continue;
    sizes.push_back(first.cells[i].number);
    is_marked |=
        !first.cells[i].label.empty() && i < rest[0].cells.size() && rest[0].cells[i].label.empty();
  }
  const auto has_its_name = [&](const ReadRow& row) { return row.texts[0] == first.texts[0]; };
  return sizes.size() >= (is_marked ? 2 : 3) && std::ranges::none_of(rest, has_its_name) &&
         std::ranges::adjacent_find(sizes, std::greater_equal()) == sizes.end() &&
         (is_marked || std::ranges::all_of(sizes, IsRoundSize));
}

// Whether numbers among the headings are sizes, and not names of series such as 1, 2 and 4 threads.
bool HasSizesAcross(const ReadRow& headings, std::span<const ReadRow> rows,
                    const ColumnChoice& choice) {
  const auto is_size = [](const TableCell& cell) {
    const Role role = ReadHeading(cell.label).role;
    return cell.is_number() && (cell.label.empty() || role == Role::kSize || role == Role::kValue);
  };
  if (std::ranges::count_if(headings.cells, is_size) < 2 || !choice.size.empty()) return false;
  for (std::size_t i = 0; !headings.cells[i].is_number(); ++i) {
    if (!IsNumberColumn(rows, i)) continue;
    const Role role = ReadHeading(headings.texts[i]).role;
    if (role == Role::kSize) return false;
    if (role == Role::kIndex || role == Role::kSetting || !choice.labels.empty()) continue;
    throw ErrorAt(
        headings.line,
        absl::StrCat("the sizes may run along the top, or down column ", i + 1, ". Give --by ",
                     i + 1, " for the first, or --size ", i + 1, " for the second"));
  }
  return true;
}

// A row for each cell under a size. Remarks to the right of those are left out.
Section WithSizesDown(const Section& section, const ReadRow& headings) {
  const std::size_t labels =
      std::ranges::find_if(headings.cells, &TableCell::is_number) - headings.cells.begin();
  Section down{.above = section.above,
               .headings = {headings.texts.begin(), headings.texts.begin() + labels}};
  const bool corner_is_value = labels > 0 && ReadHeading(down.headings[0]).role == Role::kValue;
  const std::string value = corner_is_value ? down.headings[0] : headings.cells[labels].label;
  down.had_sizes_across = true;
  for (std::string& heading : down.headings) {
    const Role role = ReadHeading(heading).role;
    if (role == Role::kValue || role == Role::kSize || heading.empty()) heading = "name";
  }
  down.headings.insert(down.headings.end(),
                       {"size", ReadHeading(value).role == Role::kValue ? value : ""});
  for (const ReadRow& row : section.rows) {
    for (std::size_t i = labels; i < std::min(row.cells.size(), headings.cells.size()); ++i) {
      if (!headings.cells[i].is_number()) continue;
      ReadRow& added =
          down.rows.emplace_back(ReadRow{row.line,
                                         {row.texts.begin(), row.texts.begin() + labels},
                                         {row.cells.begin(), row.cells.begin() + labels}});
      added.texts.insert(added.texts.end(), {headings.texts[i], row.texts[i]});
      added.cells.insert(added.cells.end(), {headings.cells[i], row.cells[i]});
    }
  }
  return down;
}

void FindHeadings(Section& section, const ColumnChoice& choice) {
  if (!StartsWithHeadings(section)) return;
  const ReadRow headings = section.rows[0];
  section.rows.erase(section.rows.begin());
  section.headings = headings.texts;
  if (HasSizesAcross(headings, section.rows, choice)) section = WithSizesDown(section, headings);
}

// A row of totals has a word where the others have their size, or their number.
void DropSummaryRows(Section& section) {
  static const std::set<std::string> words = {"total",  "sum", "average", "avg", "mean",
                                              "median", "min", "max",     "std", "stdev"};
  if (section.rows.empty()) return;
  const ReadRow first = section.rows[0];
  const auto is_total = [](const ReadRow& row) {
    return absl::EqualsIgnoreCase(row.texts[0], "total");
  };
  const auto is_in_last_line = [&](const ReadRow& row) {
    return row.line == section.rows.back().line;
  };
  // Among names, any of the other words may be what was timed.
  const bool ends_in_total = std::ranges::all_of(
      section.rows, [&](const ReadRow& row) { return is_total(row) == is_in_last_line(row); });
  std::erase_if(section.rows, [&](const ReadRow& row) {
    if (ends_in_total && is_total(row)) return true;
    for (std::size_t i = 0; i < std::min(row.texts.size(), first.cells.size()); ++i) {
      const bool is_out_of_place = first.cells[i].is_number() ||
                                   (i + 1 < row.cells.size() && i + 1 < first.cells.size() &&
                                    first.cells[i + 1].is_number() && row.texts[i + 1].empty());
      if (is_out_of_place && words.contains(absl::AsciiStrToLower(row.texts[i]))) return true;
    }
    return false;
  });
}

// For each, the nearest line above it that is not the same for all; or else just the nearest.
std::vector<std::string> TitlesOf(std::span<const Section> sections) {
  const auto lines_at = [&](std::size_t distance) {
    std::vector<std::string> lines;
    lines.reserve(sections.size());
    for (const Section& section : sections)
      lines.push_back(distance < section.above.size() ? section.above[distance] : "");
    return lines;
  };
  for (std::size_t distance = 0;; ++distance) {
    std::vector<std::string> lines = lines_at(distance);
    // What stands above the first table alone is the title of the file.
    if (std::ranges::count(lines, "") > 0) return lines_at(0);
    if (std::ranges::count(lines, lines[0]) < std::ssize(lines)) return lines;
  }
}

void FindGapsAmongNumbers(TableColumn& column) {
  if (std::ranges::none_of(column.cells, &TableCell::is_number)) return;
  for (TableCell& cell : column.cells) cell.kind = cell.among_numbers.value_or(cell.kind);
}

TableBlock JoinSections(const CsvTable& table, std::span<const Section> sections) {
  constexpr std::size_t kMostCells = 8'000'000;
  const std::vector<std::string>& headings = sections[0].headings;
  std::size_t width = headings.size();
  for (const Section& section : sections) {
    if (!section.rows.empty()) width = std::max(width, section.rows[0].texts.size());
  }
  const std::vector<std::string> titles = TitlesOf(sections);
  const bool has_one_title = std::ranges::count(titles, titles[0]) == std::ssize(titles);
  TableBlock block{.title = has_one_title ? titles[0] : "", .has_headings = !headings.empty()};
  for (std::size_t i = 0; i < width; ++i)
    block.columns.push_back({i < headings.size() ? headings[i] : ""});
  if (sections[0].had_sizes_across) {
    block.columns[headings.size() - 2].whereabouts = "the headings";
    block.columns[headings.size() - 1].whereabouts = "the cells under them";
  }
  if (!has_one_title) block.columns.push_back({"", "the titles"});
  for (const Section& section : sections) {
    const std::string& title = titles[&section - sections.data()];
    for (const ReadRow& row : section.rows) {
      if (row.texts.size() > width)
        throw ErrorAt(row.line,
                      absl::StrCat("it has ", row.texts.size(), " fields, and the table ", width));
      if (width * block.lines.size() > kMostCells)
        throw ErrorAt(row.line, "the table has too many cells");
      block.lines.push_back(row.line);
      for (std::size_t i = 0; i < block.columns.size(); ++i) {
        const std::string& text = i < row.texts.size() ? row.texts[i] : "";
        block.columns[i].texts.push_back(i == width ? title : text);
        block.columns[i].cells.push_back(i == width             ? ReadCell(table, title)
                                         : i < row.cells.size() ? row.cells[i]
                                                                : TableCell());
      }
    }
  }
  std::ranges::for_each(block.columns, FindGapsAmongNumbers);
  return block;
}

}  // namespace

bool IsRoundSize(double number) {
  if (number != std::floor(number) || number >= 0x1p62) return false;
  auto whole = static_cast<std::uint64_t>(number);
  if (std::has_single_bit(whole)) return true;
  while (whole >= 10 && whole % 10 == 0) whole /= 10;
  return whole < 1000 && (whole < 100 || whole % 25 == 0);
}

std::vector<TableBlock> BlocksOf(const CsvTable& table, const ColumnChoice& choice) {
  std::vector<std::vector<Section>> kinds;
  std::map<std::vector<std::string>, std::size_t> places;
  std::vector<std::string> latest;
  std::vector<std::string> above;
  for (Section& section : SectionsOf(table)) {
    FindHeadings(section, choice);
    DropSummaryRows(section);
    // A title may stand between rows, and headings may be repeated with no title.
    latest = section.headings = section.headings.empty() ? latest : section.headings;
    above = section.above = section.above.empty() ? above : section.above;
    const auto [place, is_new] = places.try_emplace(section.headings, kinds.size());
    if (is_new) kinds.emplace_back();
    kinds[place->second].push_back(std::move(section));
  }
  std::vector<TableBlock> blocks;
  blocks.reserve(kinds.size());
  for (const std::vector<Section>& sections : kinds)
    blocks.push_back(JoinSections(table, sections));
  return blocks;
}

}  // namespace ladder::bench
