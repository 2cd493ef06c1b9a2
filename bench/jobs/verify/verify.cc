#include "bench/jobs/verify/verify.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include "bench/analyze/growth/claims.h"
#include "bench/jobs/check/check_sizes.h"
#include "bench/jobs/verify/stretches.h"
#include "bench/process/child.h"
#include "bench/support/container.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// A line on which the claims do not all hold is tried again, with this many times the work; and
// once more, if that is undecided too and its inputs gave out long before its work.
constexpr std::int64_t kFurtherFactor = 8;
// It then gets more sizes too, since wide vector code reaches its main path only at the larger
// ones.
constexpr std::size_t kTellingSizes = 10;
constexpr std::size_t kFurtherTellingSizes = 12;

using LineClaims = std::map<Metric, Claim>;

// A structure's claim of time follows from its others.
Claims ClaimsToVerify(const SeriesPlan& plan) {
  Claims claims = plan.approach->ClaimsOn(plan.shape);
  if (plan.approach->is_structure) claims.erase(Metric::kTime);
  return claims;
}

// A bound in n says nothing of how the cost rises while another parameter makes its way up to n.
LineClaims ClaimsAlong(const Claims& claims, const Stretch& stretch) {
  LineClaims along;
  for (const auto& [metric, formula] : claims) {
    const std::optional<Claim> claim = formula.Along(stretch.line.Paces());
    if (claim && !(claim->upper_bound && stretch.is_bounded)) along[metric] = *claim;
  }
  return along;
}

std::vector<LineCheck> CheckAlong(Harness& harness, const SeriesPlan& plan, const Stretch& whole,
                                  const LineClaims& claims, const VerifyOptions& first_options) {
  const bool is_exponential = plan.approach->ClaimAlong(plan.shape, Metric::kTime, whole.line)
                                  .value_or(Claim())
                                  .growth.IsExponential();
  VerifyOptions options = first_options;
  std::vector<LineCheck> earlier;
  for (int round = 1;; ++round, options.max_work *= kFurtherFactor) {
    const std::optional<Stretch> stretch =
        whole.is_bounded ? WithRoomUnderBound(harness, plan, whole, options) : whole;
    if (!stretch) return {};
    GrowthSampler sampler(harness, plan, *stretch, options);
    const Series series = sampler.Sample(round == 1 ? kTellingSizes : kFurtherTellingSizes);
    std::vector<LineCheck> checks;
    checks.reserve(claims.size());
    for (const auto& [metric, claim] : claims)
      checks.push_back(
          {CheckClaim(series, metric, claim), stretch->line, plan.problem->Phrase(stretch->line)});
    if (!sampler.fault().empty()) {
      for (ClaimCheck& check : checks) {
        check.holds = false;
        check.detail = sampler.fault();
      }
      return checks;
    }
    for (std::size_t i = 0; i < earlier.size(); ++i) {
      if (!checks[i].holds && earlier[i].holds == true) checks[i] = earlier[i];
    }
    const bool time_undecided = std::ranges::any_of(checks, [](const ClaimCheck& check) {
      return !check.holds && UnitOf(check.metric) == Unit::kNanoseconds;
    });
    const bool worth_another =
        round == 1 ? std::ranges::count(checks, true, &ClaimCheck::holds) < std::ssize(checks)
                   : round == 2 && time_undecided &&
                         sampler.TopWork() * kFurtherFactor < first_options.max_work;
    const bool only_stack = std::ranges::all_of(checks, [](const ClaimCheck& check) {
      return check.holds == true || check.metric == Metric::kStack;
    });
    // For an exponential, more work buys few sizes, which only a stack has any use for.
    if (!worth_another || (is_exponential && !only_stack) ||
        (sampler.reached_the_end() && !whole.is_bounded) || sampler.met_overlong_call() ||
        options.max_work > kAnyWork / kFurtherFactor)
      return checks;
    earlier = std::move(checks);
  }
}

std::vector<ClaimVerdict> CheckSeries(Harness& harness, const SeriesPlan& plan,
                                      const VerifyOptions& options) {
  const Claims claims = ClaimsToVerify(plan);
  std::vector<ClaimVerdict> verdicts;
  for (const auto& [metric, formula] : claims)
    verdicts.push_back({plan.id().Name(), metric, formula});
  for (const Stretch& stretch : StretchesToVerify(plan)) {
    const LineClaims along = ClaimsAlong(claims, stretch);
    if (along.empty()) continue;
    for (LineCheck& check : CheckAlong(harness, plan, stretch, along, options))
      std::ranges::find(verdicts, check.metric, &ClaimVerdict::metric)
          ->lines.push_back(std::move(check));
  }
  return verdicts;
}

void PointOutOversights(Harness& harness, const std::vector<SeriesPlan>& plans,
                        Progress& progress) {
  std::set<const ProblemInfo*> problems;
  std::set<const ApproachInfo*> claimless;
  for (const SeriesPlan& plan : plans) {
    problems.insert(plan.problem);
    if (plan.approach->claims.empty() && plan.approach->by_shape.empty())
      claimless.insert(plan.approach);
  }
  for (const ProblemInfo* problem : problems) {
    for (const std::string& warning : SizeDisagreements(harness, *problem))
      progress.Note("warning: " + warning);
  }
  if (!claimless.empty())
    progress.Note("There is no claim to verify for " +
                  Counted(std::ssize(claimless), "approach", "approaches") +
                  ". `run` shows the growth that it sees.");
}

// Each has two workers, which may both take all that their limits allow.
std::int64_t ThreadsToCountWith() {
  const MemoryLimits limits;
  const std::int64_t room = UsableMemory() / (2 * (limits.memory_bytes + limits.stack_bytes));
  return std::max<std::int64_t>(1, std::min(room, std::ssize(AllowedCpus())));
}

}  // namespace

std::vector<ClaimVerdict> Verify(Harness& harness, const std::vector<SeriesPlan>& plans,
                                 const VerifyOptions& options, Progress& progress) {
  PointOutOversights(harness, plans, progress);
  std::vector<std::vector<ClaimVerdict>> found(plans.size());
  std::atomic<std::size_t> next = 0;
  std::mutex showing;
  const auto show = [&](std::size_t i) {
    const std::lock_guard lock(showing);
    progress.Show(1.0 * i / plans.size(), plans[i].problem->name + "/" + plans[i].approach->name);
  };
  const auto take_series = [&] {
    const absl::Cleanup end_the_others = [&] { next = plans.size(); };
    const std::unique_ptr<Harness> own = harness.Twin(harness.executable());
    for (std::size_t i = next++; i < plans.size(); i = next++) {
      show(i);
      if (!plans[i].approach->prebuilt) found[i] = CheckSeries(*own, plans[i], options);
    }
  };
  std::vector<std::future<void>> threads(std::min(ThreadsToCountWith(), std::ssize(plans)));
  for (std::future<void>& thread : threads) thread = std::async(std::launch::async, take_series);
  for (std::future<void>& thread : threads) thread.get();

  std::vector<ClaimVerdict> verdicts;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    // These are judged by the clock, so they run alone.
    if (plans[i].approach->prebuilt) found[i] = CheckSeries(harness, plans[i], options);
    std::ranges::move(found[i], std::back_inserter(verdicts));
  }
  return verdicts;
}

}  // namespace ladder::bench
