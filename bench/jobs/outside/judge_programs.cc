#include "bench/jobs/outside/judge_programs.h"

#include <algorithm>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "bench/jobs/answer_groups.h"
#include "bench/jobs/solver_pool.h"
#include "bench/process/run_program.h"
#include "bench/process/subject.h"
#include "bench/results/protocol.h"
#include "bench/results/series.h"
#include "bench/support/quoting.h"
#include "bench/support/words.h"

namespace ladder::bench {
namespace {

using Outputs = std::map<std::string, std::string>;

// Each answer is held against the reference's, or else itself, which shows whether it is valid.
std::optional<Finding> RejectedByChecker(const ProblemCommands& commands, const std::string& input,
                                         const Outputs& outputs) {
  std::map<std::string, std::optional<Objection>> objections;  // By the answer.
  Finding finding;
  for (const auto& [name, output] : outputs) {
    const std::string& reference =
        outputs.contains(commands.reference) ? outputs.at(commands.reference) : output;
    if (!objections.contains(output))
      objections[output] = commands.checker->Object(input, output, reference);
    if (!objections[output]) continue;
    if (objections[output]->is_to_reference && outputs.contains(commands.reference))
      return Finding{.suspects = {commands.reference},
                     .summary = kRefutedPhrase + objections[output]->words};
    finding.suspects.insert(name);
    finding.summary = "is rejected by the checker: " + objections[output]->words;
  }
  if (finding.suspects.empty()) return std::nullopt;
  if (finding.suspects.size() > 1) finding.summary.replace(0, 2, "are");
  if (finding.suspects.size() == outputs.size() && outputs.size() > 1) {
    finding.summary += ". It accepts no answer, and may be at fault itself";
    finding.is_dispute = true;
  }
  return finding;
}

std::optional<Finding> WrongAnswers(const ProblemCommands& commands, const std::string& input,
                                    const Outputs& outputs) {
  if (commands.checker) {
    std::optional<Finding> rejected = RejectedByChecker(commands, input, outputs);
    if (rejected || outputs.contains(commands.reference)) return rejected;
  }
  AnswerGroups answers(
      [&](const std::string& one, const std::string& other) {
        return commands.Agree(input, one, other);
      },
      [&](const std::string& answer, const std::string& reference) {
        return commands.checker ? commands.checker->Object(input, answer, reference) : std::nullopt;
      },
      commands.reference);
  for (const auto& [name, output] : outputs)
    answers.Add(name, AnswerPrintedAs(output, {.name = "", .judged = commands.IsJudged()}));
  Finding finding = {.suspects = answers.Suspects()};
  if (finding.suspects.empty()) return std::nullopt;
  finding.is_dispute = finding.suspects.size() == outputs.size();
  finding.summary =
      finding.suspects.size() > 1 ? "give different answers" : FaultPhrase(StopReason::kWrong);
  if (finding.is_dispute)
    finding.summary =
        "disagree, and nothing shows which is right. Add a program, or name a --reference";
  const std::string& suspect = *finding.suspects.begin();
  if (const auto words = answers.CheckersWords(suspect))
    finding.summary = finding.suspects.size() == 1
                          ? *words
                          : absl::StrCat(finding.summary, ". ", suspect, " ", *words);
  const auto is_near = [&](const auto& other) {
    return AnswersAreNear(outputs.at(suspect), other.second, 1e-4);
  };
  if (!commands.IsJudged() && absl::StrContains(outputs.at(suspect), '.') &&
      std::ranges::all_of(outputs, is_near))
    finding.summary += ". If they differ only by rounding, give a --tolerance";
  return finding;
}

}  // namespace

ProgramsRound JudgePrograms(const ProblemCommands& commands,
                            const std::vector<const OutsideProgram*>& programs,
                            const std::string& input, double seconds, const Deadline& deadline) {
  ProgramsRound round;
  Outputs outputs;
  for (const OutsideProgram* program : programs) {
    Attempt& attempt = round.attempts.emplace_back(Attempt{program->name});
    try {
      Finished finished = program->Run(input, {}, std::min(seconds, deadline.SecondsLeft()));
      attempt.says = finished.out.empty() ? "(nothing)" : OneLine(finished.out, 200);
      round.seconds[program->name] = finished.use.wall_ns / 1e9;
      outputs[program->name] = std::move(finished.out);
    } catch (const CaseStopped& stop) {
      // Those that were cut off might have made the majority.
      if (deadline.Passed()) return {};
      attempt.stopped = stop.reason();
      attempt.says = stop.what();
      if (IsFault(stop.reason()) && !round.finding)
        round.finding = {.suspects = {program->name},
                         .reason = stop.reason(),
                         .summary = FaultPhrase(stop.reason())};
    }
  }
  if (!round.finding) round.finding = WrongAnswers(commands, input, outputs);
  if (round.finding) round.finding->attempts = round.attempts;
  return round;
}

}  // namespace ladder::bench
