#include "bench/harness/programs/programs_harness.h"

#include <algorithm>
#include <utility>

#include "bench/process/run_program.h"
#include "bench/results/catalogue.h"
#include "bench/results/metric.h"
#include "bench/results/protocol.h"
#include "bench/support/errors.h"
#include "bench/support/quantile.h"
#include "bench/support/quoting.h"
#include "bench/support/words.h"
#include "ladder/rung.h"

namespace ladder::bench {
namespace {

constexpr int kStartupSamples = 5;
constexpr double kStartupSeconds = 5;

// A program that fails here will fail the cross-check too, which says how.
double StartupNanoseconds(const OutsideProgram& program, const std::string& least_input) {
  std::vector<double> samples;
  try {
    while (samples.size() < kStartupSamples)
      samples.push_back(program.Run(least_input, {}, kStartupSeconds).use.wall_ns);
  } catch (const CaseStopped&) {
    return 0;
  }
  return Median(samples);
}

}  // namespace

// Each sample is a process of its own.
class ProgramsHarness::ProgramRunner final : public Runner {
 public:
  ProgramRunner(ProgramsHarness& harness, const Case& c, const LaunchOptions& options,
                const Deadline& deadline)
      : harness_(harness), case_(c), options_(options) {
    const std::unique_ptr<TextSession> texts = harness.OpenText(options);
    input_ =
        c.input ? *c.input : texts->Generate(c.id.problem, c.id.shape, c.id.size, c.seed, deadline);
    if (c.input) input_.text = texts->Rewrite(c.id.problem, input_.text);
  }

  const TextInput& input() const { return input_; }
  void Expect(KnownAnswer answer) { expected_ = std::move(answer); }

  Finished Call(double seconds) const {
    return harness_.ProgramNamed(case_.id.approach)->Run(input_.text, options_, seconds);
  }

  Sample TakeSample(const Deadline& deadline) override {
    const Finished finished = Call(deadline.SecondsLeft());
    KnownAnswer answer = AnswerPrintedAs(finished.out, *harness_.problem_);
    if (answer.words != expected_.words) other_answers_.push_back(std::move(answer));
    return {{{Metric::kTime, finished.use.wall_ns}, {Metric::kCpuTime, finished.use.cpu_ns}}};
  }

  void CheckAnswers(const Deadline& /*deadline*/) override {
    const auto judge = [&](const std::string& one, const std::string& other) {
      return harness_.OpenText(options_)->Agree(case_, one, other);
    };
    for (const KnownAnswer& answer : other_answers_) {
      if (AnswersAgree(expected_, answer, judge) == false)
        throw CaseStopped(StopReason::kWrong, kTimedAnswersDiffer);
    }
  }

 private:
  ProgramsHarness& harness_;
  Case case_;
  LaunchOptions options_;
  TextInput input_;
  KnownAnswer expected_;
  std::vector<KnownAnswer> other_answers_;
};

// Passes calls on the suite's own approaches to the suite.
class ProgramsHarness::ProgramSolver final : public Solver {
 public:
  ProgramSolver(ProgramsHarness& harness, const LaunchOptions& options)
      : harness_(harness), options_(options) {}

  Solution Solve(const std::string& problem, const std::string& approach, const std::string& text,
                 bool audit, double seconds) override {
    const OutsideProgram* const program = harness_.ProgramNamed(approach);
    if (!program) {
      if (!own_) own_ = harness_.suite_->OpenSolver(options_);
      return own_->Solve(problem, approach, text, audit, seconds);
    }
    if (!texts_) texts_ = harness_.OpenText(options_);
    const Finished finished = program->Run(texts_->Rewrite(problem, text), options_,
                                           harness_.WithStart(*program, seconds));
    return {.answer = finished.out,
            .detail = finished.out.empty() ? "(nothing)" : OneLine(finished.out, 200),
            .seconds = finished.use.wall_ns / 1e9};
  }

 private:
  ProgramsHarness& harness_;
  LaunchOptions options_;
  std::unique_ptr<Solver> own_;
  std::unique_ptr<TextSession> texts_;
};

ProgramsHarness::ProgramsHarness(const ProblemCommands& commands, Harness& suite,
                                 const std::string& problem)
    : commands_(commands), suite_(&suite), description_(suite.Describe()) {
  AddPrograms(problem);
}

ProgramsHarness::ProgramsHarness(const ProblemCommands& commands, std::int64_t least_size,
                                 Platform platform)
    : commands_(commands) {
  platform.ForgetBuild();
  description_ = {.catalogue = {generated_.Describe(least_size)},
                  .platform = std::move(platform),
                  .has_checker = commands.checker.has_value()};
  AddPrograms(kGeneratedProblem);
}

void ProgramsHarness::AddPrograms(const std::string& problem) {
  problem_ = &*std::ranges::find(description_.catalogue, problem, &ProblemInfo::name);
  for (const OutsideProgram& program : commands_.programs) {
    if (FindNamed(problem_->approaches, program.name))
      throw UsageError("--program: the name \"" + OneLine(program.name, 80) + "\" is taken");
    problem_->approaches.push_back({.name = program.name, .rung = Rung::kProgram, .startup_ns = 0});
  }
}

void ProgramsHarness::TimeStarts() {
  const ShapeInfo& shape = problem_->shapes[0];
  const Arguments least = problem_->AllNear(problem_->parameters[0].least, shape.parameters);
  const TextInput input = OpenText({})->Generate(problem_->name, shape.name, least, 1, Deadline());
  for (ApproachInfo& approach : problem_->approaches) {
    if (const OutsideProgram* const program = ProgramNamed(approach.name))
      approach.startup_ns = StartupNanoseconds(*program, input.text);
  }
}

const OutsideProgram* ProgramsHarness::ProgramNamed(const std::string& name) const {
  return FindNamed(commands_.programs, name);
}

double ProgramsHarness::StartOf(const OutsideProgram& program) const {
  return *FindNamed(problem_->approaches, program.name)->startup_ns / 1e9;
}

// With room for the start to vary.
double ProgramsHarness::WithStart(const OutsideProgram& program, double seconds) const {
  const double start = StartOf(program);
  return start > 0 ? seconds + 0.1 + 3 * start : seconds;
}

Trial ProgramsHarness::Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) {
  const OutsideProgram* const program = ProgramNamed(c.id.approach);
  if (!program) {
    Case printed = c;
    printed.wants_printed = true;  // That is all that a program's answer can be held against.
    return suite_->Try(printed, plan, deadline);
  }
  const Stopwatch watch;
  ProgramRunner runner(*this, c, plan.launch, deadline);
  const double launch_seconds = watch.Seconds();
  const double call_seconds = WithStart(*program, plan.call_seconds);
  const Finished first = runner.Call(std::min(call_seconds, deadline.SecondsLeft()));
  Trial trial = {.reading = {.name = c.Name(),
                             .point = {.at = c.id.size,
                                       .items = runner.input().items,
                                       .input_hash = HashOfWords(runner.input().text),
                                       .answer_hash = HashOfWords(first.out)},
                             .answer = AnswerPrintedAs(first.out, *problem_)},
                 .first_call_seconds = first.use.wall_ns / 1e9,
                 .launch_seconds = launch_seconds + first.use.wall_ns / 1e9,
                 .sample_seconds = watch.Seconds() - launch_seconds};
  Values& values = trial.reading.point.values;
  runner.Expect(trial.reading.answer);
  for (int i = 0; i < plan.SamplesOf(trial.first_call_seconds - StartOf(*program)); ++i)
    values.Add(runner.TakeSample(TimeForCalls(1, call_seconds, deadline)).values);
  runner.CheckAnswers(deadline);
  values.Add(Metric::kResident, first.use.peak_bytes);
  return trial;
}

std::unique_ptr<Runner> ProgramsHarness::Launch(const Case& c, const Trial& trial,
                                                const LaunchOptions& options, double call_seconds,
                                                const Deadline& deadline) {
  if (!ProgramNamed(c.id.approach))
    return suite_->Launch(c, trial, options, call_seconds, deadline);
  auto runner = std::make_unique<ProgramRunner>(*this, c, options, deadline);
  runner->Expect(trial.reading.answer);
  return runner;
}

std::optional<WorkCount> ProgramsHarness::CountWork(const Case& c, std::int64_t limit,
                                                    const LaunchOptions& launch,
                                                    const Deadline& deadline) {
  return ProgramNamed(c.id.approach) ? std::nullopt : suite_->CountWork(c, limit, launch, deadline);
}

std::unique_ptr<TextSession> ProgramsHarness::OpenText(const LaunchOptions& options) {
  return suite_ ? suite_->OpenText(options) : generated_.OpenText();
}

std::unique_ptr<Solver> ProgramsHarness::OpenSolver(const LaunchOptions& options) {
  return std::make_unique<ProgramSolver>(*this, options);
}

}  // namespace ladder::bench
