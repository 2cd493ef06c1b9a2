#include "bench/jobs/grade/program_growth.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <utility>

#include <absl/strings/str_cat.h>

#include "bench/harness/valgrind.h"
#include "bench/process/child.h"
#include "bench/results/protocol.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

// Counting goes up to these. Since it sees each function by itself, it needs no large sizes.
constexpr double kCountedSteps = 3e5;
constexpr double kCountedBytes = 256 << 10;
constexpr double kFurtherEffort = 5;  // For a line that they leave undecided.
constexpr std::int64_t kHeldWhileCounting = 64;
// A program that takes longer than the first, beyond its start, is not counted on that input. Its
// sizes then end where it takes the second.
constexpr double kMostSecondsToCount = 0.3;
constexpr double kSecondsWorthCounting = 0.03;

constexpr double kSecondsToCountAStart = 20;
constexpr double kSecondsToCountARun = 120;

constexpr double kLeastCountNoise = 2e3;
constexpr double kMostCountNoise = 3e6;
constexpr double kMemoryNoise = 512 << 10;  // The kernel counts pages in batches.

// No CPU is so slow, even if most instructions miss its caches.
constexpr double kMostSecondsOfAnInstruction = 3e-9;
constexpr double kLeastSuspectSeconds = 0.5;

// Evenly on a log scale, over at most a factor of `widest`. Tiny sizes are mostly special cases.
std::vector<std::int64_t> PlacesUpTo(std::int64_t top, double widest, std::int64_t least) {
  const double bottom = std::max({top / widest, std::min(top / 8.0, 16.0), 1.0 * least});
  std::set<std::int64_t> places = {top};
  for (int i = 0; i < kSizesToFit - 1; ++i)
    places.insert(std::llround(bottom * std::pow(top / bottom, i / (kSizesToFit - 1.0))));
  return {places.begin(), places.end()};
}

double TotalOf(const std::map<std::string, double>& parts) {
  return ProgramCost{.parts = parts}.Total();
}

}  // namespace

const Question& ProgramGrowth::At(const Course& course, std::int64_t place) {
  return assignment_.At(course.shape, course.line.At(place));
}

const Question& ProgramGrowth::Least() {
  const ProblemInfo& problem = assignment_.problem();
  const ShapeInfo& shape = problem.shapes[0];
  return assignment_.At(shape.name, problem.AllNear(problem.parameters[0].least, shape.parameters));
}

// Twice, to see how well its counts repeat.
void ProgramGrowth::CountStart() {
  examinee_.Ask(Least());
  try {
    if (!IsInstalled("valgrind")) throw CaseStopped(StopReason::kCrash, kNoValgrind);
    start_ = examinee_.Count(Least(), kSecondsToCountAStart);
    count_noise_ =
        kLeastCountNoise +
        3 * std::abs(TotalOf(start_) - TotalOf(examinee_.Count(Least(), kSecondsToCountAStart)));
    if (count_noise_ > kMostCountNoise)
      uncountable_ =
          "its counts do not repeat, as where a runtime compiles or has threads of its own";
  } catch (const CaseStopped& stop) {
    uncountable_ = stop.what();
  }
}

std::vector<ProgramCost> ProgramGrowth::CostsOn(const Course& course,
                                                const std::vector<std::int64_t>& places) {
  std::vector<ProgramCost> costs;
  for (const std::int64_t place : places) {
    const Question& question = At(course, place);
    ProgramCost& cost = costs.emplace_back(ProgramCost{
        .size = 1.0 * place,
        .text_bytes = 1.0 * (question.input.text.size() + question.answer.value_or("").size()),
        .parts = {}});
    const double peak = examinee_.Ask(question).peak_bytes;
    if (course.metric == Metric::kHeap) {
      cost.parts[""] = std::max(0.0, peak - examinee_.Ask(Least()).peak_bytes);
      continue;
    }
    if (!counts_.contains(&question))
      counts_[&question] = examinee_.Count(question, kSecondsToCountARun);
    for (const auto& [function, count] : counts_[&question])
      cost.parts[function] = std::max(0.0, count - start_[function]);
    longest_counted_ = std::max(longest_counted_, question.input.text.size());
  }
  return costs;
}

// The inputs themselves show how a shape moves the parameters that it is not given.
Growth ProgramGrowth::BoundOn(const Course& course, std::int64_t from, std::int64_t to) {
  std::vector<ladder::Pace> paces = course.line.Paces();
  const Arguments& low = At(course, from).input.size;
  const Arguments& high = At(course, to).input.size;
  for (std::size_t i = paces.size(); i < high.size(); ++i) {
    const double rise = std::log(std::max<double>(1, high[i]) / std::max<double>(1, low[i]));
    const double power = std::max(0.0, std::round(2 * rise / std::log(1.0 * to / from)) / 2);
    paces.push_back({power, high[i] / std::pow(to, power)});
  }
  const std::optional<Claim> along = assignment_.bounds().at(course.metric).Along(paces);
  if (!along)
    throw CaseStopped(StopReason::kDeclined, "the bound has no one class on these inputs");
  return along->growth;
}

std::int64_t ProgramGrowth::LargestQuick(const Course& course, std::int64_t top,
                                         double most_seconds) {
  const double start = examinee_.Ask(Least()).cpu_ns / 1e9;
  const auto seconds_at = [&](std::int64_t place) {
    try {
      return examinee_.Ask(At(course, place), most_seconds + 2 * start).cpu_ns / 1e9 - start;
    } catch (const FailedQuestion& failure) {
      if (IsFault(failure.reason)) throw;
      return kForever;
    }
  };
  if (seconds_at(top) < most_seconds + start) return top;
  std::int64_t quick = assignment_.problem().parameters[course.line.lead()].least;
  // An exponential is met by small steps.
  for (std::int64_t next = quick + 1; next < top; next += next < 64 ? 1 + next / 16 : next / 2) {
    const double seconds = seconds_at(next);
    if (seconds < 4 * kSecondsWorthCounting + start) quick = next;
    if (seconds > kSecondsWorthCounting + start) break;
  }
  return quick;
}

// What the counts foretell of the largest input is held against its CPU time, which the kernel
// gives. So a cost that sets in late, or that valgrind was kept from seeing, does not pass.
void ProgramGrowth::DoubtByClock(const Course& course, const ProgramCost& counted,
                                 LineCheck& check) {
  const std::int64_t top = TopOf(course, HUGE_VAL);
  const Growth& bound = check.claimed.growth;
  const double rise = std::max(std::exp(bound.LogAt(top) - bound.LogAt(counted.size)),
                               At(course, top).input.text.size() / counted.text_bytes);
  const double seconds =
      (examinee_.Ask(At(course, top)).cpu_ns - examinee_.Ask(Least()).cpu_ns) / 1e9;
  if (seconds < kLeastSuspectSeconds + counted.Total() * rise * kMostSecondsOfAnInstruction) return;
  check.holds.reset();
  check.hides_work = true;
  check.detail = absl::StrCat("the largest input takes it ", FormatSeconds(seconds),
                              ", which its counts on smaller ones do not explain");
}

void ProgramGrowth::CheckUpTo(const Course& course, std::int64_t wanted, double effort,
                              LineCheck& check) {
  const bool is_time = course.metric == Metric::kTime;
  const std::int64_t top =
      is_time ? LargestQuick(course, wanted, effort * kMostSecondsToCount) : wanted;
  // Memory shows only at the largest sizes, and so does a cost that rises steeply.
  constexpr std::int64_t kSmallTop = 40;
  const double widest = top < std::min(wanted, kSmallTop) ? 3 : (is_time ? 64 : 12);
  const std::vector<std::int64_t> places =
      PlacesUpTo(top, widest, assignment_.problem().parameters[course.line.lead()].least);
  if (places.size() < 2)
    throw CaseStopped(StopReason::kTime, "it answers too few sizes in good time");
  const std::int64_t middle = places[(places.size() - 1) / 2];
  const Bound bound = {.metric = course.metric,
                       .growth = BoundOn(course, middle, top),
                       .noise = is_time ? count_noise_ : kMemoryNoise,
                       .covers_input = course.is_main};
  const std::vector<ProgramCost> ends = CostsOn(course, {middle, top});
  ClaimCheck& found = check;
  found = CheckBound(ends, bound);
  if (thorough_ || found.holds != true) found = CheckBound(CostsOn(course, places), bound);
  if (is_time && course.is_main && found.holds == true) DoubtByClock(course, ends.back(), check);
}

std::int64_t ProgramGrowth::TopOf(const Course& course, double effort) {
  if (course.metric == Metric::kHeap) effort = HUGE_VAL;
  return assignment_.LargestOn(course.shape, course.line, effort * kCountedSteps,
                               effort * kCountedBytes);
}

LineCheck ProgramGrowth::CheckLine(const Course& course, double effort) {
  LineCheck check = {{.name = "", .metric = course.metric},
                     course.line,
                     assignment_.problem().Phrase(course.line)};
  try {
    if (course.metric == Metric::kTime && !uncountable_.empty())
      throw CaseStopped(StopReason::kCrash, uncountable_);
    CheckUpTo(course, TopOf(course, effort), effort, check);
  } catch (const CaseStopped& stop) {
    check.holds.reset();
    check.measured = {};
    check.detail = stop.what();
  }
  return check;
}

std::vector<LineCheck> ProgramGrowth::CheckLines(const std::vector<Course>& courses) {
  std::vector<LineCheck> checks;
  const auto is_settled = [&](const LineCheck& check) {
    return !thorough_ && check.holds == false;
  };
  for (const Course& course : courses) {
    if (is_settled(checks.emplace_back(CheckLine(course, 1)))) return checks;
  }
  const auto clear_by_others = [&](LineCheck& check) {
    const auto clears = [&](const LineCheck& other) {
      return other.line == check.line && IsNoDearer(check, other);
    };
    if (check.holds || check.hides_work || std::ranges::none_of(checks, clears)) return;
    check.holds = true;
    check.detail = "";
  };
  for (std::size_t i = 0; i < checks.size(); ++i) {
    std::ranges::for_each(checks, clear_by_others);
    if (checks[i].holds || TopOf(courses[i], kFurtherEffort) == TopOf(courses[i], 1)) continue;
    checks[i] = CheckLine(courses[i], kFurtherEffort);
    if (is_settled(checks[i])) break;
  }
  std::ranges::for_each(checks, clear_by_others);
  return checks;
}

// All parameters grow together on each shape. Each grows alone on the dearest shape only, since a
// count costs an interpreter seconds.
std::vector<ShapeVerdict> ProgramGrowth::Check(Metric metric) {
  if (metric == Metric::kTime) CountStart();
  const ProblemInfo& problem = assignment_.problem();
  std::vector<Course> courses;
  courses.reserve(problem.shapes.size());
  for (const ShapeInfo& shape : problem.shapes)
    courses.push_back({metric, shape.name, assignment_.MainLine(shape.name), true});
  std::vector<ShapeVerdict> verdicts;
  for (const LineCheck& check : CheckLines(courses)) {
    const ShapeInfo& shape = problem.shapes[verdicts.size()];
    Formula claimed = assignment_.bounds().at(metric);
    if (shape.parameters < claimed.parameters.size())
      (claimed = check.claimed).parameters = {problem.parameters[0].name};
    const SeriesId id = {problem.name, examinee_.program().name, shape.name};
    verdicts.push_back({{id.Name(), metric, claimed, {check}}, shape.name});
  }
  if (!thorough_ && std::ranges::count(verdicts, false, &ShapeVerdict::Holds) > 0) return verdicts;

  ShapeVerdict& dearest = *std::ranges::max_element(verdicts, {}, [](const ShapeVerdict& verdict) {
    const LineCheck& check = verdict.lines[0];
    return std::pair(check.line.through.size(),
                     check.observations.empty() ? 0 : check.observations.back().value);
  });
  Arguments held = dearest.lines[0].line.through;
  for (std::int64_t& value : held)
    value = metric == Metric::kTime ? std::min(value, kHeldWhileCounting) : value;
  courses.clear();
  for (std::size_t i = 0; i < held.size() && held.size() > 1; ++i) {
    // A bound says nothing of the way on which one parameter rises towards another.
    const auto is_tied = [&](const ParameterInfo& each) { return each.at_most == i; };
    if (!problem.parameters[i].at_most && std::ranges::none_of(problem.parameters, is_tied))
      courses.push_back({metric, dearest.shape, {held, i}, false});
  }
  std::ranges::move(CheckLines(courses), std::back_inserter(dearest.lines));
  return verdicts;
}

}  // namespace ladder::bench
