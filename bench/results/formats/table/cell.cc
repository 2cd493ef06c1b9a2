#include "bench/results/formats/table/cell.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

constexpr const char* kDigitsOfCell = "0123456789";

std::string Trimmed(const std::string& text) {
  return std::string(absl::StripAsciiWhitespace(text));
}

TableCell CellOfWords(const std::string& lower) {
  if (IsAmongWords(lower, " timeout tle dnf t/o inf infinity ∞ "))
    return {.kind = TableCell::Kind::kTimeout};
  if (IsAmongWords(
          lower,
          " n/a #n/a na n.a. nan -nan null - -- --- – — ? oom skipped -1 -1.0 -1.00 -1.000000 "))
    return {.kind = TableCell::Kind::kMissing};
  const auto has_any = [&](std::initializer_list<const char*> parts) {
    return std::ranges::any_of(parts,
                               [&](const char* part) { return absl::StrContains(lower, part); });
  };
  TableCell cell = {.kind = TableCell::Kind::kWords};
  if (lower == "to" || lower.starts_with('>') ||
      has_any(
          {"timeout", "time out", "timed out", "time-out", "too slow", "too long", "time limit"})) {
    cell.among_numbers = TableCell::Kind::kTimeout;
  } else if (lower == "x" || lower == "none" || lower.starts_with('<') || lower.starts_with('#') ||
             has_any({"skip", "error", "fail", "crash", "overflow", "out of memory", "not run",
                      "killed"})) {
    cell.among_numbers = TableCell::Kind::kMissing;
  }
  return cell;
}

// "1:02.5", "0:01:02" and "1m2.5s", in seconds.
std::optional<double> SecondsOfDuration(const CsvTable& table, std::string text) {
  if (text.ends_with('s') && absl::StrContains(text, 'm')) {
    text.pop_back();
    std::ranges::replace(text, 'm', ':');
  }
  const std::vector<std::string> parts = absl::StrSplit(text, ':');
  if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
  double seconds = 0;
  for (const std::string& part : parts) {
    const std::optional<double> number = table.Number(Trimmed(part));
    if (!(number >= 0)) return std::nullopt;
    seconds = 60 * seconds + *number;
  }
  return seconds;
}

std::optional<double> NumberOrPower(const CsvTable& table, const std::string& text) {
  const std::vector<std::string> parts =
      absl::StrSplit(absl::StrReplaceAll(text, {{"**", "^"}}), '^');
  const std::optional<double> base = table.Number(parts[0]);
  if (parts.size() == 1 || !base) return base;
  const std::optional<double> power = parts.size() == 2 ? table.Number(parts[1]) : std::nullopt;
  return power && std::isfinite(std::pow(*base, *power)) ? std::optional(std::pow(*base, *power))
                                                         : std::nullopt;
}

// Takes it from the start of `text`. Without '=' or ':' it must be a known word, or "Quick 3" would
// be a number.
std::string TakeCellLabel(std::string& text) {
  const std::size_t mark = text.find_first_of("=:");
  const bool is_marked = mark != text.npos && absl::ascii_isalpha(text[0]);
  const std::size_t end =
      is_marked ? mark : text.find_last_of(" _", text.find_first_of(kDigitsOfCell));
  if (end == text.npos || absl::ascii_isdigit(text[0])) return "";
  std::string label = Trimmed(text.substr(0, end));
  if (!is_marked) {
    const Heading heading = ReadHeading(label);
    const bool is_known =
        heading.name.empty() && (heading.role == Role::kSize || heading.role == Role::kIndex ||
                                 heading.role == Role::kSetting || heading.says_time);
    if (!is_known) return "";
  }
  text = Trimmed(text.substr(end + 1));
  return label;
}

// The number, with whatever follows it. False if that makes no sense.
bool ReadAmount(const CsvTable& table, const std::string& text, TableCell& cell) {
  if (const std::optional<double> seconds = SecondsOfDuration(table, text)) {
    cell.number = *seconds;
    cell.unit = UnitNamed("s");
    return true;
  }
  const std::size_t spread = std::min(text.find("±"), text.find("+/-"));
  const auto parted = [](const std::string& part) {
    const std::size_t end = part.find_last_of(kDigitsOfCell) + 1;
    return std::pair(Trimmed(part.substr(0, end)), Trimmed(part.substr(end)));
  };
  auto [digits, suffix] = parted(text.substr(0, spread));
  if (suffix.empty()) suffix = parted(text).second;
  const std::optional<double> number = NumberOrPower(table, digits);
  if (!(number >= 0)) return false;
  cell.number = *number;
  cell.unit = UnitNamed(suffix);
  if (suffix.empty() || suffix == "." || cell.unit) return true;
  if (suffix == "k" || suffix == "K" || suffix == "M") {
    cell.number *= suffix == "M" ? 1e6 : 1e3;
    return true;
  }
  cell.label = suffix == "x" || suffix == "×" ? "ratio" : suffix;
  const Heading label = ReadHeading(cell.label);
  return label.role != Role::kUnknown && label.name.empty() && !absl::StrContains(suffix, ' ');
}

}  // namespace

TableCell ReadCell(const CsvTable& table, const std::string& field) {
  constexpr std::size_t kLongestCell = 200;
  if (field.empty()) return {};
  if (field.size() > kLongestCell) return {.kind = TableCell::Kind::kWords};
  if (const std::optional<double> number = table.Number(field); number >= 0)
    return {.kind = TableCell::Kind::kNumber, .number = *number};
  // Markdown marks the best in bold.
  const std::size_t first = std::min(field.find_first_not_of("*`~≈ "), field.size() - 1);
  std::string text =
      absl::ascii_isascii(field[0]) || field.starts_with("≈") ? field.substr(first) : field;
  text.erase(text.find_last_not_of("*`,") + 1);
  TableCell cell{.kind = TableCell::Kind::kNumber,
                 .label = text.empty() ? "" : TakeCellLabel(text)};
  return ReadAmount(table, text, cell) ? cell : CellOfWords(absl::AsciiStrToLower(text));
}

}  // namespace ladder::bench
