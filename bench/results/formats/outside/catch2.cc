#include "bench/results/formats/outside/catch2.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <pugixml.hpp>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

namespace ladder::bench {
namespace {

// One that GENERATE runs again is another case of the same name.
CaseRow RowOfCatch2(const std::string& name, double mean, double deviation, double samples) {
  CaseRow row = RowOfTime(name, mean);
  row.repetition = 0;
  if (mean > 0 && deviation > 0 && samples >= 1)
    row.standard_error = deviation / mean / std::sqrt(samples);
  return row;
}

bool IsRuleOf(char c, const PrintedLine& line) {
  return line.words.size() == 1 && line.words[0].size() > 20 &&
         line.words[0].find_first_not_of(c) == std::string::npos;
}

// The test case and its sections stand between the last two rules above `end`.
std::string TitleAbove(const PrintedLines& lines, std::size_t end) {
  constexpr std::size_t kMostLines = 30;
  std::vector<std::string> parts;
  int rules = 0;
  for (std::size_t above = 1; above <= end && above < kMostLines && rules < 2; ++above) {
    const PrintedLine& line = lines[end - above];
    if (IsRuleOf('-', line)) {
      ++rules;
    } else if (rules == 1) {
      parts.insert(parts.begin(), absl::StrJoin(line.words, " "));
    }
  }
  return absl::StrJoin(parts, "/");
}

std::optional<double> FirstTimeOn(const PrintedLines& lines, std::size_t i) {
  if (i >= lines.size() || lines[i].words.size() != 6) return std::nullopt;
  return PrintedNanoseconds(lines[i].words[0], lines[i].words[1]);
}

}  // namespace

// "NAME  samples  iterations  time". With no analysis that time is the mean; otherwise the mean and
// the deviation start the next two lines. A long name begins on the lines above.
std::vector<CaseRow> Catch2ConsoleRows(const PrintedLines& lines) {
  constexpr std::size_t kWidestName = 48;
  std::vector<ScopedRow> rows;
  std::string title;
  std::optional<bool> is_analysed;  // Once a table has begun.
  std::vector<std::string> name;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto& [text, words] = lines[i];
    if (IsRuleOf('.', lines[i])) title = TitleAbove(lines, i);
    if (words.size() > 4 && words[0] == "benchmark" && words[1] == "name" && words[2] == "samples")
      is_analysed = words.back() != "mean";
    if (!is_analysed) continue;
    const auto named = [&](auto end) {
      name.insert(name.end(), words.begin(), end);
      return absl::StrJoin(std::exchange(name, {}), " ");
    };
    const auto failed = std::ranges::search(words, std::array{"Benchmark", "failed"}).begin();
    const auto at = words.end() - std::min<std::size_t>(4, words.size());
    if (failed != words.end()) {
      rows.push_back({title, RowOfFailure(named(failed), StopReason::kCrash,
                                          absl::StrJoin(failed, words.end(), " "))});
    } else if (words.size() >= 4 && PrintedNumber(at[0]) && PrintedNumber(at[1]) &&
               PrintedNanoseconds(at[2], at[3])) {
      const std::optional<double> mean =
          *is_analysed ? FirstTimeOn(lines, i + 1) : PrintedNanoseconds(at[2], at[3]);
      const double deviation = *is_analysed ? FirstTimeOn(lines, i + 2).value_or(0) : 0;
      rows.push_back(
          {title, mean ? RowOfCatch2(named(at), *mean, deviation, *PrintedNumber(at[0]))
                       : RowOfFailure(named(at), StopReason::kCrash, "it reports no mean")});
    } else if (!words.empty() && absl::StripTrailingAsciiWhitespace(text).size() <= kWidestName) {
      name.insert(name.end(), words.begin(), words.end());
    } else {
      name.clear();
    }
  }
  std::erase_if(rows, [](const ScopedRow& each) { return each.row.name.empty(); });
  return WithNamesApart(std::move(rows));
}

std::vector<CaseRow> Catch2XmlRows(const std::string& text) {
  constexpr int kMostSections = 30;
  if (!absl::StrContains(text, "<BenchmarkResults")) return {};
  pugi::xml_document document;
  const std::size_t start = text.find("<?xml");
  if (const pugi::xml_parse_result result =
          document.load_string(&text[start == text.npos ? 0 : start]);
      !result)
    throw std::invalid_argument(
        absl::StrCat("Catch2's XML is damaged or cut short: ", result.description()));
  std::vector<ScopedRow> rows;
  for (const pugi::xpath_node& found : document.select_nodes("//BenchmarkResults")) {
    const pugi::xml_node node = found.node();
    std::vector<std::string> scope;
    for (pugi::xml_node above = node.parent(); above && std::ssize(scope) < kMostSections;
         above = above.parent()) {
      scope.insert(scope.begin(), above.attribute("name").value());
      if (above.name() == std::string("TestCase")) break;
    }
    const std::string name = node.attribute("name").value();
    const auto value = [&](const char* child) {
      return node.child(child).attribute("value").as_double();
    };
    rows.push_back(
        {absl::StrJoin(scope, "/"),
         node.child("mean")
             ? RowOfCatch2(name, value("mean"), value("standardDeviation"),
                           node.attribute("samples").as_double())
             : RowOfFailure(name, StopReason::kCrash,
                            node.child("failed").attribute("message").as_string("it fails"))});
  }
  return WithNamesApart(std::move(rows));
}

}  // namespace ladder::bench
