// Users' names come through every tool as plain text.

#include <filesystem>
#include <string>
#include <vector>

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/process/run_program.h"
#include "bench/report/document/markdown.h"
#include "bench/report/markup.h"
#include "bench/report/printable.h"
#include "bench/report/trace/trace_graph.h"
#include "bench/report/trace/trace_page.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/formats/table/csv_table.h"
#include "bench/results/trace.h"
#include "bench/support/files.h"
#include "tests/bench/analyze/made_up_results.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

class HostileNameTest : public testing::TestWithParam<std::string> {
 protected:
  Finished InScratch(std::vector<std::string> argv, const std::string& input = "") const {
    argv.insert(argv.begin(), {"-C", scratch_.path()});
    return Execute("env", argv, input);
  }

  // The text of an SVG, as an XML parser sees it.
  std::string TextOfSvg(const std::string& svg) const {
    const Finished parsed = InScratch({"/usr/bin/python3", "-c",
                                       "import sys, xml.etree.ElementTree as x; "
                                       "sys.stdout.buffer.write(''.join(x.parse(sys.stdin.buffer)."
                                       "getroot().itertext()).encode())"},
                                      svg);
    EXPECT_TRUE(parsed.ok()) << parsed.err;
    return parsed.out;
  }

  void TearDown() override { EXPECT_FALSE(std::filesystem::exists(scratch_ / "ran")); }

  Scratch scratch_;
};

TEST_P(HostileNameTest, InTheChartThePageTheCsvAndMarkdown) {
  const std::string& name = GetParam();
  MadeUpResults run;
  run.shape = absl::StrReplaceAll(name, {{"/", "\\"}});  // A slash parts the name of a case.
  run.results.context.platform.cpu = name;
  run.Measure(run.shape, 1, {1});
  scratch_.Write("r.json", WriteResults(run.results));
  ASSERT_TRUE(InScratch({kLadder, "report", "r.json", "--out", "a/b"}).ok());

  int charts = 0;
  for (const std::filesystem::path& file :
       std::filesystem::recursive_directory_iterator(scratch_.path())) {
    if (file.extension() != ".svg") continue;
    ++charts;
    EXPECT_THAT(file.lexically_relative(scratch_.path()).string(),
                testing::MatchesRegex("a/b/game\\.[A-Za-z0-9_][A-Za-z0-9_-]*\\.svg"));
    EXPECT_THAT(TextOfSvg(ReadTextFile(file)), testing::HasSubstr(Printable(name)));
  }
  EXPECT_EQ(charts, 1);
  EXPECT_THAT(scratch_.Read("a/b/index.html"),
              testing::AllOf(testing::HasSubstr(Markup(name).markup()),
                             testing::Not(testing::HasSubstr("<script>x"))));
  const std::string field = ParseCsv(scratch_.Read("a/b/results.csv")).rows.at(1).fields.at(1);
  EXPECT_EQ(field, (name[0] == '=' || name[0] == '-' ? "'" : "") + run.shape);

  const std::string markdown = InScratch({kLadder, "report", "r.json", "--format", "markdown"}).out;
  std::string escaped = AsMarkdown({{Sentence{Tone::kPlain, run.shape}}});
  escaped.pop_back();
  EXPECT_THAT(markdown, testing::HasSubstr("\n| " + escaped + " | 1 | 1.00 ns |"));
  EXPECT_EQ(markdown.find_first_of("`<$[\\"), std::string::npos);
}

TEST_P(HostileNameTest, InGraphvizAndTheStepPage) {
  const Trace trace{.problem = "p",
                    .approach = "a",
                    .input = GetParam(),
                    .drawing = {{GetParam(), {GetParam()}}},
                    .calls = 1,
                    .tree = {{.state = GetParam(), .label = GetParam()}}};
  EXPECT_THAT(TextOfSvg(InScratch({"dot", "-Tsvg"}, RenderTraceGraph(trace, {})).out),
              testing::HasSubstr(Printable(GetParam())));
  EXPECT_THAT(RenderTracePage({.name = trace.problem, .approaches = {{.name = trace.approach}}},
                              {trace}, {}),
              testing::HasSubstr(">" + Markup(GetParam()).markup() + "</span>"));
}

TEST_P(HostileNameTest, AsAGitRef) {
  ASSERT_TRUE(InScratch({"git", "init", "--quiet"}).ok());
  const Finished run = InScratch({kLadder, "compare", "--", GetParam()});
  EXPECT_EQ(run.status.code, 2);
  EXPECT_THAT(run.err, testing::HasSubstr(GetParam() + "\" is not a file or a git ref"));
}

INSTANTIATE_TEST_SUITE_P(Text, HostileNameTest,
                         testing::Values("it's \"so\" \\N", "`touch ran`", "<script>x</script>&lt;",
                                         "$(touch ran)", "=1+2", "--output=ran", "../../ran",
                                         "a\n!touch ran", "Ωμέγα 日本語", "[a](b)|@c"));

}  // namespace
}  // namespace ladder::bench
