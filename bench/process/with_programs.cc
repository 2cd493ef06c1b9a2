#include "bench/process/with_programs.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/process/outside_program.h"
#include "bench/process/run_program.h"
#include "bench/process/subject.h"
#include "bench/process/supervisor.h"
#include "bench/results/catalogue.h"
#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "bench/support/clock.h"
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

// Passes all to the suite's session, except the calls on a program.
class ProgramSession final : public Session {
 public:
  ProgramSession(std::unique_ptr<Session> suite, const std::vector<OutsideProgram>& programs,
                 const Catalogue& catalogue, const LaunchOptions& options)
      : suite_(std::move(suite)), programs_(programs), catalogue_(catalogue), options_(options) {}

  TextInput Read(const std::string& problem, std::string text) override {
    return suite_->Read(problem, std::move(text));
  }
  TextInput Generate(const std::string& problem, const std::optional<std::string>& shape,
                     std::int64_t size, std::uint64_t seed, const Deadline& deadline) override {
    return suite_->Generate(problem, shape, size, seed, deadline);
  }
  std::vector<TextInput> SmallInputs(const std::string& problem) override {
    return suite_->SmallInputs(problem);
  }
  std::vector<TextInput> Shrink(const std::string& problem, const std::string& text) override {
    return suite_->Shrink(problem, text);
  }
  std::string Rewrite(const std::string& problem, const std::string& text) override {
    return suite_->Rewrite(problem, text);
  }
  bool Agree(const Case& c, const std::string& one, const std::string& other) override {
    return suite_->Agree(c, one, other);
  }

  Solution Solve(const std::string& problem, const std::string& approach, const std::string& text,
                 bool audit, double seconds) override {
    const OutsideProgram* program = FindNamed(programs_, approach);
    if (!program) return suite_->Solve(problem, approach, text, audit, seconds);
    const std::string out =
        program->Run(Rewrite(problem, text), options_, seconds + Leeway(problem, approach)).out;
    return {.answer = out, .detail = out.empty() ? "(nothing)" : OneLine(out, 200), .hash = ""};
  }

  Prepared Prepare(const Case& c, double call_seconds, const Deadline& deadline) override {
    prepared_ = FindNamed(programs_, c.id.approach);
    if (!prepared_) return suite_->Prepare(c, call_seconds, deadline);
    input_ = c.input ? *c.input : Generate(c.id.problem, c.id.shape, c.id.size, c.seed, deadline);
    if (c.input) input_.text = Rewrite(c.id.problem, input_.text);
    const Finished first =
        Call(std::min(call_seconds + Leeway(c.id.problem, c.id.approach), deadline.SecondsLeft()));
    return {
        .input_hash = HashOfWords(input_.text),
        .answer_hash = HashOfWords(first.out),
        .items = input_.items,
        .seconds = first.use.wall_ns / 1e9,
        .gist = FindNamed(catalogue_, c.id.problem)->judged ? first.out : HashOfWords(first.out)};
  }

  Timing Time(std::int64_t calls, int repetitions, const Deadline& deadline) override {
    if (!prepared_) return suite_->Time(calls, repetitions, deadline);
    Timing timing{std::vector<double>(repetitions), std::vector<double>(repetitions)};
    for (std::int64_t call = 0; call < calls * repetitions; ++call) {
      const ResourceUse use = Call(deadline.SecondsLeft()).use;
      timing.real_ns[call / calls] += use.wall_ns / calls;
      timing.cpu_ns[call / calls] += use.cpu_ns / calls;
    }
    return timing;
  }

  std::optional<double> TimeReading(const Deadline& deadline) override {
    return prepared_ ? std::nullopt : suite_->TimeReading(deadline);
  }

  MemoryUse MeasureMemory(const Deadline& deadline) override {
    return prepared_ ? MemoryUse{.heap_bytes = peak_bytes_} : suite_->MeasureMemory(deadline);
  }

 private:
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

  std::unique_ptr<Session> suite_;
  const std::vector<OutsideProgram>& programs_;
  const Catalogue& catalogue_;
  LaunchOptions options_;
  const OutsideProgram* prepared_ = nullptr;
  TextInput input_;
  std::int64_t peak_bytes_ = 0;
};

}  // namespace

WithPrograms::WithPrograms(Subject& suite, const std::string& problem,
                           std::vector<OutsideProgram> programs)
    : suite_(suite), programs_(std::move(programs)), description_(suite.Describe()) {
  ProblemInfo& info = *std::ranges::find(description_.catalogue, problem, &ProblemInfo::name);
  if (info.approaches.empty())
    throw JobError(problem + " has no approach to check a program against");
  // Nothing is known of a program's growth, so sizes are planned as for the lowest rung.
  Claims guess = info.approaches.front().claims;
  guess.time.upper_bound = guess.heap.upper_bound = guess.stack.upper_bound = true;
  const std::string least_input =
      suite.Launch({})->Generate(problem, info.shapes.front().name, 1, 1, Deadline()).text;
  for (const OutsideProgram& program : programs_) {
    if (FindNamed(info.approaches, program.name))
      throw UsageError("--program: the name \"" + OneLine(program.name, 80) + "\" is taken");
    info.approaches.push_back({.name = program.name,
                               .rung = Rung::kProgram,
                               .claims = guess,
                               .startup_ns = StartupNanoseconds(program, least_input)});
  }
}

std::unique_ptr<Session> WithPrograms::Launch(const LaunchOptions& options) {
  return std::make_unique<ProgramSession>(suite_.Launch(options), programs_, description_.catalogue,
                                          options);
}

std::optional<WorkCount> WithPrograms::CountWork(const Case& c, std::int64_t limit,
                                                 const LaunchOptions& launch,
                                                 const Deadline& deadline) {
  return FindNamed(programs_, c.id.approach) ? std::nullopt
                                             : suite_.CountWork(c, limit, launch, deadline);
}

}  // namespace ladder::bench
