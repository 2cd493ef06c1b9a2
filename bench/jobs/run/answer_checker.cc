#include "bench/jobs/run/answer_checker.h"

#include <algorithm>
#include <set>

#include <absl/strings/str_join.h>

#include "bench/results/catalogue.h"
#include "bench/results/protocol.h"
#include "bench/support/arguments.h"

namespace ladder::bench {
namespace {

// Generous, since a claim has no constant and a bitset takes 64 steps at once. It only spares the
// hopeless from being tried.
constexpr double kStepsPerSecond = 3e10;

}  // namespace

std::map<std::string, std::string> AnswerChecker::Check(const Case& c, const Reading& reading,
                                                        const Deadline& deadline) {
  AnswerJudge& known = answers_.try_emplace(c.id.input(), harness_, c).first->second;
  Note(c, reading, known);
  AskOthers(c, known, deadline);
  std::map<std::string, std::string> verdicts;
  const Ruling ruling = known.Rule();
  for (const std::string& approach : ruling.suspects) {
    verdicts[approach] = ruling.checkers_words.empty()
                             ? "its answer differs from that of " +
                                   absl::StrJoin(known.DifferingFrom(approach), ", ")
                             : "is " + ruling.checkers_words;
  }
  for (const auto& [approach, verdict] : verdicts) known.Remove(approach);
  return verdicts;
}

void AnswerChecker::Note(const Case& c, const Reading& reading, AnswerJudge& known) {
  const ProblemInfo& problem = *FindNamed(harness_.Describe().catalogue, c.id.problem);
  const std::string& hash = reading.point.input_hash;
  // An outside program knows its input by another hash.
  if (!FindNamed(problem.approaches, c.id.approach)->startup_ns &&
      input_hashes_.try_emplace(c.id.input(), hash).first->second != hash)
    throw UnsteadyShape(c.id);
  known.Add(c.id.approach, reading.answer);
}

// One more answer is enough if it agrees, and a time-out shows that the dearer approaches would
// time out too. A disagreement asks them all.
void AnswerChecker::AskOthers(Case c, AnswerJudge& known, const Deadline& deadline) {
  const ProblemInfo& problem = *FindNamed(harness_.Describe().catalogue, c.id.problem);
  std::vector<const ApproachInfo*> others =
      CheapestFirst(problem, c.id.shape, c.id.size, call_seconds_ * kStepsPerSecond);
  for (const ApproachInfo& approach : problem.approaches) {
    if (approach.startup_ns) others.push_back(&approach);
  }
  for (const ApproachInfo* second : others) {
    const bool disputed = !known.Rule().suspects.empty();
    // A program is dear to start, and is asked only in a dispute.
    if (!disputed && (known.size() > 1 || second->startup_ns)) return;
    c.id.approach = second->name;
    if (known.Has(second->name) || IsNoLongerAsked(c.id)) continue;
    try {
      Note(c, harness_.Try(c, {launch_, call_seconds_}, deadline).reading, known);
    } catch (const CaseStopped& stop) {
      StopAsking(c.id);
      if (!disputed && stop.reason() == StopReason::kTime) return;
    }
  }
}

void AnswerChecker::StopAsking(const CaseId& id) {
  not_asked_from_[id.series()].push_back(id.size);
}

bool AnswerChecker::IsNoLongerAsked(const CaseId& id) const {
  const auto found = not_asked_from_.find(id.series());
  const auto is_below = [&](const Arguments& from) { return IsWithin(from, id.size); };
  return found != not_asked_from_.end() && std::ranges::any_of(found->second, is_below);
}

std::string AnswerChecker::CheckedAgainst(const CaseId& id) const {
  const auto known = answers_.find(id.input());
  if (known == answers_.end()) return "";
  const std::set<std::string> others = known->second.AgreeingWith(id.approach);
  return others.empty() ? "" : *others.begin();
}

}  // namespace ladder::bench
