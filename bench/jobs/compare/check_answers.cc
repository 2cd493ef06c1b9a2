#include "bench/jobs/compare/check_answers.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/jobs/check/check.h"
#include "bench/measure/answer_judge.h"
#include "bench/support/quoting.h"

namespace ladder::bench {
namespace {

// As `run` takes an approach, and its witness, up to about a second a call.
constexpr double kLastCallSeconds = 0.3;
constexpr double kMostCallSeconds = 2;
constexpr double kFirstLargeSteps = 1e7;
constexpr std::int64_t kLargestChecked = 1'000'000;
constexpr const char* kCutShort =
    "With a larger --budget, answers would be checked at larger sizes.";

using Reasons = std::map<std::string, std::string>;  // By the approach.

// One approach of the new side.
struct Changed {
  std::string old_approach;  // Empty if it is new.
  std::set<std::string> shapes{};
  std::vector<CaseComparison*> cases{};
};

Reasons FailingCrossCheck(Harness& suite, const std::string& problem,
                          std::set<std::string> approaches, std::uint64_t seed, double seconds,
                          Progress& progress) {
  const ProblemInfo* const info = FindNamed(suite.Describe().catalogue, problem);
  if (!info) return {};
  const CheckOptions options = {.seed = seed,
                                .small_inputs = 100,
                                .random_inputs = 50,
                                .call_seconds = 0.5,
                                .deadline = Deadline(seconds),
                                .chosen = std::move(approaches)};
  Reasons reasons;
  for (const Finding& finding : CrossCheck(suite, *info, options, progress).findings) {
    // A limit that is met only here says more of the machine. The gate has its own test for a hang.
    if (!IsFault(finding.reason)) continue;
    for (const std::string& suspect : finding.suspects) {
      if (options.chosen.contains(suspect))
        reasons[suspect] = absl::StrCat("failed the cross-check: ", finding.summary, ", on ",
                                        OneLine(finding.input, 60));
    }
  }
  return reasons;
}

// Climbs through sizes with the two, until either is slow. Says how `sides[1]` fails, if it does.
std::optional<std::string> FaultAtLargeSize(const Both<Harness*>& sides, Both<Case> cases,
                                            const Deadline& deadline) {
  const auto problem_on = [&](std::size_t side) {
    return FindNamed(sides[side]->Describe().catalogue, cases[side].id.problem);
  };
  const ProblemInfo& problem = *problem_on(1);
  const std::string& shape = cases[1].id.shape;
  const auto size_of = [&](std::int64_t n) {
    return problem.AllNear(n, problem.ParametersOn(shape));
  };
  const auto steps_at = [&](std::int64_t n) {
    double steps = 0;
    for (const std::size_t side : {0, 1}) {
      const ApproachInfo& approach =
          *FindNamed(problem_on(side)->approaches, cases[side].id.approach);
      steps = std::max(steps, approach.StepsOn(shape, size_of(n)).value_or(1.0 * n * n));
    }
    return steps;
  };
  const std::int64_t largest =
      std::min({kLargestChecked, problem.parameters[0].max, problem_on(0)->parameters[0].max});
  std::int64_t n = 0;
  for (double steps = kFirstLargeSteps, seconds = 0;
       n < largest && seconds < kLastCallSeconds && !deadline.Passed(); steps *= 5) {
    const std::int64_t earlier = std::exchange(n, largest);
    while (n > earlier + 1 && steps_at(n) > steps) n = std::max(earlier + 1, n * 9 / 10);
    if (!problem.WhyNot(shape, size_of(n)).empty()) break;
    const std::string where = " at " + problem.Phrase(size_of(n));
    Both<Trial> trials;
    for (const std::size_t side : {0, 1}) {
      cases[side].id.size = size_of(n);
      try {
        trials[side] = sides[side]->Try(cases[side], {.call_seconds = kMostCallSeconds}, deadline);
      } catch (const CaseStopped& stop) {
        return side == 1 && IsFault(stop.reason()) ? std::optional(stop.what() + where)
                                                   : std::nullopt;
      }
      seconds = std::max(seconds, trials[side].first_call_seconds);
    }
    const Reading& before = trials[0].reading;
    const Reading& after = trials[1].reading;
    if (before.point.input_hash != after.point.input_hash) break;
    if (AnswersAgree(before.answer, after.answer, JudgeOf(*sides[1], cases[1])) == false)
      return absl::StrCat("its answer differs from that of ",
                          sides[0] == sides[1] ? cases[0].id.approach : "the old side", where);
  }
  return std::nullopt;
}

class ProblemCheck {
 public:
  ProblemCheck(const ComparisonSetup& setup, const std::string& problem)
      : before_(setup.sides[0]->harness.get()),
        after_(*setup.sides[1]->harness),
        problem_(*FindNamed(after_.Describe().catalogue, problem)),
        seed_(setup.seed) {}

  // Returns why each is broken, and adds to `notes`.
  Reasons Run(const std::map<std::string, Changed>& changed, const Deadline& deadline,
              std::vector<std::string>& notes, Progress& progress) const {
    std::set<std::string> names;
    for (const auto& [name, unused] : changed) names.insert(name);
    const double seconds = deadline.SecondsLeft() / 3;
    Reasons reasons = FailingCrossCheck(after_, problem_.name, names, seed_, seconds, progress);
    if (!reasons.empty() && before_ && before_ != &after_) {
      for (const auto& [name, why] :
           FailingCrossCheck(*before_, problem_.name, names, seed_, seconds, progress)) {
        if (reasons.erase(name) > 0)
          notes.push_back(absl::StrCat(problem_.name, "/", name, " fails `check` on both sides."));
      }
    }
    for (std::size_t left = changed.size(); const auto& [name, each] : changed) {
      const Deadline share = deadline.Share(1.0 / left--);
      for (std::size_t shapes_left = each.shapes.size(); const std::string& shape : each.shapes) {
        if (reasons.contains(name)) break;
        const Deadline its_share = share.Share(1.0 / shapes_left--);
        if (const auto why = AtLargeSize(name, each.old_approach, shape, its_share))
          reasons[name] = *why;
        if (its_share.Passed() && std::ranges::count(notes, kCutShort) == 0)
          notes.emplace_back(kCutShort);
      }
    }
    return reasons;
  }

 private:
  // Against the old side's approach; or where that cannot be run, the cheapest of the others.
  std::optional<std::string> AtLargeSize(const std::string& name, const std::string& old_approach,
                                         const std::string& shape, const Deadline& deadline) const {
    const auto case_of = [&](const std::string& approach) {
      return Case{
          .id = {problem_.name, approach, shape}, .seed = seed_, .wants_printed = problem_.judged};
    };
    if (before_ && !old_approach.empty())
      return FaultAtLargeSize({before_, &after_}, {case_of(old_approach), case_of(name)}, deadline);
    for (const ApproachInfo* other :
         CheapestFirst(problem_, shape, problem_.UsualSize(shape), HUGE_VAL)) {
      if (other->name != name)
        return FaultAtLargeSize({&after_, &after_}, {case_of(other->name), case_of(name)},
                                deadline);
    }
    return std::nullopt;
  }

  Harness* before_;
  Harness& after_;
  const ProblemInfo& problem_;
  std::uint64_t seed_;
};

}  // namespace

std::vector<std::string> CheckAnswers(std::vector<CaseComparison>& cases,
                                      const ComparisonSetup& setup, const Deadline& deadline,
                                      Progress& progress) {
  if (!setup.sides[1]->IsLiveSuite()) return {};
  std::map<std::string, std::map<std::string, Changed>> problems;
  for (CaseComparison& each : cases) {
    if (!each.WantsAnswersChecked()) continue;
    const CaseId id = CaseId::FromName(each.names()[1]).value();
    Changed& changed = problems[id.problem][id.approach];
    if (const auto old_id = CaseId::FromName(each.names()[0]))
      changed.old_approach = old_id->approach;
    changed.shapes.insert(id.shape);
    changed.cases.push_back(&each);
  }
  std::vector<std::string> notes;
  for (std::size_t left = problems.size(); const auto& [problem, changed] : problems) {
    const Deadline share = deadline.Share(1.0 / left--);
    for (const auto& [approach, why] :
         ProblemCheck(setup, problem).Run(changed, share, notes, progress)) {
      for (CaseComparison* each : changed.at(approach).cases) each->Break("new: " + why);
    }
  }
  return notes;
}

}  // namespace ladder::bench
