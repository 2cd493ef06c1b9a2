#include "bench/results/formats/outside/printed.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {

std::string WithoutColors(std::string_view line) {
  std::string plain;
  for (std::size_t start = line.find("\033["); start != line.npos; start = line.find("\033[")) {
    plain += line.substr(0, start);
    line.remove_prefix(std::min(line.find('m', start), line.size() - 1) + 1);
  }
  return plain.append(line);
}

PrintedLines LinesAsPrinted(const std::string& text) {
  PrintedLines lines;
  for (const absl::string_view raw : absl::StrSplit(text, '\n')) {
    PrintedLine& line =
        lines.emplace_back(PrintedLine{WithoutColors({raw.data(), raw.size()}), {}});
    line.words = absl::StrSplit(line.text, absl::ByAnyChar(" \t\r"), absl::SkipEmpty());
  }
  return lines;
}

std::optional<double> PrintedNumber(std::string word) {
  std::erase(word, ',');
  double number = 0;
  return absl::SimpleAtod(word, &number) ? std::optional(number) : std::nullopt;
}

std::optional<double> PrintedNanoseconds(const std::string& number, const std::string& unit) {
  static const std::map<std::string, double> units = {{"ps", 1e-3}, {"ns", 1},   {"us", 1e3},
                                                      {"µs", 1e3},  {"μs", 1e3}, {"ms", 1e6},
                                                      {"s", 1e9},   {"m", 6e10}};
  const std::optional<double> value = PrintedNumber(number);
  return value && units.contains(unit) ? std::optional(*value * units.at(unit)) : std::nullopt;
}

CaseRow RowOfTime(std::string name, double nanoseconds) {
  return {.name = std::move(name), .aggregate = "", .real_ns = nanoseconds, .clock = Clock::kWall};
}

CaseRow RowOfFailure(std::string name, StopReason reason, std::string detail) {
  return {.name = std::move(name),
          .aggregate = "",
          .stop = Stop{.reason = reason, .detail = std::move(detail)}};
}

std::vector<CaseRow> WithNamesApart(std::vector<ScopedRow> rows) {
  std::map<std::string, std::set<std::string>> scopes;
  for (const auto& [scope, row] : rows) scopes[row.name].insert(scope);
  std::vector<CaseRow> apart;
  for (auto& [scope, row] : rows) {
    if (scopes[row.name].size() > 1) row.name = absl::StrCat(scope, "/", row.name);
    apart.push_back(std::move(row));
  }
  return apart;
}

}  // namespace ladder::bench
