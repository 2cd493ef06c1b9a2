// A user's command that judges an answer, where several are valid.

#ifndef BENCH_HARNESS_PROGRAMS_CHECKER_COMMAND_H_
#define BENCH_HARNESS_PROGRAMS_CHECKER_COMMAND_H_

#include <optional>
#include <string>
#include <utility>

#include "bench/harness/texts.h"

namespace ladder::bench {

class CheckerCommand {
 public:
  // `command` is for sh. It is given the files of the input, the answer and a reference answer, and
  // a folder for its words: in place of {input}, {output}, {reference} and {feedback}, or else
  // after it, as testlib's checkers or Kattis's validators take them. The answer is its standard
  // input too.
  explicit CheckerCommand(std::string command) : command_(std::move(command)) {}

  const std::string& command() const { return command_; }

  // Empty if it accepts `output`. Throws UsageError if the command itself fails.
  std::optional<Objection> Object(const std::string& input, const std::string& output,
                                  const std::string& reference) const;

 private:
  std::string command_;
  mutable std::optional<bool> is_of_kattis_;  // Its first verdict shows which it is.
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_PROGRAMS_CHECKER_COMMAND_H_
