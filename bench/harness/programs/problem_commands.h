// A problem that is made of commands alone, with no C++.

#ifndef BENCH_HARNESS_PROGRAMS_PROBLEM_COMMANDS_H_
#define BENCH_HARNESS_PROGRAMS_PROBLEM_COMMANDS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "bench/harness/programs/checker_command.h"
#include "bench/harness/programs/generator.h"
#include "bench/harness/programs/outside_program.h"
#include "bench/harness/texts.h"
#include "bench/results/protocol.h"
#include "bench/support/clock.h"

namespace ladder::bench {

struct ProblemCommands {
  std::vector<Generator> generators{};  // Each is a shape.
  std::vector<OutsideProgram> programs{};
  std::string reference{};  // The name of the program that is right, if one is known to be.
  std::optional<CheckerCommand> checker{};
  std::string validator{};  // A command that fails on an input that the problem rules out.
  double tolerance = 0;

  bool IsJudged() const { return checker || tolerance > 0; }
  // Whether the validator, if there is one, accepts it.
  bool IsValid(const std::string& input) const;
};

inline constexpr const char* kGeneratedProblem = "programs";

class GeneratedProblem {
 public:
  // `commands` must outlive it.
  explicit GeneratedProblem(const ProblemCommands& commands) : commands_(commands) {}

  // With no approaches.
  ProblemInfo Describe(std::int64_t least_size) const;
  std::unique_ptr<TextSession> OpenText();

 private:
  class Texts;

  // Every program and repetition asks for the same input, so those that fit are kept.
  std::string InputAt(const std::string& shape, std::int64_t size, std::uint64_t seed,
                      const Deadline& deadline);

  const ProblemCommands& commands_;
  std::map<std::tuple<std::string, std::int64_t, std::uint64_t>, std::string> inputs_;
  std::size_t kept_bytes_ = 0;
  std::optional<std::pair<std::int64_t, CaseStopped>> failure_;  // From that size up.
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_PROGRAMS_PROBLEM_COMMANDS_H_
