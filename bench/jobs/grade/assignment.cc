#include "bench/jobs/grade/assignment.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "bench/analyze/shrink/shrink_text.h"
#include "bench/jobs/check/shrink_input.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/solve.h"
#include "bench/measure/answer_judge.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"
#include "bench/support/size_grid.h"
#include "bench/support/words.h"
#include "ladder/hash.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

// By default no input takes an interpreter more than a few seconds, nor passes the limits that
// judges commonly set.
constexpr double kStepsOfLargestTest = 4e6;
constexpr std::int64_t kItemsOfLargestTest = 100'000;
constexpr double kReferenceSeconds = 20;
constexpr int kMostShrinkingTries = 400;
constexpr double kMostShrinkingSeconds = 30;

// From `most` down.
std::vector<std::int64_t> RoundSizes(std::int64_t least, std::int64_t most) {
  constexpr std::int64_t kEverySizeUpTo = 50;
  std::set<std::int64_t> sizes = {most};
  for (std::int64_t size = 1; size < std::min(most, kEverySizeUpTo); ++size) sizes.insert(size);
  for (const std::int64_t size : SizeGrid({}, Density::kFull, most)) sizes.insert(size);
  return {sizes.rbegin(), std::make_reverse_iterator(sizes.lower_bound(std::min(least, most)))};
}

}  // namespace

Assignment::Assignment(Harness& harness, const ProblemInfo& problem,
                       const ProblemCommands* commands, AssignmentOptions options)
    : harness_(harness), problem_(problem), commands_(commands), options_(std::move(options)) {
  Arguments& most = options_.max_size;
  if (commands && commands->generators.empty()) {
    most.clear();
  } else if (most.empty()) {
    ChooseMaxSize();
  } else {
    if (most.size() == 1) most = problem.AllNear(most[0], problem.parameters.size());
    if (most.size() != problem.parameters.size())
      throw UsageError("--max-size: give one number, or one for each of " +
                       absl::StrJoin(problem.ParameterNames(), ", "));
    for (const ShapeInfo& shape : problem.shapes) {
      if (const std::string why = problem.WhyNot(shape.name, MainLine(shape.name).through);
          !why.empty())
        throw UsageError("--max-size: " + why);
    }
  }
}

void Assignment::ChooseMaxSize() {
  Line usual = {.through = {}, .alone = std::nullopt};
  for (const ParameterInfo& parameter : problem_.parameters)
    usual.through.push_back(parameter.usual);
  // Several parameters keep their usual proportion. One alone goes as far as the bound allows.
  if (usual.through.size() == 1 && bounds().contains(Metric::kTime))
    usual.through = {std::min(problem_.parameters[0].max, kItemsOfLargestTest)};
  const std::string& shape = problem_.shapes[0].name;
  for (const std::int64_t place : RoundSizes(problem_.parameters[0].least, usual.through[0])) {
    options_.max_size = usual.At(place);
    if (StepsAt(max_size()) <= kStepsOfLargestTest &&
        InputAt(shape, MainLine(shape).through).items <=
            kItemsOfLargestTest * std::ssize(max_size()) + 1)
      return;
  }
}

double Assignment::StepsAt(const Arguments& size) const {
  const auto bound = bounds().find(Metric::kTime);
  // The logarithm must not put a round size just over a round limit.
  return bound == bounds().end() ? 0 : 0.999 * std::exp(bound->second.LogAt(size));
}

Line Assignment::MainLine(const std::string& shape) const {
  Line line = {.through = max_size()};
  line.through.resize(problem_.ParametersOn(shape));
  if (line.through.size() > 1) line.alone.reset();
  return line;
}

std::int64_t Assignment::LargestOn(const std::string& shape, const Line& line, double steps,
                                   double bytes) {
  const std::int64_t least = problem_.parameters[line.lead()].least;
  for (const std::int64_t place : RoundSizes(least, max_size()[line.lead()])) {
    const Arguments size = line.At(place);
    // A shape that takes only the first parameter sets the others itself.
    if (!problem_.WhyNot(shape, size).empty() ||
        (size.size() == max_size().size() && StepsAt(size) > steps))
      continue;
    const TextInput& input = InputAt(shape, size);
    if (IsWithin(input.size, max_size()) && StepsAt(input.size) <= steps &&
        input.text.size() <= bytes)
      return place;
  }
  return least;
}

TextInput Assignment::Generate(const std::optional<std::string>& shape, const Arguments& size,
                               std::uint64_t stream) {
  // A user's generator may take no more than 31 bits.
  const std::uint64_t seed = Random(options_.seed, stream).Below(INT32_MAX);
  try {
    return harness_.OpenText(RoomyLaunch())->Generate(problem_.name, shape, size, seed, Deadline());
  } catch (const CaseStopped& stop) {
    throw UsageError(absl::StrCat("no input could be made at ", problem_.Phrase(size), ": ",
                                  stop.what(),
                                  IsFault(stop.reason()) ? "" : ". Give a smaller --max-size"));
  }
}

const TextInput& Assignment::InputAt(const std::string& shape, const Arguments& size) {
  const std::lock_guard lock(mutex_);
  if (!inputs_.contains({shape, size}))
    inputs_[{shape, size}] = Generate(shape, size, Hash(shape + SizeName(size)));
  return inputs_.at({shape, size});
}

const Question& Assignment::At(const std::string& shape, const Arguments& size) {
  const std::lock_guard lock(mutex_);
  if (!questions_.contains({shape, size})) questions_[{shape, size}] = Asked(InputAt(shape, size));
  return questions_.at({shape, size});
}

Question Assignment::Answered(TextInput input) {
  const std::lock_guard lock(mutex_);
  if ((commands_ && commands_->reference.empty()) || input.text.size() >= too_long_to_answer_)
    return {std::move(input)};
  Progress unseen;
  const auto [attempt, solution] =
      SolveWith(harness_, problem_, FindNamed(problem_.approaches, problem_.reference), input,
                kReferenceSeconds, unseen);
  if (!solution) throw CaseStopped(attempt.stopped.value_or(StopReason::kCrash), attempt.says);
  return {std::move(input), solution->answer};
}

// The reference may be a brute force, which only has to answer the small ones.
Question Assignment::Asked(TextInput input) {
  try {
    return Answered(input);
  } catch (const CaseStopped& stop) {
    if (IsFault(stop.reason()) ||
        (stop.reason() != StopReason::kDeclined && IsWithin(input.size, {8})))
      throw UsageError(
          absl::StrCat("the reference ", stop.what(), ", on the input ", OneLine(input.text, 200)));
    if (stop.reason() != StopReason::kDeclined) too_long_to_answer_ = input.text.size();
    return {std::move(input)};
  }
}

std::optional<Objection> Assignment::Judge(const Question& question, const std::string& output) {
  const std::lock_guard lock(mutex_);
  if (!question.answer || HashOfAnswer(output) == HashOfAnswer(*question.answer))
    return std::nullopt;
  if (!problem_.judged) return Objection();
  const Case c = CaseOfText(problem_, question.input);
  const std::unique_ptr<TextSession> texts = harness_.OpenText(RoomyLaunch());
  if (!commands_ || !commands_->checker)
    return texts->Agree(c, output, *question.answer) ? std::nullopt : std::optional(Objection());
  try {
    return texts->Object(c, output, *question.answer);
  } catch (const UsageError&) {
    return Objection{"it cannot read this answer"};
  }
}

void Assignment::Shrink(const Question& question,
                        const std::function<bool(const Question&)>& fails) {
  const Deadline deadline(kMostShrinkingSeconds);
  int tries = 0;
  const auto may_go_on = [&] { return tries < kMostShrinkingTries && !deadline.Passed(); };
  const auto try_input = [&](const TextInput& input) {
    if (!may_go_on() || !IsFair(input)) return false;
    ++tries;
    try {
      const Question smaller = Answered(input);
      return smaller.answer && fails(smaller);
    } catch (const CaseStopped&) {
      return false;  // The reference does not accept it.
    }
  };
  if (commands_) {
    ShrinkText(
        question.input.text, [&](const std::string& text) { return try_input({text}); }, may_go_on);
    return;
  }
  const auto simpler = [&](const std::string& text) {
    const std::lock_guard lock(mutex_);
    return harness_.OpenText(RoomyLaunch())->Shrink(problem_.name, text);
  };
  ShrinkInput(question.input.text, simpler, try_input);
}

}  // namespace ladder::bench
