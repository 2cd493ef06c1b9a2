#include "bench/jobs/referee.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <absl/strings/str_join.h>

#include "bench/analyze/vote.h"
#include "bench/jobs/ballot.h"
#include "bench/process/subject.h"
#include "bench/results/catalogue.h"
#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"

namespace ladder::bench {
namespace {

// Generous, since a claim has no constant and a bitset takes 64 steps at once. It only spares the
// hopeless from being tried.
constexpr double kStepsPerSecond = 3e10;

CaseId InputOf(CaseId id) {
  id.approach.clear();
  return id;
}

CaseId SeriesOf(CaseId id) {
  id.size = 0;
  return id;
}

}  // namespace

std::map<std::string, std::string> Referee::Hear(const Case& c, const Prepared& prepared,
                                                 const Deadline& deadline) {
  const ProblemInfo& problem = *FindNamed(subject_.Describe().catalogue, c.id.problem);
  Ballot& ballot = ballots_.try_emplace(InputOf(c.id), subject_, problem, c).first->second;
  ballot.Cast(c.id.approach, prepared);
  CallWitnesses(c, ballot, deadline);
  std::map<std::string, std::string> answers = ballot.Groups();

  std::map<std::string, std::string> verdicts;
  for (const std::string& approach : Outvoted(answers)) {
    std::vector<std::string> others;
    for (const auto& [other, hash] : answers) {
      if (hash != answers[approach]) others.push_back(other);
    }
    verdicts[approach] = "its answer differs from that of " + absl::StrJoin(others, ", ");
  }
  for (const auto& [approach, verdict] : verdicts) ballot.Withdraw(approach);
  return verdicts;
}

// One witness is enough if it agrees, and one that times out shows that the dearer ones would too.
// A dispute calls them all.
void Referee::CallWitnesses(Case c, Ballot& ballot, const Deadline& deadline) {
  const ProblemInfo& problem = *FindNamed(subject_.Describe().catalogue, c.id.problem);
  for (const ApproachInfo* witness :
       CheapestFirst(problem, c.id.shape, c.id.size, call_seconds_ * kStepsPerSecond)) {
    const std::map<std::string, std::string> answers = ballot.Groups();
    const bool disputed = !Outvoted(answers).empty();
    if (!disputed && answers.size() > 1) return;
    c.id.approach = witness->name;
    if (answers.contains(witness->name) || witness->IsProgram() || IsExcused(c.id)) continue;
    try {
      ballot.Cast(witness->name, subject_.Launch(launch_)->Prepare(c, call_seconds_, deadline));
    } catch (const CaseStopped& stop) {
      Excuse(c.id);
      if (!disputed && stop.reason() == StopReason::kTime) return;
    }
  }
}

void Referee::Excuse(const CaseId& id) {
  std::int64_t& from = excused_from_.try_emplace(SeriesOf(id), id.size).first->second;
  from = std::min(from, id.size);
}

bool Referee::IsExcused(const CaseId& id) const {
  const auto found = excused_from_.find(SeriesOf(id));
  return found != excused_from_.end() && id.size >= found->second;
}

std::string Referee::WitnessOf(const CaseId& id) const {
  const auto ballot = ballots_.find(InputOf(id));
  if (ballot == ballots_.end()) return "";
  const std::map<std::string, std::string> answers = ballot->second.Groups();
  if (!answers.contains(id.approach)) return "";
  for (const auto& [approach, hash] : answers) {
    if (approach != id.approach && hash == answers.at(id.approach)) return approach;
  }
  return "";
}

}  // namespace ladder::bench
