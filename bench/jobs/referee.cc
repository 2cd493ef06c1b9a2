#include "bench/jobs/referee.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "bench/analyze/vote.h"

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

std::map<std::string, std::string> Referee::Hear(const Case& c, const std::string& answer_hash,
                                                 const Deadline& deadline) {
  Answers& answers = answers_[InputOf(c.id)];
  answers[c.id.approach] = answer_hash;
  CallWitnesses(c, answers, deadline);

  std::map<std::string, std::string> verdicts;
  for (const std::string& approach : Outvoted(answers)) {
    std::vector<std::string> others;
    for (const auto& [other, hash] : answers) {
      if (hash != answers[approach]) others.push_back(other);
    }
    verdicts[approach] = "its answer differs from that of " + absl::StrJoin(others, ", ");
  }
  for (const auto& [approach, verdict] : verdicts) answers.erase(approach);
  return verdicts;
}

// One witness is enough if it agrees, and one that times out shows that the dearer ones would too.
// A dispute calls them all.
void Referee::CallWitnesses(Case c, Answers& answers, const Deadline& deadline) {
  const ProblemInfo& problem = *FindNamed(subject_.Describe().catalogue, c.id.problem);
  for (const ApproachInfo* witness :
       CheapestFirst(problem, c.id.shape, c.id.size, call_seconds_ * kStepsPerSecond)) {
    const bool disputed = !Outvoted(answers).empty();
    if (!disputed && answers.size() > 1) return;
    c.id.approach = witness->name;
    if (answers.contains(witness->name) || IsExcused(c.id)) continue;
    try {
      answers[witness->name] =
          subject_.Launch(launch_)->Prepare(c, call_seconds_, deadline).answer_hash;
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
  const Answers& answers = answers_.at(InputOf(id));
  for (const auto& [approach, hash] : answers) {
    if (approach != id.approach && hash == answers.at(id.approach)) return approach;
  }
  return "";
}

}  // namespace ladder::bench
