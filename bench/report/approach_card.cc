#include "bench/report/approach_card.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include "bench/report/approach_source.h"
#include "bench/report/line_diff.h"
#include "bench/report/theme.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr int kDiffContextLines = 2;

// Black and wine are lost on a dark page. Wine gives way to the yellow that it stands in for.
Color RungColorOnDark(Rung rung) {
  if (rung == Rung::kTuned) return 0xf0f3f6;
  if (rung == Rung::kClosedForm) return 0xf0e442;
  return RungColor(rung);
}

// Words between backticks are code.
Html IdeaParagraph(const std::string& text) {
  const std::vector<std::string> pieces = absl::StrSplit(text, '`');
  if (pieces.size() % 2 == 0) return Html::Element("p", {}, text);
  Html content;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    content += i % 2 == 0 ? Html(pieces[i]) : Html::Element("code", {}, pieces[i]);
  }
  return Html::Element("p", {}, content);
}

Html ClaimsEntry(const std::string& label, const Claims& claims) {
  const auto bold = [](const Claim& claim) { return Html::Element("b", {}, ToString(claim)); };
  return Html::Element("dt", {}, label) +
         Html::Element("dd", {},
                       "time " + bold(claims.time) + ", heap " + bold(claims.heap) + ", stack " +
                           bold(claims.stack));
}

Html ClaimsOrCaveat(const ApproachInfo& approach) {
  if (approach.IsProgram()) {
    return Html::Element(
        "p", {},
        absl::StrCat("An outside program. Its time includes a start-up of ",
                     FormatNanoseconds(*approach.startup_ns),
                     " and reading the input. Heap is its peak resident memory, and stack is not "
                     "measured."));
  }
  Html entries = ClaimsEntry("Claims", approach.claims);
  for (const auto& [shape, claims] : approach.by_shape) {
    entries += ClaimsEntry("On " + shape, claims);
  }
  return Html::Element("dl", {{"class", "claims"}}, entries);
}

Html CodeLine(const DiffLine& line) {
  switch (line.kind) {
    case DiffLine::Kind::kRemoved:
      return Html::Element("del", {}, line.text);
    case DiffLine::Kind::kAdded:
      return Html::Element("ins", {}, line.text);
    case DiffLine::Kind::kFolded:
      return Html::Element("i", {}, line.text);
    case DiffLine::Kind::kKept:
      break;
  }
  return Html::Element("span", {}, line.text);
}

Html FoldedCode(const std::string& style, const std::string& title, const Html& lines) {
  return Html::Element(
      "details", {{"class", style}},
      Html::Element("summary", {}, title) + Html::Element("pre", {{"tabindex", "0"}}, lines));
}

Html DiffFromBase(const ApproachInfo& base, const std::vector<std::string>& code) {
  const std::vector<DiffLine> diff = DiffLines(SplitSource(base.source).code, code);
  Html lines;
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

Html WholeSource(const std::string& file_name, const std::vector<std::string>& code) {
  Html lines;
  for (const std::string& line : code) lines += CodeLine({.text = line});
  return FoldedCode("code", file_name.empty() ? "Source" : "Source: " + file_name, lines);
}

}  // namespace

std::string RungStyle(Rung rung) {
  return absl::StrFormat("--on-light:#%06x;--on-dark:#%06x", RungColor(rung),
                         RungColorOnDark(rung));
}

Html ApproachName(const ApproachInfo& approach) {
  return Html::Element("span", {{"class", "approach rung"}, {"style", RungStyle(approach.rung)}},
                       approach.name);
}

int ApproachIndex(const ProblemInfo& problem, const ApproachInfo& approach) {
  return static_cast<int>(&approach - problem.approaches.data());
}

Html ApproachCard(const ProblemInfo& problem, const ApproachInfo& approach) {
  const ApproachSource source = SplitSource(approach.source);
  Html card = Html::Element("h4", {}, ApproachName(approach));
  for (const std::string& paragraph : source.idea) card += IdeaParagraph(paragraph);
  card += ClaimsOrCaveat(approach);
  if (const ApproachInfo* base = DiffBase(problem, approach)) {
    card += DiffFromBase(*base, source.code);
  }
  if (!source.code.empty()) card += WholeSource(approach.source_name, source.code);
  return Html::Element("article",
                       {{"data-approach", absl::StrCat(ApproachIndex(problem, approach))}}, card);
}

}  // namespace ladder::bench
