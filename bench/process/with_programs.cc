#include "bench/process/with_programs.h"

#include <algorithm>
#include <utility>

#include "bench/process/run_program.h"
#include "bench/process/supervisor.h"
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

// Passes calls on the suite's own approaches to the suite.
class ProgramSession final : public Session {
 public:
  ProgramSession(Subject& suite, const std::vector<OutsideProgram>& programs,
                 const Catalogue& catalogue, const LaunchOptions& options)
      : suite_(suite), programs_(programs), catalogue_(catalogue), options_(options) {}

  Solution Solve(const std::string& problem, const std::string& approach, const std::string& text,
                 bool audit, double seconds) override {
    const OutsideProgram* program = FindNamed(programs_, approach);
    if (!program) return Own().Solve(problem, approach, text, audit, seconds);
    const std::string out =
        program->Run(Text().Rewrite(problem, text), options_, seconds + Leeway(problem, approach))
            .out;
    return {.answer = out, .detail = out.empty() ? "(nothing)" : OneLine(out, 200), .hash = ""};
  }

  Prepared Prepare(const Case& c, double call_seconds, const Deadline& deadline) override {
    prepared_ = FindNamed(programs_, c.id.approach);
    if (!prepared_) {
      Case printed = c;
      printed.wants_printed = true;  // That is all that a program's answer can be held against.
      return Own().Prepare(printed, call_seconds, deadline);
    }

    input_ =
        c.input ? *c.input : Text().Generate(c.id.problem, c.id.shape, c.id.size, c.seed, deadline);
    if (c.input) input_.text = Text().Rewrite(c.id.problem, input_.text);
    const Finished first =
        Call(std::min(call_seconds + Leeway(c.id.problem, c.id.approach), deadline.SecondsLeft()));
    case_ = c;
    first_answer_ = AnswerPrintedAs(first.out, *FindNamed(catalogue_, c.id.problem));
    return {.input_hash = HashOfWords(input_.text),
            .answer = first_answer_,
            .saved_hash = HashOfWords(first.out),
            .items = input_.items,
            .seconds = first.use.wall_ns / 1e9};
  }

  Timing Time(std::int64_t calls, int repetitions, const Deadline& deadline) override {
    if (!prepared_) return Own().Time(calls, repetitions, deadline);
    Timing timing{std::vector<double>(repetitions), std::vector<double>(repetitions)};
    for (std::int64_t call = 0; call < calls * repetitions; ++call) {
      const Finished finished = Call(deadline.SecondsLeft());
      KnownAnswer answer = AnswerPrintedAs(finished.out, *FindNamed(catalogue_, case_.id.problem));
      if (answer.words != first_answer_.words) other_answers_.push_back(std::move(answer));
      const ResourceUse& use = finished.use;
      timing.real_ns[call / calls] += use.wall_ns / calls;
      timing.cpu_ns[call / calls] += use.cpu_ns / calls;
    }
    return timing;
  }

  void CheckTimedCalls(const Deadline& deadline) override {
    if (!prepared_) return Own().CheckTimedCalls(deadline);
    const auto judge = [&](const std::string& one, const std::string& other) {
      return Text().Agree(case_, one, other);
    };
    for (const KnownAnswer& answer : std::exchange(other_answers_, {})) {
      if (AnswersAgree(first_answer_, answer, judge) == false)
        throw CaseStopped(StopReason::kWrong, kTimedAnswersDiffer);
    }
  }

  std::optional<double> TimeReading(const Deadline& deadline) override {
    return prepared_ ? std::nullopt : Own().TimeReading(deadline);
  }

  Values MeasureMemory(const Deadline& deadline) override {
    if (!prepared_) return Own().MeasureMemory(deadline);
    return {{Metric::kHeap, peak_bytes_}, {Metric::kResident, peak_bytes_}};
  }

 private:
  Session& Own() { return *(own_ ? own_ : own_ = suite_.Launch(options_)); }
  TextSession& Text() { return *(text_ ? text_ : text_ = suite_.OpenText(options_)); }

  // A limit on time is for the solving, so starting comes on top, with room for it to vary.
  double Leeway(const std::string& problem, const std::string& approach) const {
    return 0.1 +
           3 * *FindNamed(FindNamed(catalogue_, problem)->approaches, approach)->startup_ns / 1e9;
  }

  Finished Call(double seconds) {
    Finished finished = prepared_->Run(input_.text, options_, seconds);
    peak_bytes_ = finished.use.peak_bytes;
    return finished;
  }

  Subject& suite_;
  const std::vector<OutsideProgram>& programs_;
  const Catalogue& catalogue_;
  LaunchOptions options_;
  std::unique_ptr<Session> own_;
  std::unique_ptr<TextSession> text_;
  const OutsideProgram* prepared_ = nullptr;
  Case case_;
  TextInput input_;
  KnownAnswer first_answer_;
  std::vector<KnownAnswer> other_answers_;  // Of timed calls.
  std::int64_t peak_bytes_ = 0;
};

}  // namespace

WithPrograms::WithPrograms(Subject& suite, const std::string& problem,
                           std::vector<OutsideProgram> programs)
    : suite_(suite), programs_(std::move(programs)), description_(suite.Describe()) {
  ProblemInfo& info = *std::ranges::find(description_.catalogue, problem, &ProblemInfo::name);
  const std::string least_input =
      suite.OpenText({})
          ->Generate(problem, info.shapes[0].name,
                     info.AllNear(info.parameters[0].least, info.shapes[0].parameters), 1,
                     Deadline())
          .text;
  for (const OutsideProgram& program : programs_) {
    if (FindNamed(info.approaches, program.name))
      throw UsageError("--program: the name \"" + OneLine(program.name, 80) + "\" is taken");
    info.approaches.push_back({.name = program.name,
                               .rung = Rung::kProgram,
                               .startup_ns = StartupNanoseconds(program, least_input)});
  }
}

std::unique_ptr<Session> WithPrograms::Launch(const LaunchOptions& options) {
  return std::make_unique<ProgramSession>(suite_, programs_, description_.catalogue, options);
}

std::optional<WorkCount> WithPrograms::CountWork(const Case& c, std::int64_t limit,
                                                 const LaunchOptions& launch,
                                                 const Deadline& deadline) {
  return FindNamed(programs_, c.id.approach) ? std::nullopt
                                             : suite_.CountWork(c, limit, launch, deadline);
}

}  // namespace ladder::bench
