#include "bench/report/text/worst_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/document/terminal.h"
#include "bench/report/printable.h"
#include "bench/report/text/findings.h"
#include "bench/results/formats/json.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"
#include "ladder/formula.h"

namespace ladder::bench {
namespace {

std::string ClassIn(const WorstCase& found, const Fit& fit) {
  return fit.growth ? ToString(*fit.growth, found.parameter) : "unknown";
}

std::string WorstVerdict(const WorstCase& found) {
  const std::string cost = NameOf(found.metric);
  const WorstGrowth& worst = found.worst;
  const std::string grows = absl::StrCat(
      "On the worst inputs found its ", cost, " grows ",
      worst.fit.growth ? (worst.fell_behind ? "at least as " : "as ") + ClassIn(found, worst.fit)
                       : "faster than that");
  if (worst.holds == false)
    return absl::StrCat("BROKEN: it claims ", found.claimed, ". ", grows, ".");
  if (!worst.doubt.empty()) return absl::StrCat("Undecided: ", worst.doubt, ".");
  const std::string none =
      absl::StrCat(found.claimed.empty() ? "Inputs of a worse class than the usual"
                                         : "Inputs that break the claim",
                   ": none found in this budget, which is no proof.");
  if (!found.usual.growth && worst.fit.growth && found.claimed.empty())
    return grows + ". It claims nothing, and its usual class is unknown.";
  if (!worst.is_worse)
    return worst.fit.growth || !found.claimed.empty() ? none
                                                      : "Undecided: " + worst.fit.reason + ".";
  return absl::StrCat(grows, ", and on ", found.usual_shape, " as ", ClassIn(found, found.usual),
                      ". ", found.claimed.empty() ? "It claims nothing." : none);
}

std::string RemarkOn(const WorstCase& found, const Fit& fit, const std::string& about) {
  std::vector<std::string> remarks;
  if (!about.empty()) remarks.push_back(about);
  if (!fit.growth) remarks.push_back(fit.reason);
  for (const Growth& rival : fit.also) {
    if (fit.growth) remarks.push_back("or " + ToString(rival, found.parameter));
  }
  return absl::StrJoin(remarks, "; ");
}

std::string WorstClasses(const WorstCase& found) {
  const std::string worst = ClassIn(found, found.worst.fit);
  const std::string usual = ClassIn(found, found.usual);
  const std::size_t width = std::max(worst.size(), usual.size());
  const auto line = [&](const char* label, const std::string& growth, const std::string& remark) {
    const std::string lead = absl::StrFormat("  %-8s %-*s  ", label, width, growth);
    return remark.empty() ? absl::StrFormat("  %-8s %s\n", label, growth) : Paragraph(lead, remark);
  };
  return line("worst", worst, RemarkOn(found, found.worst.fit, found.pattern)) +
         line("usual", usual, RemarkOn(found, found.usual, "on " + found.usual_shape)) +
         line("claimed", found.claimed.empty() ? "nothing" : found.claimed, "") +
         (found.along.empty() ? "" : Paragraph("  ", "The classes are those " + found.along + "."));
}

std::string WorstTable(const WorstCase& found) {
  if (found.inputs.empty()) return "";
  const std::string cost = NameOf(found.metric);
  const std::array<Column, 4> columns = {
      {{"size", true}, {cost, true}, {"against usual", true}, {"file"}}};
  std::vector<GridRow> rows;
  const auto add = [&](const WorstInput& input) {
    rows.push_back(
        {{absl::StrJoin(input.size, " x ",
                        [](std::string* out, std::int64_t each) { *out += FormatCount(each); }),
          input.value ? FormatValue(*input.value, UnitOf(found.metric)) : "past the limit",
          input.value ? FormatFactor(input.gain) : "",
          std::filesystem::path(input.file).filename()}});
  };
  std::ranges::for_each(found.inputs, add);
  if (found.outlier) add(*found.outlier);
  return Grid(columns, std::move(rows)) + '\n';
}

std::string SearchAgain(const WorstCase& found, const WorstInvocation& invocation) {
  return absl::StrCat(invocation.program, " worst ", found.problem, " --approach ",
                      ShellWord(found.approach), invocation.search_flags, " --tries ", found.tries,
                      invocation.subject);
}

std::string SolveAgain(const WorstCase& found, const Finding& finding,
                       const WorstInvocation& invocation) {
  return absl::StrCat(invocation.program, " solve ", found.problem, " --approach all",
                      invocation.subject, " < ", ShellWord(finding.file));
}

Json ClassJson(const WorstCase& found, const Fit& fit) {
  return fit.growth ? Json(ToString(*fit.growth, found.parameter)) : Json();
}

Json RivalsJson(const WorstCase& found, const Fit& fit) {
  Json rivals = Json::array();
  for (const Growth& rival : fit.also) rivals.push_back(ToString(rival, found.parameter));
  return rivals;
}

Json InputJson(const WorstInput& input) {
  Json json = {{"size", input.size[0]},
               {"value", input.value ? Json(std::llround(*input.value)) : Json()},
               {"file", input.file}};
  if (input.value) json["gain"] = input.gain;
  if (input.size.size() > 1) json["sizes"] = input.size;
  return json;
}

}  // namespace

std::string RenderWorst(const WorstCase& found, const WorstInvocation& invocation) {
  constexpr std::size_t kShown = 200;
  std::string text;
  for (const Finding& finding : found.findings) {
    absl::StrAppend(&text, "FAILED ", found.problem, ": ", absl::StrJoin(finding.suspects, " and "),
                    " ", Printable(finding.summary),
                    "\n  input:    ", OneLine(finding.input, kShown), "\n",
                    RenderAttempts(finding.attempts, "    "),
                    "  repeat:   ", Printable(SolveAgain(found, finding, invocation)), "\n\n");
  }
  absl::StrAppend(&text, found.problem, "/", found.approach, "\n",
                  Paragraph("", WorstVerdict(found)), "\n", WorstClasses(found), "\n",
                  WorstTable(found));
  for (const std::string& note : found.notes) text += Paragraph("", note);
  absl::StrAppend(&text, Counted(found.tries, "try", "tries"), "; ",
                  found.compared == 0 ? "no answer could be compared with another approach's"
                                      : "answers were compared on " + FormatCount(found.compared),
                  ".\n");
  if (!found.inputs.empty()) {
    absl::StrAppend(&text, "time it:  ", invocation.program, " run ", found.problem, " --input ",
                    Printable(ShellWord(found.inputs.back().file)), invocation.subject, "\n");
  }
  return absl::StrCat(text, "repeat:   ", SearchAgain(found, invocation), "\n");
}

std::string RenderWorstJson(const WorstCase& found, const WorstInvocation& invocation) {
  const auto text_or_null = [](const std::string& text) {
    return text.empty() ? Json() : Json(text);
  };
  Json inputs = Json::array();
  for (const WorstInput& input : found.inputs) inputs.push_back(InputJson(input));
  Json findings = Json::array();
  for (const Finding& finding : found.findings) {
    Json answers = Json::object();
    for (const Attempt& attempt : finding.attempts) answers[attempt.approach] = attempt.says;
    findings.push_back({{"suspects", finding.suspects},
                        {"reason", ReasonName(finding.reason)},
                        {"summary", finding.summary},
                        {"size", finding.size[0]},
                        {"file", finding.file},
                        {"answers", answers},
                        {"repeat", SolveAgain(found, finding, invocation)}});
  }
  return Dump({{"name", found.problem + "/" + found.approach},
               {"metric", NameOf(found.metric)},
               {"class", ClassJson(found, found.worst.fit)},
               {"at_least", found.worst.fell_behind},
               {"also", RivalsJson(found, found.worst.fit)},
               {"usual_class", ClassJson(found, found.usual)},
               {"usual_also", RivalsJson(found, found.usual)},
               {"claimed", text_or_null(found.claimed)},
               {"holds", found.worst.holds ? Json(*found.worst.holds) : Json()},
               {"verdict", WorstVerdict(found)},
               {"pattern", text_or_null(found.pattern)},
               {"inputs", inputs},
               {"outlier", found.outlier ? InputJson(*found.outlier) : Json()},
               {"findings", findings},
               {"notes", found.notes},
               {"tries", found.tries},
               {"compared", found.compared},
               {"repeat", SearchAgain(found, invocation)}},
              2) +
         '\n';
}

}  // namespace ladder::bench
