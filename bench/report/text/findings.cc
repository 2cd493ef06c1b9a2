#include "bench/report/text/findings.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "bench/report/document/terminal.h"
#include "bench/report/printable.h"
#include "bench/results/formats/json.h"
#include "bench/results/series.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kShownBytes = 400;

const char* OutcomeName(const CheckReport& report) {
  if (!report.findings.empty()) return "failed";
  return report.hardly_checked.empty() ? "ok" : "inconclusive";
}

// 0 if that is unknown.
std::int64_t LargestCompared(const CheckReport& report) {
  std::int64_t largest = 0;
  for (const ApproachTally& tally : report.tallies) largest = std::max(largest, tally.largest);
  return report.parameter.empty() ? 0 : largest;
}

std::string RepeatCommand(const std::string& problem, const Finding& finding,
                          const Invocation& invocation) {
  const std::string program = ShellWord(invocation.program);
  if (!finding.file.empty() || !finding.made_by.empty()) {
    std::string command = finding.file.empty()
                              ? absl::StrCat(finding.is_cut_down ? PrintCommand(finding.input)
                                                                 : "(" + finding.made_by + ")",
                                             " | ", program, " check --input -")
                              : absl::StrCat(program, " check --input ", ShellWord(finding.file));
    command += invocation.program_flags;
    // Those that had dropped out would only meet their limit.
    for (const Attempt& attempt : finding.attempts) {
      if (!attempt.stopped || finding.suspects.contains(attempt.approach))
        command += invocation.flag_of_program.at(attempt.approach);
    }
    return command;
  }
  // `solve` gives each approach a new worker, has no expected answer and does not watch the input,
  // so
  // some take `check`.
  const bool changes_input =
      std::ranges::count(finding.attempts, StopReason::kWrong, &Attempt::stopped) > 0;
  if (finding.after || changes_input || !finding.place.empty() ||
      finding.input.size() > kShownBytes) {
    return absl::StrCat(program, " check ", problem, " ", invocation.check_flags,
                        invocation.program_flags);
  }
  return absl::StrCat(PrintCommand(finding.input), " | ", program, " solve ", problem,
                      " --approach all", invocation.program_flags);
}

}  // namespace

std::string RenderAttempts(const std::vector<Attempt>& attempts, const std::string& indent) {
  std::size_t width = 0;
  for (const Attempt& attempt : attempts) width = std::max(width, attempt.approach.size());
  std::string text;
  for (const Attempt& attempt : attempts) {
    const std::string reason =
        attempt.stopped ? absl::StrCat("(", std::string(ReasonName(*attempt.stopped)), ") ") : "";
    absl::StrAppendFormat(&text, "%s%-*s  %s%s\n", indent, width, Printable(attempt.approach),
                          reason, Printable(attempt.says));
  }
  return text;
}

std::string RenderFindings(const CheckReport& report, const Invocation& invocation) {
  std::string text;
  const auto field = [&](const char* label, const std::string& value) {
    if (!value.empty())
      absl::StrAppendFormat(&text, "  %-9s %s\n", label, OneLine(value, kShownBytes));
  };
  for (const Finding& finding : report.findings) {
    absl::StrAppend(&text, "FAILED ", report.problem, ": ",
                    Printable(absl::StrJoin(finding.suspects, " and ")), " ",
                    Printable(finding.summary), "\n");
    field("case:", finding.place);
    field("after:", finding.after.value_or(""));
    field("input:", finding.input);
    field(finding.is_cut_down ? "cut from:" : "made by:", finding.made_by);
    field("saved as:", finding.file);
    field("expected:", finding.expected);
    text += RenderAttempts(finding.attempts, "    ");
    absl::StrAppend(&text, "  repeat:   ", RepeatCommand(report.problem, finding, invocation),
                    "\n\n");
  }
  for (const std::string& warning : report.warnings) text += Paragraph("warning: ", warning);
  return text;
}

std::string RenderCheckSummary(const CheckReport& report) {
  std::set<std::string> suspects;
  for (const Finding& finding : report.findings)
    suspects.insert(finding.suspects.begin(), finding.suspects.end());
  const std::string approaches = Counted(std::ssize(report.tallies), "approach", "approaches");
  std::string text =
      suspects.empty()
          ? absl::StrCat(report.problem, ": ", OutcomeName(report), ", ", approaches)
          : absl::StrCat(report.problem, ": ", suspects.size(), " of ", approaches, " FAILED");
  if (std::ranges::any_of(report.findings, &Finding::is_dispute))
    text = report.problem + ": FAILED, with none of " + approaches + " blamed,";
  const auto up_to = [&](std::int64_t size) {
    return absl::StrCat("up to ", report.parameter, " = ", FormatCount(size));
  };
  const std::int64_t largest = LargestCompared(report);
  absl::StrAppend(&text, " on ", Counted(report.inputs, "input"),
                  largest > 0 ? ", " + up_to(largest) : "", "\n");
  for (const ApproachTally& tally : report.tallies) {
    if (suspects.contains(tally.approach)) continue;
    if (suspects.empty() && report.hardly_checked.contains(tally.approach)) {
      absl::StrAppend(&text, "  ", Printable(tally.approach), " was checked on only ",
                      Counted(tally.compared, "input"),
                      ". Try a larger --budget or --time-limit\n");
      continue;
    }
    if (tally.skipped == 0) continue;
    std::vector<std::string> parts;
    if (tally.skipped > tally.untried)
      parts.push_back(FormatCount(tally.skipped - tally.untried) + " beyond its reach");
    if (tally.untried > 0)
      parts.push_back(FormatCount(tally.untried) + " for want of a larger --budget");
    absl::StrAppend(&text, "  ", Printable(tally.approach), " skipped ",
                    absl::StrJoin(parts, ", and "),
                    tally.largest < largest ? "; checked " + up_to(tally.largest) : "", "\n");
  }
  for (const std::string& note : report.notes) absl::StrAppend(&text, "  ", Printable(note), "\n");
  return text;
}

std::string RenderCheckJson(const std::vector<CheckReport>& reports, const Invocation& invocation) {
  Json problems = Json::array();
  for (const CheckReport& report : reports) {
    Json approaches = Json::array();
    for (const ApproachTally& tally : report.tallies) {
      approaches.push_back({{"name", tally.approach},
                            {"solved", tally.solved},
                            {"skipped", tally.skipped},
                            {"untried", tally.untried},
                            {"largest", report.parameter.empty() ? Json() : Json(tally.largest)}});
    }
    Json findings = Json::array();
    for (const Finding& finding : report.findings) {
      Json answers = Json::object();
      for (const Attempt& attempt : finding.attempts) answers[attempt.approach] = attempt.says;
      Json json = {{"suspects", finding.is_dispute ? std::set<std::string>() : finding.suspects},
                   {"reason", ReasonName(finding.reason)},
                   {"summary", finding.summary},
                   {"input", finding.input},
                   {"answers", answers},
                   {"repeat", RepeatCommand(report.problem, finding, invocation)}};
      if (!finding.file.empty() || !finding.made_by.empty())
        json.update({{"file", finding.file},
                     {"made_by", finding.made_by},
                     {"size", finding.size[0]},
                     {"cut_down", finding.is_cut_down}});
      if (finding.after) json["after"] = *finding.after;
      if (!finding.place.empty())
        json.update({{"case", finding.place}, {"expected", finding.expected}});
      findings.push_back(std::move(json));
    }
    problems.push_back({{"name", report.problem},
                        {"outcome", OutcomeName(report)},
                        {"inputs", report.inputs},
                        {"approaches", approaches},
                        {"findings", findings},
                        {"notes", report.notes},
                        {"warnings", report.warnings}});
  }
  return Dump({{"problems", problems}}, 2) + '\n';
}

}  // namespace ladder::bench
