// A made-up machine and harness. Its clock moves only as it works, so any job runs in no time.

#ifndef TESTS_BENCH_MADE_UP_MACHINE_H_
#define TESTS_BENCH_MADE_UP_MACHINE_H_

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/support/clock.h"
#include "ladder/formula.h"
#include "ladder/random.h"

namespace ladder::bench {

// It is slow for two fifths of the time, in spells of up to 1.5 s. While it lives, it is the clock.
class Machine {
 public:
  explicit Machine(std::uint64_t seed, double jitter = 0.03) : random_(seed), jitter_(jitter) {
    current_ = this;
    clock_seconds = [] { return current_->now(); };
  }
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine() { clock_seconds = SteadySeconds; }

  double now() {
    const std::lock_guard lock(mutex_);
    return now_;
  }

  double Fraction() {
    const std::lock_guard lock(mutex_);
    return random_.Fraction();
  }

  // Returns how long it took. `touchiness` is how much slower the code is in a spell.
  double Work(double seconds, double touchiness = 0) {
    const std::lock_guard lock(mutex_);
    if (now_ >= change_at_) {
      is_slow_ = !is_slow_;
      change_at_ = now_ + random_.Fraction() * (is_slow_ ? 1.5 : longest_quiet);
    }
    seconds *= (1 + (is_slow_ ? touchiness : 0)) * (1 + jitter_ * random_.Fraction());
    now_ += seconds;
    return seconds;
  }

  double Load() { return Work(1e-4, 0.5); }

  double longest_quiet = 2.25;
  double seconds_of_samples = 0;
  int alive = 0;
  int most_alive = 0;

 private:
  static inline Machine* current_ = nullptr;

  std::mutex mutex_;
  Random random_;
  double jitter_;
  double now_ = 0;
  double change_at_ = 0;
  bool is_slow_ = true;
};

struct MadeUpCode {
  std::string name;
  double ns = 1;     // Of a step.
  double power = 1;  // Of the size, in its steps.
  std::string claim = "n";
  double touchiness = 0.3;
  std::int64_t wrong_from = INT64_MAX;
  std::int64_t hangs_from = INT64_MAX;
  bool skips_timed_calls = false;
  double in_long_runs = 1;   // How much dearer a call is there.
  double waits_for_cpu = 0;  // In every sample, as a share of its time.

  double Steps(std::int64_t size) const { return std::pow(size, power); }
  std::string Answer(std::int64_t size) const { return size < wrong_from ? "right" : "wrong"; }
};

// A suite of one problem, whose input is just its size; or, with no catalogue, a list of cases.
class MadeUpHarness final : public Harness {
 public:
  MadeUpHarness(Machine& machine, std::vector<MadeUpCode> codes, bool is_suite = true)
      : machine_(machine), codes_(std::move(codes)) {
    ProblemInfo problem = {.name = "p",
                           .parameters = {{.usual = 10'000, .max = 1'000'000'000}},
                           .shapes = {{"s", ""}}};
    problem.example = "1";
    for (const MadeUpCode& code : codes_) {
      problem.approaches.push_back(
          {.name = code.name, .claims = {{Metric::kTime, ParseFormula(code.claim, {"n"})}}});
      if (!is_suite) description_.names.push_back(code.name);
    }
    if (is_suite) description_.catalogue = {problem};
    description_.cases_per_launch = is_suite ? 0 : 16;
  }

  const Description& Describe() override { return description_; }

  Trial Try(const Case& c, const TrialPlan& plan, const Deadline& deadline) override {
    const MadeUpCode& code = CodeOf(c.id.approach);
    const double call = CallSeconds(c);
    if (const double limit = std::min(plan.call_seconds, deadline.SecondsLeft()); call > limit) {
      machine_.Work(std::max(0.0, limit));
      throw CaseStopped(StopReason::kTime, "did not finish");
    }
    const std::int64_t calls = std::max<std::int64_t>(1, std::llround(plan.sample_seconds / call));
    Trial trial = {.reading = {.name = c.Name(),
                               .point = {.at = c.id.size, .iterations = calls, .items = SizeOf(c)},
                               .answer = {.hash = code.Answer(SizeOf(c))}},
                   .pace = {.calls = calls},
                   .first_call_seconds = call,
                   .launch_seconds = machine_.Work(LaunchSeconds(c)),
                   .sample_seconds = calls * call};
    if (plan.samples > 0 && code.in_long_runs >= kUnevenRatio)
      trial.pace.run_seconds = kSecondsOfALongRun;
    MadeUpRunner runner(*this, c, trial.pace);
    for (int i = 0; i < plan.SamplesOf(call); ++i)
      trial.reading.point.values.Add(runner.TakeSample(deadline).values);
    if (plan.meters_memory)
      trial.reading.point.values.Add({{Metric::kHeap, 0}, {Metric::kStack, 0}});
    return trial;
  }

  std::unique_ptr<Runner> Launch(const Case& c, const Trial& trial,
                                 const LaunchOptions& /*options*/, double /*call_seconds*/,
                                 const Deadline& /*deadline*/) override {
    machine_.Work(LaunchSeconds(c));
    return std::make_unique<MadeUpRunner>(*this, c, trial.pace);
  }

  std::map<std::string, Trial> TryTogether(const BatchPlan& plan,
                                           const Deadline& deadline) override {
    std::map<std::string, Trial> trials;
    for (const Case& c : plan.cases) {
      const Pace pace = {.calls = std::llround(kSecondsOfASample / CallSeconds(c)),
                         .run_seconds = plan.run_seconds.value_or(0)};
      const Values values = MadeUpRunner(*this, c, pace).TakeSample(deadline).values;
      trials[c.Name()] = {
          .reading = {.name = c.Name(), .point = {.values = values, .iterations = pace.calls}},
          .pace = {pace.calls},
          .first_call_seconds = *values.Of(Metric::kTime) / 1e9};
    }
    return trials;
  }

  std::optional<WorkCount> CountWork(const Case& c, std::int64_t limit,
                                     const LaunchOptions& /*launch*/,
                                     const Deadline& deadline) override {
    if (description_.catalogue.empty()) return std::nullopt;
    const MadeUpCode& code = CodeOf(c.id.approach);
    const double steps = code.Steps(SizeOf(c)) * (c.input ? HardnessOf(c.input->text) : 1);
    const double seconds = 0.001 + 2e-9 * std::min<double>(steps, limit);
    machine_.Work(std::clamp(deadline.SecondsLeft(), 0.0, seconds));
    if (deadline.Passed()) throw CaseStopped(StopReason::kTime, "did not finish");
    if (steps > limit) throw CaseStopped(StopReason::kTime, "takes too many steps");
    return WorkCount{
        .work = std::llround(steps), .items = SizeOf(c), .answer_hash = code.Answer(SizeOf(c))};
  }

  std::unique_ptr<TextSession> OpenText(const LaunchOptions& /*options*/) override {
    return std::make_unique<Texts>();
  }
  std::unique_ptr<Solver> OpenSolver(const LaunchOptions& /*options*/) override {
    return std::make_unique<MadeUpSolver>(*this);
  }
  std::unique_ptr<Scorer> OpenScorer(const SeriesId& id, Metric /*metric*/) override {
    return std::make_unique<MadeUpScorer>(*this, id.approach);
  }
  std::unique_ptr<Harness> Twin(const std::filesystem::path& /*executable*/) const override {
    return std::make_unique<MadeUpHarness>(*this);
  }

 private:
  // Each launch has its own luck.
  class MadeUpRunner final : public Runner {
   public:
    MadeUpRunner(MadeUpHarness& harness, const Case& c, const Pace& pace)
        : machine_(harness.machine_),
          code_(harness.CodeOf(c.id.approach)),
          call_(harness.CallSeconds(c) * (1 + 0.02 * machine_.Fraction()) *
                (pace.run_seconds >= kSecondsOfALongRun ? code_.in_long_runs : 1)),
          calls_(std::max<double>(pace.calls, pace.run_seconds / call_)),
          is_timed_(c.is_timed) {
      if (is_timed_) machine_.most_alive = std::max(machine_.most_alive, ++machine_.alive);
    }
    MadeUpRunner(const MadeUpRunner&) = delete;
    MadeUpRunner& operator=(const MadeUpRunner&) = delete;
    ~MadeUpRunner() override {
      if (is_timed_) --machine_.alive;
    }

    Sample TakeSample(const Deadline& /*deadline*/) override {
      const double seconds = machine_.Work(calls_ * call_, code_.touchiness);
      if (is_timed_) machine_.seconds_of_samples += seconds;
      const double ns = 1e9 * seconds / calls_;
      return {{{Metric::kTime, ns * (1 + code_.waits_for_cpu)}, {Metric::kCpuTime, ns}}, false};
    }

    void CheckAnswers(const Deadline& /*deadline*/) override {
      if (code_.skips_timed_calls) throw CaseStopped(StopReason::kWrong, kTimedAnswersDiffer);
    }

   private:
    Machine& machine_;
    const MadeUpCode& code_;
    double call_;
    double calls_;
    bool is_timed_;
  };

  static TextInput InputOf(const std::string& text) {
    return {.text = text, .size = {std::stoll(text)}, .items = std::stoll(text)};
  }
  // An input that ends in "!" costs its size times as much.
  static double HardnessOf(const std::string& text) {
    return text.ends_with('!') ? std::stod(text) : 1;
  }

  struct Texts final : TextSession {
    TextInput Generate(const std::string& /*problem*/, const std::optional<std::string>& /*shape*/,
                       const Arguments& size, std::uint64_t /*seed*/,
                       const Deadline& /*deadline*/) override {
      return InputOf(std::to_string(size[0]));
    }
    bool Agree(const Case& /*c*/, const std::string& one, const std::string& other) override {
      return one == other;
    }
    std::vector<TextInput> Shrink(const std::string& /*problem*/,
                                  const std::string& text) override {
      const std::int64_t size = std::stoll(text);
      return {InputOf(std::to_string(size / 2)), InputOf(std::to_string(size - 1 - size / 16)),
              InputOf(std::to_string(size - 1))};
    }
  };

  struct MadeUpSolver final : Solver {
    explicit MadeUpSolver(MadeUpHarness& its_harness) : harness(its_harness) {}

    Solution Solve(const std::string& /*problem*/, const std::string& approach,
                   const std::string& text, bool /*audit*/, double /*seconds*/) override {
      const MadeUpCode& code = harness.CodeOf(approach);
      harness.machine_.Work(0.001 + code.ns * code.Steps(std::stoll(text)) / 1e9, code.touchiness);
      const std::string answer = code.Answer(std::stoll(text));
      return {.answer = answer, .detail = answer, .hash = answer};
    }

    MadeUpHarness& harness;
  };

  struct MadeUpScorer final : Scorer {
    MadeUpScorer(MadeUpHarness& its_harness, std::string its_approach)
        : harness(its_harness), approach(std::move(its_approach)) {}

    const std::vector<FlatPart>& parts() const override { return no_parts; }
    bool mutates() const override { return true; }
    Specimen Generate(const std::string& /*shape*/, const Arguments& size,
                      std::uint64_t /*seed*/) override {
      return {.text = std::to_string(size[0])};
    }
    Specimen Mutate(const Specimen& specimen, std::uint64_t seed) override {
      return {.text = std::to_string(std::stoll(specimen.text)) + (seed % 8 == 0 ? "!" : " ")};
    }
    std::optional<TextInput> TextOf(const Specimen& specimen) override {
      return InputOf(specimen.text);
    }
    std::optional<Score> Count(const Specimen& specimen, const SizeBounds& /*bounds*/,
                               std::int64_t limit, double /*seconds*/) override {
      const auto input = std::make_shared<TextInput>(InputOf(specimen.text));
      const Case c = {.id = {"p", approach, "s", input->size}, .input = input};
      const std::int64_t work = harness.CountWork(c, limit, {}, Deadline()).value().work;
      return Score{.value = 1.0 * work, .work = work, .size = input->size, .items = input->items};
    }
    void Forget() override {}

    MadeUpHarness& harness;
    std::string approach;
    std::vector<FlatPart> no_parts;
  };

  static std::int64_t SizeOf(const Case& c) { return c.id.size.empty() ? 10'000 : c.id.size[0]; }
  const MadeUpCode& CodeOf(const std::string& name) const { return *FindNamed(codes_, name); }
  double CallSeconds(const Case& c) const {
    const MadeUpCode& code = CodeOf(c.id.approach);
    return SizeOf(c) < code.hangs_from ? code.ns * code.Steps(SizeOf(c)) / 1e9 : 1e9;
  }
  double LaunchSeconds(const Case& c) const { return 0.003 + 1e-8 * SizeOf(c) + CallSeconds(c); }

  Machine& machine_;
  std::vector<MadeUpCode> codes_;
  Description description_;
};

}  // namespace ladder::bench

#endif  // TESTS_BENCH_MADE_UP_MACHINE_H_
