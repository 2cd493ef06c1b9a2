#include "bench/jobs/worst/faults.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

namespace ladder::bench::worst {
namespace {

constexpr double kWitnessSeconds = 0.5;

}  // namespace

Faults::Faults(Harness& harness, const ProblemInfo& problem, const std::string& approach,
               Scorer& scorer)
    : problem_(problem),
      approach_(approach),
      scorer_(scorer),
      options_{.call_seconds = 1, .chosen = {approach}},
      checker_(harness, problem, options_),
      solvers_(harness, problem, options_.launch, kWitnessSeconds) {}

// Each of the few cheapest in turn, since two may share a mistake.
std::optional<std::string> Faults::NextWitness(const Arguments& size) {
  constexpr std::size_t kWitnesses = 3;
  std::vector<std::string> able;
  for (const ApproachInfo* other : CheapestFirst(problem_, "", size, 10 * kEasySteps)) {
    const auto failed = failed_at_.find(other->name);
    if (other->name != approach_ && (failed == failed_at_.end() || size[0] < failed->second))
      able.push_back(other->name);
  }
  if (able.empty()) return std::nullopt;
  return able[turn_++ % std::min(kWitnesses, able.size())];
}

bool Faults::CrossCheck(const Specimen& specimen, bool is_unusual) {
  const std::optional<TextInput> input = is_caught_ ? std::nullopt : scorer_.TextOf(specimen);
  const std::optional<std::string> witness = input ? NextWitness(input->size) : std::nullopt;
  if (!witness) return false;
  const Hearing hearing = solvers_.AskAll({approach_, *witness}, *input);
  for (const auto& [approach, stopped, says] : hearing.attempts) {
    if (!stopped || stopped == StopReason::kDeclined) continue;
    if (approach == approach_ && IsFault(*stopped)) return AskAll(*input, is_unusual);
    failed_at_[approach] = input->size[0];
  }
  compared_ += hearing.solutions.size() > 1;
  if (hearing.ruling.suspects.empty()) return false;
  if (AskAll(*input, is_unusual)) return true;
  failed_at_[*witness] = 0;
  return false;
}

bool Faults::AskAll(const TextInput& input, bool is_unusual) {
  if (is_caught_) return false;
  // It has just finished this input, whatever it claims.
  const double claimed =
      FindNamed(problem_.approaches, approach_)->WorstSteps(input.size).value_or(0);
  checker_.Try(input, std::max(10 * kEasySteps, claimed));
  for (const Finding& finding : checker_.report().findings) {
    if (!finding.suspects.contains(approach_)) continue;
    is_caught_ = true;
    Keep(finding, is_unusual);
  }
  return is_caught_;
}

void Faults::Record(const Specimen& specimen, bool is_unusual, const CaseStopped& stop) {
  const std::optional<TextInput> input =
      Has(stop.reason()) ? std::nullopt : scorer_.TextOf(specimen);
  if (!input) return;
  if (stop.reason() == StopReason::kCrash) AskAll(*input, is_unusual);
  Keep({.suspects = {approach_},
        .reason = stop.reason(),
        .summary = FaultPhrase(stop.reason()),
        .input = input->text,
        .size = input->size,
        .attempts = {{approach_, stop.reason(), stop.what()}}},
       is_unusual);
}

void Faults::Keep(Finding finding, bool is_unusual) {
  if (Has(finding.reason)) return;
  findings_.push_back(std::move(finding));
  met_unusual_ |= is_unusual;
}

bool Faults::Has(StopReason reason) const {
  return std::ranges::count(findings_, reason, &Finding::reason) > 0;
}

std::vector<std::string> Faults::Notes() const {
  std::vector<std::string> notes;
  if (met_unusual_) {
    notes.emplace_back(
        "A fault was met with values or lengths that no shape makes. If such inputs are not legal, "
        "say so in the problem's .valid or the approach's .declines.");
  }
  for (const Finding& finding : checker_.report().findings) {
    if (finding.suspects.contains(approach_)) continue;
    notes.push_back(absl::StrCat("On one of these inputs ", *finding.suspects.begin(), " ",
                                 finding.summary, ". Search it too."));
  }
  return notes;
}

}  // namespace ladder::bench::worst
