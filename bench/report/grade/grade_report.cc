#include "bench/report/grade/grade_report.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/report/chart/canvas.h"
#include "bench/report/chart/label_layout.h"
#include "bench/report/chart/palette.h"
#include "bench/report/chart/plot.h"
#include "bench/report/document/html.h"
#include "bench/report/document/terminal.h"
#include "bench/report/frame.h"
#include "bench/report/markup.h"
#include "bench/report/printable.h"
#include "bench/report/templates.h"
#include "bench/results/metric.h"
#include "bench/support/units.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

std::string MarkOf(const ClassGrades& grades, const Grade& grade) {
  return absl::StrCat(std::string(NameOf(grade.verdict)), ": ", grade.mark, " of ",
                      grades.full_mark);
}

std::string PrintableLines(const std::string& text) {
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  for (std::string& line : lines) line = Printable(line);
  return lines.empty() ? "(nothing)" : absl::StrJoin(lines, "\n");
}

std::string CaptionOf(const GrowthSeen& growth) {
  return absl::StrCat(
      growth.is_time ? "Instructions " : "Memory ", growth.inputs,
      growth.is_time
          ? ", less start-up, and less reading and writing where those can be told apart."
          : ", less start-up.");
}

Table GrowthTable(const GrowthSeen& growth) {
  const Unit unit = growth.is_time ? Unit::kCount : Unit::kBytes;
  Table table = {.columns = {{growth.parameter, true},
                             {"yours", true},
                             {"if it grew as " + growth.bound, true}}};
  for (const auto& [size, value, allowed] : growth.points) {
    table.rows.push_back({{FormatCount(std::llround(size)), FormatValue(std::round(value), unit),
                           FormatValue(std::round(allowed), unit)}});
  }
  return table;
}

Markup GrowthChart(const GrowthSeen& growth) {
  constexpr double kWidth = 640;
  constexpr double kHeight = 340;
  constexpr double kLabelWidth = 170;
  std::vector<double> sizes;
  std::vector<double> values;
  for (const auto& [size, value, allowed] : growth.points) {
    sizes.push_back(size);
    values.insert(values.end(), {value, allowed});
  }
  const Plot plot = {
      .box = {kUpAxisWidth + kPadding, kPadding, kWidth - kUpAxisWidth - kLabelWidth,
              kHeight - kAcrossAxisHeight - kPadding},
      .across = Axis::Logarithmic(sizes, Unit::kCount, 6),
      .up = Axis::Logarithmic(values, growth.is_time ? Unit::kCount : Unit::kBytes, 7)};
  Canvas canvas;
  plot.DrawAxes(growth.parameter, canvas);
  Path yours;
  Path required;
  for (const auto& [size, value, allowed] : growth.points) {
    yours.push_back(plot.At(size, value));
    required.push_back(plot.At(size, allowed));
  }
  const std::vector<double> heights = SpreadLabels({yours.back().y, required.back().y}, kLineHeight,
                                                   plot.box.top, plot.box.Bottom());
  const auto draw = [&](const Path& path, const Pen& pen, const std::string& label, double height) {
    Canvas line;
    line.DrawCurve(path, pen);
    for (const Spot& spot : pen.dashes.empty() ? path : Path()) line.DrawSymbol(spot, Symbol::kDot);
    line.DrawText({path.back().x + kPadding, height},
                  FitText(label, kNameText, kLabelWidth - 2 * kPadding), kNameText);
    canvas.DrawGroup({{"class", pen.Class()}}, line);
  };
  draw(required, {kBetterPen.color, "6 4"}, "required: " + growth.bound, heights[1]);
  draw(yours, kWorsePen, "yours", heights[0]);
  return canvas.AsElement(kWidth, kHeight, CaptionOf(growth));
}

}  // namespace

Document ClassTable(const ClassGrades& grades) {
  Table table = {.columns = {{"submission"}, {"verdict"}, {"mark", true}, {"class"}},
                 .is_wide = true};
  std::map<GradeVerdict, int> counts;
  std::vector<std::string> reasons;
  for (const Grade& grade : grades.grades) {
    table.rows.push_back({{grade.file, std::string(NameOf(grade.verdict)), absl::StrCat(grade.mark),
                           grade.growth_class.value_or("-")}});
    if (grade.verdict != GradeVerdict::kAccepted)
      reasons.push_back(grade.file + ": " + grade.reason);
    ++counts[grade.verdict];
  }
  std::vector<std::string> tally;
  tally.reserve(counts.size());
  for (const auto& [verdict, count] : counts)
    tally.push_back(absl::StrCat(count, " ", std::string(NameOf(verdict))));
  Document document;
  document.Add(Title{.text = grades.problem});
  document.Add(Tone::kPlain, {grades.task});
  document.Add(table);
  document.Add(Tone::kNote, reasons);
  document.Add(
      Tone::kOutcome,
      {absl::StrCat(
          Counted(std::ssize(grades.grades), "submission"), ": ", absl::StrJoin(tally, ", "), ". ",
          counts.contains(GradeVerdict::kUndecided) ? "Read the undecided ones yourself. " : "",
          "To have the same marks again, add --seed ", grades.seed, ".")});
  return document;
}

std::string FeedbackText(const ClassGrades& grades, const Grade& grade) {
  std::string text =
      absl::StrCat(MarkOf(grades, grade), "\n", Printable(grade.reason), "\n", grades.task, "\n");
  for (const auto& [title, shown] : grade.exhibits)
    absl::StrAppend(&text, "\n", title, ":\n", PrintableLines(shown), "\n");
  if (grade.growth.points.empty()) return text;
  const Table table = GrowthTable(grade.growth);
  return absl::StrCat(text, "\n", Printable(CaptionOf(grade.growth)), "\n",
                      Grid(table.columns, table.rows));
}

std::string FeedbackPage(const ClassGrades& grades, const Grade& grade) {
  Markup evidence;
  for (const auto& [title, shown] : grade.exhibits)
    evidence +=
        Markup::Element("h2", {}, title) + Markup::Element("pre", {}, PrintableLines(shown));
  if (grade.growth.points.size() > 1) {
    evidence += Markup::Element("h2", {}, "growth") +
                Markup::Element("p", {},
                                Printable(CaptionOf(grade.growth)) +
                                    " Only the slope counts: a steeper line grows faster.") +
                GrowthChart(grade.growth) + AsHtml({{GrowthTable(grade.growth)}});
  }
  const std::string file = Printable(std::filesystem::path(grade.file).filename().string());
  const Markup body =
      Markup::FromTemplate(kFeedbackTemplate, {{"file", file},
                                               {"problem", Printable(grades.problem)},
                                               {"mark", MarkOf(grades, grade)},
                                               {"reason", Printable(grade.reason)},
                                               {"task", Printable(grades.task)},
                                               {"evidence", evidence}});
  return FramedPage{Printable(grades.problem) + ": " + file, kFeedbackStyle, body}.Html();
}

std::vector<std::string> ReportNames(const std::vector<Grade>& grades) {
  constexpr std::size_t kLongestName = 120;
  std::size_t shared = std::string::npos;
  for (const Grade& grade : grades) {
    const std::size_t alike =
        std::ranges::mismatch(grade.file, grades[0].file).in1 - grade.file.begin();
    shared = std::min(shared,
                      grade.file.substr(0, std::min(alike, grade.file.size() - 1)).rfind('/') + 1);
  }
  std::vector<std::string> names;
  for (std::set<std::string> taken; const Grade& grade : grades) {
    std::string plain = grade.file.substr(shared, kLongestName);
    if (plain.ends_with('/')) plain.pop_back();
    // Bytes above 127 are the letters of a student's name.
    std::ranges::replace_if(
        plain,
        [](char c) {
          return absl::ascii_isascii(c) && !absl::ascii_isalnum(c) && c != '-' && c != '.';
        },
        '_');
    plain = WithValidUtf8(plain);
    if (plain.empty() || plain[0] == '.' || plain[0] == '-') plain.insert(0, "_");
    std::string name = plain;
    for (int copy = 2; !taken.insert(absl::AsciiStrToLower(name)).second; ++copy)
      name = absl::StrCat(plain, "-", copy);
    names.push_back(name);
  }
  return names;
}

}  // namespace ladder::bench
