// A user's command that judges an answer, where several are valid.

#ifndef BENCH_PROCESS_ANSWER_JUDGE_H_
#define BENCH_PROCESS_ANSWER_JUDGE_H_

#include <optional>
#include <string>
#include <utility>

namespace ladder::bench {

class AnswerJudge {
 public:
  // `command` is for sh. It is given the files of the input, the answer and a reference answer: in
  // place of {input}, {output} and {reference}, or else after it, as testlib's checkers take them.
  explicit AnswerJudge(std::string command) : command_(std::move(command)) {}

  const std::string& command() const { return command_; }

  // Empty if it accepts `output`, by exiting with 0; or else what it says against it. Throws
  // UsageError if the command itself fails.
  std::optional<std::string> Objection(const std::string& input, const std::string& output,
                                       const std::string& reference) const;

 private:
  std::string command_;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_ANSWER_JUDGE_H_
