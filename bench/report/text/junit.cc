#include "bench/report/text/junit.h"

#include <map>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/report/markup.h"
#include "bench/report/text/change_text.h"

namespace ladder::bench {
namespace {

// "slower: time 302 ns → 3.02 µs, 10.00×"
std::string SentenceOn(const Change& change) {
  const GridRow row = ChangesTable({change}, /*strict=*/false).rows[0];
  std::string text = row.cells[0];
  if (change.HasBothValues())
    absl::StrAppend(&text, ": ", row.cells[2], " ", row.cells[3], " → ", row.cells[4], ", ",
                    row.cells[5]);
  return row.remark.empty() ? text : text + "; " + row.remark;
}

}  // namespace

std::string RenderJunit(const Comparison& comparison, bool allows_inconclusive) {
  std::map<std::string, std::vector<const Change*>> by_name;
  for (const Change& change : comparison.changes) by_name[change.name].push_back(&change);

  std::map<std::string, int> counts;
  Markup tests;
  const auto add = [&](const std::string& name, const std::string& result,
                       const std::string& message) {
    ++counts["tests"];
    ++counts[result];
    tests +=
        Markup::FromTemplate("\n") +
        Markup::Element(
            "testcase", {{"classname", "ladder"}, {"name", name}},
            Markup::Element(result, {{"message", result == "system-out" ? "" : message}}, message));
  };
  for (const auto& [name, changes] : by_name) {
    std::vector<std::string> sentences;
    bool fails = false;
    bool is_settled = true;
    for (const Change* change : changes) {
      if (!change->secondary || change->verdict != Verdict::kSame)
        sentences.push_back(SentenceOn(*change));
      fails |= change->Fails(comparison.strict);
      is_settled &= change->secondary || change->HasMoved() || change->verdict == Verdict::kSame;
    }
    add(name, fails ? "failure" : (is_settled ? "system-out" : "skipped"),
        absl::StrJoin(sentences, ". "));
  }
  if (comparison.Conclude() == Conclusion::kInconclusive && !allows_inconclusive)
    add("the comparison as a whole", "error", OutcomeOf(comparison));

  const auto count = [&](const char* what) { return absl::StrCat(counts[what]); };
  const Markup suite = Markup::Element("testsuite",
                                       {{"name", TitleOf(comparison)},
                                        {"tests", count("tests")},
                                        {"failures", count("failure")},
                                        {"errors", count("error")},
                                        {"skipped", count("skipped")}},
                                       tests);
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
         Markup::Element("testsuites", {}, suite).markup() + "\n";
}

}  // namespace ladder::bench
