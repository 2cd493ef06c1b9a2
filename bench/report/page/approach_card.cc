#include "bench/report/page/approach_card.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/report/chart/palette.h"
#include "bench/report/page/approach_source.h"
#include "bench/report/page/line_diff.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr int kDiffContextLines = 2;

// Words between backticks are code.
Markup IdeaParagraph(const std::string& text) {
  const std::vector<std::string> pieces = absl::StrSplit(text, '`');
  if (pieces.size() % 2 == 0) return Markup::Element("p", {}, text);
  Markup content;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    content += i % 2 == 0 ? Markup(pieces[i]) : Markup::Element("code", {}, pieces[i]);
  }
  return Markup::Element("p", {}, content);
}

Markup ClaimsEntry(const std::string& label, const Claims& claims) {
  Markup list;
  for (const auto& [metric, claim] : claims) {
    list += (list.markup().empty() ? "" : ", ") + NameOf(metric) + " " +
            Markup::Element("b", {}, ToString(claim));
  }
  return Markup::Element("dt", {}, label) + Markup::Element("dd", {}, list);
}

Markup ClaimList(const ApproachInfo& approach) {
  if (approach.claims.empty()) return {};
  Markup entries = ClaimsEntry("Claims", approach.claims);
  for (const auto& [shape, claims] : approach.by_shape) {
    entries += ClaimsEntry("On " + shape, claims);
  }
  return Markup::Element("dl", {{"class", "claims"}}, entries);
}

Markup StartupCaveat(const ApproachInfo& approach) {
  if (!approach.startup_ns) return {};
  return Markup::Element(
      "p", {},
      absl::StrCat("An outside program. Its time includes a start-up of ",
                   FormatNanoseconds(*approach.startup_ns),
                   " and reading the input. Heap is its peak resident memory, and stack is not "
                   "measured."));
}

Markup CodeLine(const DiffLine& line) {
  switch (line.kind) {
    case DiffLine::Kind::kRemoved:
      return Markup::Element("del", {}, line.text);
    case DiffLine::Kind::kAdded:
      return Markup::Element("ins", {}, line.text);
    case DiffLine::Kind::kFolded:
      return Markup::Element("i", {}, line.text);
    case DiffLine::Kind::kKept:
      break;
  }
  return Markup::Element("span", {}, line.text);
}

Markup FoldedCode(const std::string& style, const std::string& title, const Markup& lines) {
  return Markup::Element(
      "details", {{"class", style}},
      Markup::Element("summary", {}, title) + Markup::Element("pre", {{"tabindex", "0"}}, lines));
}

Markup DiffFromBase(const ApproachInfo& base, const std::vector<std::string>& code) {
  const std::vector<DiffLine> diff = DiffLines(SplitSource(base.source).code, code);
  Markup lines;
  for (const DiffLine& line : FoldUnchanged(diff, kDiffContextLines)) lines += CodeLine(line);
  const auto count = [&](DiffLine::Kind kind) {
    return std::ranges::count(diff, kind, &DiffLine::kind);
  };
  return FoldedCode(
      "diff",
      absl::StrCat("What changed from ", base.name, " (+", count(DiffLine::Kind::kAdded), " −",
                   count(DiffLine::Kind::kRemoved), ")"),
      lines);
}

// For the script, which shows the diff from any other approach: "2:12fkkdak|3:…", with each one's
// index and a letter a line, for kept, deleted, added, and so many that are folded away.
std::string DiffsFromOthers(const ProblemInfo& problem, const std::vector<std::string>& code) {
  constexpr std::size_t kMostApproaches = 20;
  if (problem.approaches.size() > kMostApproaches) return "";
  std::vector<std::string> diffs;
  for (const ApproachInfo& other : problem.approaches) {
    const std::vector<std::string> theirs = SplitSource(other.source).code;
    if (theirs.empty() || theirs == code) continue;
    std::string& letters = diffs.emplace_back(absl::StrCat(problem.IndexOf(other), ":"));
    for (const DiffLine& line : FoldUnchanged(DiffLines(theirs, code), kDiffContextLines)) {
      if (line.lines > 1) absl::StrAppend(&letters, line.lines);
      letters += "kdaf"[static_cast<int>(line.kind)];
    }
  }
  return absl::StrJoin(diffs, "|");
}

Markup WholeSource(const std::string& file_name, const std::vector<std::string>& code) {
  Markup lines;
  for (const std::string& line : code) lines += CodeLine({.text = line});
  return FoldedCode("code", file_name.empty() ? "Source" : "Source: " + file_name, lines);
}

}  // namespace

Markup ApproachName(const ProblemInfo& problem, const ApproachInfo& approach) {
  return Markup::Element("span", {{"class", "approach " + PenFor(problem, approach).Class()}},
                         approach.name);
}

Markup ApproachCard(const ProblemInfo& problem, const ApproachInfo& approach) {
  const ApproachSource source = SplitSource(approach.source);
  Markup card = Markup::Element("h4", {}, ApproachName(problem, approach));
  for (const std::string& paragraph : source.idea) card += IdeaParagraph(paragraph);
  if (!approach.counter_example.empty())
    card += IdeaParagraph("A counter-example: " + approach.counter_example + ".");
  card += ClaimList(approach) + StartupCaveat(approach);
  const ApproachInfo* const base = DiffBase(problem, approach);
  if (base) card += DiffFromBase(*base, source.code);
  if (!source.code.empty()) card += WholeSource(approach.source_name, source.code);
  return Markup::Element("article",
                         {{"data-approach", absl::StrCat(problem.IndexOf(approach))},
                          {"data-base", base ? absl::StrCat(problem.IndexOf(*base)) : ""},
                          {"data-diffs", base ? DiffsFromOthers(problem, source.code) : ""}},
                         card);
}

}  // namespace ladder::bench
