// A problem that is made of commands alone, with no C++.

#ifndef BENCH_PROCESS_GENERATED_PROBLEM_H_
#define BENCH_PROCESS_GENERATED_PROBLEM_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/process/answer_judge.h"
#include "bench/process/generator.h"
#include "bench/process/outside_program.h"
#include "bench/process/subject.h"
#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "bench/results/trace.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct ProblemCommands {
  std::optional<Generator> generator{};
  std::vector<OutsideProgram> programs{};
  std::string reference{};  // The name of the program that is right, if one is known to be.
  std::optional<AnswerJudge> checker{};
  double tolerance = 0;

  bool IsJudged() const { return checker || tolerance > 0; }
  // If they are judged: whether two answers to `input` agree.
  bool Agree(const std::string& input, const std::string& one, const std::string& other) const;
};

inline constexpr const char* kGeneratedProblem = "programs";

// A subject with that one problem and no approaches. WithPrograms adds those.
class GeneratedProblem final : public Subject {
 public:
  // `commands` has a generator, and must outlive this.
  GeneratedProblem(const ProblemCommands& commands, std::int64_t least_size, Platform platform);

  const Description& Describe() override { return description_; }
  std::unique_ptr<TextSession> OpenText(const LaunchOptions& options) override;

  // It has no approach for these to call.
  std::unique_ptr<Session> Launch(const LaunchOptions& options) override;
  std::optional<WorkCount> CountWork(const Case& c, std::int64_t limit, const LaunchOptions& launch,
                                     const Deadline& deadline) override;
  Trace Record(const Case& c, int shown, const LaunchOptions& launch,
               const Deadline& deadline) override;

 private:
  class Texts;

  // Every program and repetition asks for the same input, so those that fit are kept.
  std::string InputAt(std::int64_t size, std::uint64_t seed, const Deadline& deadline);

  const ProblemCommands& commands_;
  Description description_;
  std::map<std::pair<std::int64_t, std::uint64_t>, std::string> inputs_;
  std::size_t kept_bytes_ = 0;
  std::optional<std::pair<std::int64_t, CaseStopped>> failure_;  // From that size up.
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_GENERATED_PROBLEM_H_
