#include <string>

#include <gmock/gmock.h>

#include "bench/report/document/html.h"
#include "bench/report/document/markdown.h"
#include "bench/report/document/terminal.h"

namespace ladder::bench {
namespace {

Document OfEveryKind(int rows) {
  Document document;
  document.Add(Title{1, "a <b>"});
  document.Add(Tone::kOutcome, {"Failed."});
  document.Add(Tone::kAdvice, {"Pick *x*", ""});
  document.Add(
      Table{"Costs", {{"name"}, {"time", true}}, {rows + 0U, {{"x|y", "1 ns"}, "why", true}}});
  document.Add(Tone::kPlain, {"A note."});
  return document;
}

TEST(DocumentTest, EachWriterSaysAllOfItAndEscapesItsOwnWay) {
  EXPECT_EQ(ForTerminal(OfEveryKind(1)),
            "a <b>\n  > Pick *x*\n  Costs\n  name  time\n  x|y   1 ns  why\n\nA note.\nFailed.\n");
  EXPECT_EQ(AsMarkdown(OfEveryKind(1)),
            "## a &#60;b&#62;\n\n**Failed.**\n\n- Pick &#42;x&#42;\n\nCosts\n\n"
            "| name | time | remark |\n|---|--:|---|\n| **x&#124;y** | 1 ns | why |\n\nA note.\n");
  EXPECT_THAT(AsHtml(OfEveryKind(1)).markup(),
              testing::ContainsRegex("<h1>a &.*;b&.*;</h1>.*Failed.*<li>Pick.*<caption>Costs.*"
                                     "<tr class=\"fault\">.*why.*<p>A note.</p>"));
}

TEST(DocumentTest, ACommentKeepsToGitHubsLimitAndItsSentences) {
  const std::string comment = AsComment(OfEveryKind(5000), "all.json");
  EXPECT_LT(comment.size(), 65'536);
  EXPECT_THAT(comment, testing::EndsWith(" |\n\nThe rest is in all.json.\n\nA note.\n"));
}

}  // namespace
}  // namespace ladder::bench
