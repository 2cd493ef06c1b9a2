#include "bench/jobs/history/gate_probe.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/jobs/compare/open_sides.h"
#include "bench/support/privacy.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// A case that is near the threshold never settles, and would take all that it is given. These hold
// for a budget of up to an hour, and grow with a larger one.
constexpr double kAmpleSecondsToStart = 8;
constexpr double kAmpleSecondsForACase = 3;
constexpr double kAmpleBudget = 3600;
constexpr double kSecondLookFactor = 3;
constexpr double kLeastSecondsForASpan = 5;

bool IsUnsure(const Change& change) { return change.verdict == Verdict::kUnsure; }

const Change* TimeChangeOf(const StoredCase* stored) {
  if (!stored) return nullptr;
  const auto found = std::ranges::find(stored->changes, Metric::kTime, &Change::metric);
  return found == stored->changes.end() ? nullptr : &*found;
}

// Pairs over other layouts, or from a store that kept no ratios, cannot be added to.
bool TellsLess(const StoredCase& fresh, const StoredCase* stored) {
  const Change* const now = TimeChangeOf(&fresh);
  const Change* const earlier = TimeChangeOf(stored);
  return now && earlier && IsUnsure(*now) && now->pairs < earlier->pairs;
}

bool IsAskedFor(const std::string& name, const CommitProbe::Request& request) {
  return request.cases.empty() || request.cases.contains(name);
}

}  // namespace

GateProbe::GateProbe(std::vector<HistoryCommit>& commits, CommitBuilds& builds,
                     const HistoryOptions& options, HistoryStore& store, const Deadline& deadline,
                     Progress& progress)
    : commits_(commits),
      builds_(builds),
      options_(options),
      store_(store),
      deadline_(deadline),
      progress_(progress) {
  for (const Arguments& size : options.choice.sizes)
    absl::StrAppend(&choice_, absl::StrJoin(size, "x"), ",");
  if (options.choice.filter) absl::StrAppend(&choice_, "/", options.choice.filter->expression());
}

bool GateProbe::Builds(std::size_t commit) {
  commits_[commit].built = !builds_.ProgramOf(commits_[commit].id).empty();
  commits_[commit].failure = builds_.FailureOf(commits_[commit].id);
  return *commits_[commit].built;
}

SpanResult GateProbe::Compare(const Request& request) {
  const std::string& first = commits_[request.span.first].id;
  const std::string& last = commits_[request.span.last].id;
  if (request.cases.empty()) {
    store_.AddSample(first);
    store_.AddSample(last);
  }
  const ProgramPair pair = {builds_.ProgramOf(first), builds_.ProgramOf(last)};

  const std::vector<std::string>* const names = store_.NamesOf(pair, choice_);
  if (!names || std::ranges::any_of(*names, [&](const std::string& name) {
        return NeedsMeasuring(pair, name, request);
      }))
    Measure(pair, request);

  SpanResult result;
  for (const std::string& name : *store_.NamesOf(pair, choice_)) {
    if (!IsAskedFor(name, request)) continue;
    if (const StoredCase* const stored = store_.CaseOf(pair, name)) {
      result.changes.insert(result.changes.end(), stored->changes.begin(), stored->changes.end());
    } else {
      result.changes.push_back({.name = name,
                                .metric = options_.compare.metric,
                                .detail = "not reached within the budget"});
    }
  }
  return result;
}

// What is unsure would be so again, unless there is more time. A failure is tried once in each run,
// since its cause may have lain outside the commit.
bool GateProbe::NeedsMeasuring(const ProgramPair& pair, const std::string& name,
                               const Request& request) const {
  if (!IsAskedFor(name, request)) return false;
  const StoredCase* const stored = store_.CaseOf(pair, name);
  return !stored ||
         (std::ranges::any_of(stored->changes, &Change::side_failed) &&
          !measured_.contains({pair, name})) ||
         (request.is_second_look && !stored->is_second_look) ||
         (options_.budget > stored->budget && std::ranges::any_of(stored->changes, IsUnsure));
}

double GateProbe::SecondsFor(const Request& request, std::size_t cases) const {
  const double factor = request.is_second_look ? kSecondLookFactor : 1;
  const double ample = (kAmpleSecondsToStart + kAmpleSecondsForACase * cases) *
                       std::max(1.0, options_.budget / kAmpleBudget);
  // A dear build is not wasted on a hasty look, even if the budget then ends before the line does.
  const double share =
      std::max({deadline_.SecondsLeft() / request.to_come - builds_.build_seconds(),
                builds_.build_seconds() / 2, kLeastSecondsForASpan});
  return std::min(factor * std::min(ample, share), deadline_.SecondsLeft());
}

void GateProbe::Measure(const ProgramPair& pair, const Request& request) {
  const auto [before, after] = OpenSides({builds_.TreeOf(commits_[request.span.first].id),
                                          builds_.TreeOf(commits_[request.span.last].id)},
                                         options_.arguments, options_.suite);
  std::vector<Match> matches = MatchCases(before, after, options_.choice);
  std::vector<std::string> names;
  std::ranges::transform(matches, std::back_inserter(names), &Match::name);
  if (const auto* const known = store_.NamesOf(pair, choice_); !known || *known != names)
    store_.AddNames(pair, choice_, names);
  std::erase_if(matches,
                [&](const Match& match) { return !NeedsMeasuring(pair, match.name, request); });
  if (matches.empty()) return;
  // Evidence adds up, and a second look takes at least as much again.
  for (Match& match : matches) {
    if (const Change* const earlier = TimeChangeOf(store_.CaseOf(pair, match.name)))
      match.earlier_ratios = earlier->ratios;
    if (request.is_second_look) match.least_pairs = 2 * match.earlier_ratios.size();
  }
  if (deadline_.SecondsLeft() < 1) throw OutOfTime();

  progress_.Note(absl::StrCat("Comparing ", before.label, " with ", after.label,
                              request.is_second_look ? " again: " : ": ",
                              Counted(std::ssize(matches), "case")));
  CompareOptions compare = options_.compare;
  compare.explains_all = true;
  compare.limit = deadline_;
  const Deadline allowed(SecondsFor(request, matches.size()));
  const bool has_the_rest = deadline_.SecondsLeft() - allowed.SecondsLeft() < 1;
  const Comparison comparison = bench::Compare(before, after, matches, compare, allowed, progress_);
  // A program that fails may repeat its arguments, and a history is published.
  for (const std::string& note : comparison.notes)
    notes_.insert(PublicWords(PublicDetail(note), options_.arguments));

  std::map<std::string, std::vector<Change>> by_name;
  for (const std::string& name : names) {
    if (NeedsMeasuring(pair, name, request)) by_name[name];
  }
  for (Change change : comparison.changes) {
    change.detail = PublicWords(PublicDetail(change.detail), options_.arguments);
    by_name[change.name].push_back(change);
  }
  // A case that has not had its chance is left for the next run.
  const auto was_cut_short = [&](const Change& change) {
    return IsUnsure(change) && (!change.HasBothValues() || has_the_rest || deadline_.Passed());
  };
  for (const auto& [name, changes] : by_name) {
    measured_.emplace(pair, name);
    if (std::ranges::any_of(changes, was_cut_short)) continue;
    StoredCase fresh = {changes, options_.budget, request.is_second_look};
    if (const StoredCase* const stored = store_.CaseOf(pair, name); TellsLess(fresh, stored))
      fresh.changes = stored->changes;
    store_.AddCase(pair, name, fresh);
  }
}

}  // namespace ladder::bench
