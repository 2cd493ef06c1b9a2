// What the jobs see of the thing that they check or measure.

#ifndef BENCH_PROCESS_SUBJECT_H_
#define BENCH_PROCESS_SUBJECT_H_

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/process/answer_judge.h"
#include "bench/results/catalogue.h"
#include "bench/results/protocol.h"
#include "bench/results/results.h"
#include "bench/results/trace.h"
#include "bench/support/clock.h"
#include "bench/support/words.h"
#include "ladder/agreement.h"

namespace ladder::bench {

struct Description {
  Catalogue catalogue;
  Platform platform;
  std::vector<std::string> vector_targets{};  // That it can be made to run on, best first.
};

struct TextInput {
  std::string text;
  Arguments size{0};
  int count = 1;  // Some text forms hold several inputs; `size` is then the largest.
  std::int64_t items = 1;
};

struct Solution {
  std::string answer;           // As a judge expects it, a line for each input of the text.
  std::string detail;           // All that the answer holds, on one short line.
  std::string hash;             // Of the whole value, where more than its printed form is known.
  std::int64_t kept_bytes = 0;  // Heap that outlived the call and its answer, if audited.
  std::string detail_hash{};    // Of the words of the whole detail, if that is not just the answer.
};

struct Case {
  CaseId id;
  std::uint64_t seed = 0;
  std::shared_ptr<const TextInput> input{};  // A user's own, in place of the shape's.
  std::uint64_t heap_offset = 0;  // Where in a page its memory starts. Varied between launches.
  bool wants_printed = false;     // Its answer, as printed or as words, beside the hash.
  bool wants_phases = false;      // Of a structure: the times of its build and its queries.
  bool one_input = false;         // Timed calls repeat the first, and take no pool.
  // It is timed, so a count of its work also makes sure that it gains nothing from a repeated
  // input.
  bool checks_repeats = false;
};

struct Prepared {
  std::string input_hash;
  KnownAnswer answer;
  std::string saved_hash;  // Of the answer, as results keep it.
  std::int64_t items = 1;
  double seconds = 0;  // Of the first call, which is cold.
  bool threads = false;
  std::optional<std::uint64_t>
      entry{};  // The address of the approach, as its program's file has it.
};

struct WorkCount {
  std::int64_t work = 0;
  // Of the counted code alone, with each level of recursion in a frame of its own. It shows growth
  // more cleanly than the real stack, and is not its size.
  std::int64_t depth_bytes = 0;
  std::int64_t items = 1;
  std::string input_hash;
  std::string answer_hash;
  Values phases{};  // The work of a structure's build, and of one of its queries.
  std::optional<double>
      steady_work{};  // If it checks repeats: without what only a first call does.
};

// Whether no CPU could do so much counted work in that time. The widest vectors reach about 450
// steps a nanosecond, and the catalogue 64.
inline bool IsImpossible(double work, double cpu_ns) { return work > 500 * cpu_ns; }

// An answer of which only the printed form is known.
inline KnownAnswer AnswerPrintedAs(const std::string& printed, const ProblemInfo& problem) {
  return {.judged = problem.judged,
          .words = HashOfAnswer(printed),
          .printed = problem.judged ? std::optional(printed) : std::nullopt};
}

// How long a generator may take over an input, where a call may take `call_seconds`.
inline double MakingSeconds(double call_seconds) { return std::max(3.0, 5 * call_seconds); }

// In both kinds of session, a call that gives no answer throws CaseStopped; text that cannot be
// read throws InputError; a subject that misbehaves throws JobError.

// What a problem does with the texts of its inputs and answers. No approach takes part.
class TextSession {
 public:
  virtual ~TextSession() = default;

  // With no shape, Generate gives an arbitrary one.
  virtual TextInput Read(const std::string& problem, std::string text) = 0;
  virtual TextInput Generate(const std::string& problem, const std::optional<std::string>& shape,
                             const Arguments& size, std::uint64_t seed,
                             const Deadline& deadline) = 0;
  virtual std::vector<TextInput> SmallInputs(const std::string& problem) = 0;
  virtual std::vector<TextInput> Shrink(const std::string& problem, const std::string& text) = 0;

  // The same input in the problem's own plain form.
  virtual std::string Rewrite(const std::string& problem, const std::string& text) = 0;

  // Of a judged problem: whether two printed answers to the case's input agree.
  virtual bool Agree(const Case& c, const std::string& one, const std::string& other) = 0;
  // What the user's checker, if there is one, has against `answer` when it is given `reference`.
  virtual std::optional<Objection> Object(const Case& c, const std::string& answer,
                                          const std::string& reference) = 0;
};

// Calls on approaches.
class Session {
 public:
  virtual ~Session() = default;

  virtual Solution Solve(const std::string& problem, const std::string& approach,
                         const std::string& text, bool audit, double seconds) = 0;

  // Makes the case's input within MakingSeconds, and solves it once within `call_seconds`.
  virtual Prepared Prepare(const Case& c, double call_seconds, const Deadline& deadline) = 0;

  // These measure the case prepared last.
  virtual Timing Time(std::int64_t calls, int repetitions, const Deadline& deadline) = 0;
  // Throws CaseStopped unless all those calls left their input alone, and answered as a first call
  // does. It comes before MeasureMemory.
  virtual void CheckTimedCalls(const Deadline& deadline) = 0;
  // Nanoseconds to read the input. Empty unless the problem says that all of it must be read.
  virtual std::optional<double> TimeReading(const Deadline& deadline) = 0;
  virtual Values MeasureMemory(const Deadline& deadline) = 0;
};

inline constexpr std::int64_t kAnyWork = std::int64_t{1} << 62;

struct LaunchOptions {
  MemoryLimits limits{};
  std::optional<int> pinned_cpu{};
  // So many launches may be forks of one process, which is quick but gives them all one layout.
  int launches_per_exec = 1;
  // Work is counted at the same addresses each time, where the system allows, unless this is set.
  bool scatter_counts = false;
  std::vector<std::string> wrapper{};  // A command that takes the worker's own after it.

  bool operator==(const LaunchOptions&) const = default;
};

class Subject {
 public:
  virtual ~Subject() = default;

  virtual const Description& Describe() = 0;

  // Each is a fresh process, in which no approach has run. The subject must outlive it.
  virtual std::unique_ptr<TextSession> OpenText(const LaunchOptions& options) = 0;
  virtual std::unique_ptr<Session> Launch(const LaunchOptions& options) = 0;

  // Counts the steps of one call, in a fresh process. Past `limit` it throws CaseStopped, for time.
  // Empty if the approach's work cannot be counted.
  virtual std::optional<WorkCount> CountWork(const Case& c, std::int64_t limit,
                                             const LaunchOptions& launch,
                                             const Deadline& deadline) = 0;

  // Traces one call on the case's own input, and keeps the first `shown` of its steps.
  virtual Trace Record(const Case& c, int shown, const LaunchOptions& launch,
                       const Deadline& deadline) = 0;
};

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_SUBJECT_H_
