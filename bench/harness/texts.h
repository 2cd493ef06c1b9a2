// The inputs and answers of a problem, as text.

#ifndef BENCH_HARNESS_TEXTS_H_
#define BENCH_HARNESS_TEXTS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/harness/case.h"
#include "bench/results/catalogue.h"
#include "bench/support/clock.h"
#include "bench/support/words.h"
#include "ladder/agreement.h"

namespace ladder::bench {

// What a user's checker has against an answer.
struct Objection {
  std::string words;
  bool is_to_reference = false;  // It is the reference that is at fault, or else the checker.
};

// What a problem does with texts. No approach takes part.
class TextSession {
 public:
  virtual ~TextSession() = default;

  // With no shape, Generate gives an arbitrary one.
  virtual TextInput Generate(const std::string& problem, const std::optional<std::string>& shape,
                             const Arguments& size, std::uint64_t seed,
                             const Deadline& deadline) = 0;
  // Of a judged problem: whether two printed answers to the case's input agree.
  virtual bool Agree(const Case& c, const std::string& one, const std::string& other) = 0;

  // A problem that knows nothing of its inputs lacks the rest.
  virtual TextInput Read(const std::string& /*problem*/, std::string text) {
    return {std::move(text)};
  }
  // The same input in the problem's own plain form.
  virtual std::string Rewrite(const std::string& /*problem*/, const std::string& text) {
    return text;
  }
  virtual std::vector<TextInput> SmallInputs(const std::string& /*problem*/) { return {}; }
  virtual std::vector<TextInput> Shrink(const std::string& /*problem*/,
                                        const std::string& /*text*/) {
    return {};
  }
  // What the user's checker has against `answer`, when it is given `reference`.
  virtual std::optional<Objection> Object(const Case& /*c*/, const std::string& /*answer*/,
                                          const std::string& /*reference*/) {
    return std::nullopt;
  }
};

struct Solution {
  std::string answer;           // As a judge expects it, a line for each input of the text.
  std::string detail;           // All that the answer holds, on one short line.
  std::string hash{};           // Of the whole value, where more than its printed form is known.
  std::int64_t kept_bytes = 0;  // Heap that outlived the call and its answer, if audited.
  std::string detail_hash{};    // Of the words of the whole detail, if that is not just the answer.
  double seconds = 0;           // Of an outside program, from its start to its end.
  std::string with_solution{};  // Each answer and then its solution, if the approach recovers one.
};

// A process that answers one input after another, and so shows what is kept between calls.
class Solver {
 public:
  virtual ~Solver() = default;
  virtual Solution Solve(const std::string& problem, const std::string& approach,
                         const std::string& text, bool audit, double seconds) = 0;
};

// An answer of which only the printed form is known.
inline KnownAnswer AnswerPrintedAs(const std::string& printed, const ProblemInfo& problem) {
  return {.judged = problem.judged,
          .words = HashOfAnswer(printed),
          .printed = problem.judged ? std::optional(printed) : std::nullopt};
}

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_TEXTS_H_
