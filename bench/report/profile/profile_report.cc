#include "bench/report/profile/profile_report.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/report/frame.h"
#include "bench/report/markup.h"
#include "bench/report/templates.h"
#include "bench/results/formats/json.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kMostPrintedLines = 10;
constexpr int kLinesAround = 6;
constexpr std::array kShownEvents = {Event::kInstructions, Event::kL1Misses, Event::kL2Misses,
                                     Event::kMispredictions};

std::string WholeCount(double count) { return FormatCount(std::llround(count)); }

double ShareOf(const LineCost& line, const EventCounts& total) {
  return line.counts[Event::kInstructions] / total[Event::kInstructions];
}

std::string ShareText(double share) { return absl::StrFormat("%.1f%%", 100 * share); }

std::vector<std::string> LinesOfFile(const LineProfile& profile, const std::string& file) {
  return absl::StrSplit(absl::StrReplaceAll(profile.sources.at(file), {{"\r", ""}, {"\t", "    "}}),
                        '\n');
}

std::string TotalsOf(const LineProfile& profile) {
  const EventCounts total = profile.Total();
  std::vector<std::string> parts;
  parts.reserve(kShownEvents.size());
  for (const Event event : kShownEvents)
    parts.push_back(WholeCount(total[event]) + " " + NameOf(event));
  return "One call: " + absl::StrJoin(parts, ", ") + ".";
}

Markup Cells(const std::vector<std::string>& texts) {
  Markup cells;
  for (const std::string& text : texts) cells += Markup::Element("span", {}, text);
  return cells;
}

Markup AssemblyOf(const LineCost& line, const LineProfile& profile) {
  constexpr std::size_t kLongestText = 160;
  Markup rows;
  const auto add = [&](double count, const std::string& address, const std::string& text) {
    if (count < 0.005) return;
    rows += Markup::Element("div", {},
                            Cells({count < 1 ? absl::StrFormat("%.2f", count) : WholeCount(count),
                                   address, OneLine(text, kLongestText)}));
  };
  for (const auto& [address, count] : line.instructions) {
    if (profile.assembly.contains(address))
      add(count, absl::StrCat(absl::Hex(address)), profile.assembly.at(address));
  }
  for (const auto& [function, count] : line.calls) add(count, "inside", function);
  return Markup::Element("div", {{"class", "assembly"}}, rows);
}

Markup ListingOf(const LineProfile& profile, const std::string& file) {
  std::map<int, const LineCost*> costs;
  for (const LineCost& line : profile.lines) {
    if (line.at.file == file) costs[line.at.line] = &line;
  }
  const EventCounts total = profile.Total();
  Markup rows = Markup::Element("div", {{"class", "row heads"}},
                                Cells({"share", "instructions", "L1", "L2", "branch", "", file}));
  int shown = 0;
  for (int number = 0; const std::string& text : LinesOfFile(profile, file)) {
    const auto near = costs.lower_bound(++number - kLinesAround);
    if (near == costs.end() || near->first > number + kLinesAround) continue;
    const bool follows_gap = shown > 0 && shown + 1 < number;
    shown = number;
    std::vector<std::string> cells(1 + kShownEvents.size());
    cells.insert(cells.end(), {absl::StrCat(number), text});
    if (!costs.contains(number)) {
      rows +=
          Markup::Element("div", {{"class", follows_gap ? "row after-gap" : "row"}}, Cells(cells));
      continue;
    }
    const LineCost& line = *costs.at(number);
    cells[0] = ShareText(ShareOf(line, total));
    for (std::size_t i = 0; i < kShownEvents.size(); ++i) {
      if (line.counts[kShownEvents[i]] >= 0.5)
        cells[1 + i] = i == 0 ? WholeCount(line.counts[kShownEvents[i]])
                              : RoughCount(std::round(line.counts[kShownEvents[i]]));
    }
    const std::string heat = absl::StrFormat("--heat: %.2f", std::sqrt(ShareOf(line, total)));
    rows += Markup::Element(
        "details", {},
        Markup::Element("summary", {{"class", "row"}, {"style", heat}}, Cells(cells)) +
            AssemblyOf(line, profile));
  }
  return Markup::Element("div", {{"class", "listing"}}, rows);
}

}  // namespace

Document ProfileDocument(const std::vector<LineProfile>& profiles) {
  Document document;
  for (const LineProfile& profile : profiles) {
    document.Add(Title{1, profile.name});
    document.Add(Tone::kPlain, {TotalsOf(profile)});
    Table table = {
        .columns = {{"line"}, {"share", true}}, .speaks_for_itself = true, .is_wide = true};
    for (const Event event : kShownEvents) table.columns.push_back({NameOf(event), true});
    table.columns.push_back({"source"});
    const EventCounts total = profile.Total();
    for (const LineCost& line : profile.lines) {
      if (table.rows.size() == kMostPrintedLines || ShareOf(line, total) < 0.0005) break;
      std::vector<std::string>& cells = table.rows.emplace_back().cells = {
          absl::StrCat(std::filesystem::path(line.at.file).filename().string(), ":", line.at.line),
          ShareText(ShareOf(line, total))};
      for (const Event event : kShownEvents) cells.push_back(WholeCount(line.counts[event]));
      std::vector<std::string> text = LinesOfFile(profile, line.at.file);
      text.resize(line.at.line);
      cells.push_back(OneLine(std::string(absl::StripAsciiWhitespace(text.back())), 60));
    }
    document.Add(table);
  }
  return document;
}

std::string RenderProfileJson(const std::vector<LineProfile>& profiles) {
  const auto with_counts = [](Json json, const EventCounts& counts) {
    for (const Event event : kShownEvents) {
      json[absl::StrReplaceAll(absl::AsciiStrToLower(NameOf(event)), {{" ", "_"}})] =
          std::llround(counts[event]);
    }
    return json;
  };
  Json cases = Json::array();
  std::vector<Json> lines;
  for (const LineProfile& profile : profiles) {
    cases.push_back(with_counts({{"name", profile.name}}, profile.Total()));
    for (const LineCost& line : profile.lines) {
      lines.push_back(with_counts(
          {{"approach", profile.approach}, {"file", line.at.file}, {"line", line.at.line}},
          line.counts));
    }
  }
  std::ranges::stable_sort(lines, std::greater(),
                           [](const Json& line) { return line["instructions"].get<double>(); });
  return Dump({{"cases", cases}, {"lines", lines}}, 2) + '\n';
}

std::string RenderProfilePage(const std::vector<LineProfile>& profiles) {
  Markup columns;
  for (const LineProfile& profile : profiles) {
    Markup column =
        Markup::Element("h2", {}, profile.name) + Markup::Element("p", {}, TotalsOf(profile));
    std::set<std::string> listed;
    for (const LineCost& line : profile.lines) {
      if (listed.insert(line.at.file).second) column += ListingOf(profile, line.at.file);
    }
    columns += Markup::Element("section", {}, column);
  }
  return FramedPage{"ladder: where the time goes", kProfileStyle,
                    Markup::FromTemplate(kProfileTemplate, {{"columns", columns}})}
      .Html();
}

}  // namespace ladder::bench
