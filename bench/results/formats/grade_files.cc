#include "bench/results/formats/grade_files.h"

#include <exception>

#include <absl/strings/escaping.h>
#include <absl/strings/str_cat.h>

#include "bench/results/formats/json.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

Json OrNull(const std::optional<std::string>& text) { return text ? Json(*text) : Json(); }

std::optional<std::string> TextOrNone(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<std::string>());
}

Json GradeJson(const Grade& grade) {
  Json json = {{"file", grade.file},
               {"verdict", NameOf(grade.verdict)},
               {"mark", grade.mark},
               {"reason", grade.reason},
               {"class", OrNull(grade.growth_class)},
               {"input", OrNull(grade.input)},
               {"exhibits", Json::object()}};
  for (const auto& [title, text] : grade.exhibits) json["exhibits"][title] = text;
  const GrowthSeen& growth = grade.growth;
  if (growth.points.empty()) return json;
  json["growth"] = {{"of", growth.is_time ? "instructions" : "bytes"},
                    {"parameter", growth.parameter},
                    {"bound", growth.bound},
                    {"inputs", growth.inputs}};
  for (const auto& [size, value, allowed] : growth.points)
    json["growth"]["points"].push_back({size, value, allowed});
  return json;
}

Grade GradeFromJson(const Json& json) {
  Grade grade = {.file = json.at("file"),
                 .verdict = GradeVerdict::kAccepted,
                 .mark = json.at("mark"),
                 .reason = json.at("reason"),
                 .growth_class = TextOrNone(json.at("class")),
                 .input = TextOrNone(json.at("input"))};
  while (NameOf(grade.verdict) != json.at("verdict").get<std::string>())
    grade.verdict = static_cast<GradeVerdict>(static_cast<int>(grade.verdict) + 1);
  for (const auto& exhibit : json.at("exhibits").items())
    grade.exhibits.push_back({exhibit.key(), exhibit.value()});
  if (!json.contains("growth")) return grade;
  const Json& growth = json["growth"];
  grade.growth = {.is_time = growth.at("of") == "instructions",
                  .parameter = growth.at("parameter"),
                  .bound = growth.at("bound"),
                  .inputs = growth.at("inputs")};
  for (const Json& point : growth.at("points"))
    grade.growth.points.push_back({point.at(0), point.at(1), point.at(2)});
  return grade;
}

}  // namespace

std::string GradesJson(const ClassGrades& grades) {
  Json submissions = Json::array();
  for (const Grade& grade : grades.grades) submissions.push_back(GradeJson(grade));
  return Dump({{"problem", grades.problem},
               {"task", grades.task},
               {"seed", grades.seed},
               {"full_mark", grades.full_mark},
               {"submissions", submissions}},
              2) +
         '\n';
}

std::string GradesCsv(const ClassGrades& grades) {
  std::string csv = "file,verdict,mark,class,reason,seed\n";
  for (const Grade& grade : grades.grades) {
    absl::StrAppend(&csv, CsvText(grade.file), ",", std::string(NameOf(grade.verdict)), ",",
                    grade.mark, ",", CsvText(grade.growth_class.value_or("")), ",",
                    CsvText(grade.reason), ",", grades.seed, "\n");
  }
  return csv;
}

// Gradescope shows a student neither `extra_data` nor a hidden test.
std::string GradescopeJson(const ClassGrades& grades, const Grade& grade,
                           const std::string& feedback) {
  const Json test = {{"name", grades.problem},
                     {"score", grade.mark},
                     {"max_score", grades.full_mark},
                     {"status", grade.mark == grades.full_mark ? "passed" : "failed"},
                     {"output", feedback},
                     {"output_format", "text"},
                     {"visibility", "visible"}};
  return Dump({{"score", grade.mark}, {"tests", {test}}, {"extra_data", {{"seed", grades.seed}}}},
              2) +
         '\n';
}

std::string ClassroomResult(const ClassGrades& grades, const Grade& grade,
                            const std::string& feedback) {
  const char* status = grade.mark == grades.full_mark ? "pass" : "fail";
  if (grade.verdict == GradeVerdict::kDoesNotBuild) status = "error";
  const Json test = {
      {"name", grades.problem}, {"status", status}, {"score", grade.mark}, {"message", feedback}};
  return absl::Base64Escape(Dump({{"version", 1},
                                  {"status", status},
                                  {"max_score", grades.full_mark},
                                  {"tests", {test}}})) +
         '\n';
}

std::string LineOf(const LoggedGrade& logged) {
  return Dump({{"seed", logged.seed}, {"key", logged.key}, {"grade", GradeJson(logged.grade)}});
}

std::optional<LoggedGrade> LoggedGradeIn(const std::string& line) {
  try {
    const Json json = ParseJson(line);
    return LoggedGrade{json.at("seed"), json.at("key"), GradeFromJson(json.at("grade"))};
  } catch (const std::exception&) {
    return std::nullopt;  // That submission is graded again.
  }
}

}  // namespace ladder::bench
