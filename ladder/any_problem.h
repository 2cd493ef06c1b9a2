// A problem with its types erased: what the instrument and the common tests see.

#ifndef LADDER_ANY_PROBLEM_H_
#define LADDER_ANY_PROBLEM_H_

#include <any>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "ladder/approach.h"
#include "ladder/drawing.h"
#include "ladder/flat.h"
#include "ladder/random.h"

namespace ladder {

// Is told how far each call on a structure has got.
class PhaseWatcher {
 public:
  virtual void Began() = 0;
  virtual void Built(std::size_t own_bytes) = 0;  // Those of the object itself, without its heap.
  virtual void Queried(std::size_t queries) = 0;

 protected:
  ~PhaseWatcher() = default;
};

// Inputs bound to one approach. The loop over them is typed, so a timed call pays for one
// function pointer and no more.
class Batch {
 public:
  virtual ~Batch() = default;

  virtual void Add(std::any input) = 0;
  virtual std::size_t size() const = 0;

  // Makes fresh copies of inputs [first, first + count), if the approach consumes its input.
  // Such an approach needs this before each call on them.
  virtual void Refill(std::size_t first, std::size_t count) = 0;

  // Makes `calls` calls, numbered from `first`; call i takes input i % size(). Each answer is
  // dropped
  // before the next call, so only the last is left. Returns the sum of their fingerprints.
  virtual std::uint64_t Run(std::size_t first, std::size_t calls) = 0;
  // After so many calls, Run makes the same ones again.
  virtual std::size_t Period() const { return size(); }

  // The same, but each call only reads its input's bytes.
  virtual void Skim(std::size_t first, std::size_t calls) = 0;

  // Solves the first input, and allocates nothing of its own. Any earlier answer must be taken
  // first.
  virtual void SolveFirst() = 0;
  // The latest, if it is still there.
  virtual std::any TakeAnswer() = 0;

  // These leave the value where it is: each std::any holds a pointer to it.
  virtual std::any InputAt(std::size_t index) const = 0;
  virtual std::any LatestAnswer() const = 0;
  virtual std::uint64_t LatestFingerprint() const = 0;
  // As it is printed, if the approach recovers one. Whatever then gives an answer evaluates the
  // solution, and may throw InvalidSolution.
  virtual std::optional<std::string> LatestSolution() const { return std::nullopt; }

  // These two matter only for a structure. The watcher may be null.
  virtual void Watch(PhaseWatcher* /*watcher*/) {}
  // Run() then asks only so many of an input's queries in a call, and the next ones the next time.
  virtual void AskInTurn(std::size_t /*queries*/) {}
};

struct ShapeFacts {
  std::string_view name;
  std::string_view summary;
  std::size_t parameters = 1;  // That its generator takes.
  std::string_view ties{};
};

struct ParameterFacts {
  std::string_view name;
  std::string_view means;
  std::int64_t usual;
  std::int64_t max;
  std::string_view at_most;
};

// See ProblemSpec in ladder/problem.h for what these mean.
struct ProblemFacts {
  const std::type_info* type;
  std::string_view name;
  std::string_view summary;
  std::string_view size_means;
  std::string_view example;
  std::int64_t usual_limit;
  std::int64_t max_size;
  std::vector<ShapeFacts> shapes;
  bool judged;     // Answers may differ and still agree.
  bool reads_all;  // It has `bytes`.
  std::string_view trace_legend;
  bool has_detail = false;                   // Of its own, beyond what it prints.
  std::vector<ParameterFacts> parameters{};  // Empty unless it names them.
  std::string_view call_name{};
  std::string_view cell_name{};
  std::vector<FlatPart> flat_parts{};  // Of its input; empty unless that is plain.
  bool mutates = false;
  bool guesses_size = false;
  bool evaluates = false;

  // Just "n", unless it names them.
  std::vector<std::string> ParameterNames() const;
};

// Each std::any holds the problem's Input or Answer, as its name says. One that is only read may
// hold a pointer to const instead.
class AnyProblem {
 public:
  virtual ~AnyProblem() = default;

  virtual const ProblemFacts& facts() const = 0;

  // The name of a required field that the registration left empty, or "".
  virtual std::string_view MissingField() const = 0;

  // One input, or several where the text form allows that. Throws InputError.
  virtual std::vector<std::any> Read(std::string_view text) const = 0;
  virtual std::string Write(const std::any& input) const = 0;
  virtual std::int64_t Size(const std::any& input) const = 0;
  // A size for each parameter.
  virtual std::vector<std::int64_t> Sizes(const std::any& input) const = 0;
  virtual std::int64_t Items(const std::any& input) const = 0;
  virtual std::uint64_t HashInput(const std::any& input) const = 0;

  // `shape` indexes facts().shapes, and `size` is from 1 to facts().max_size. Any further
  // parameters are as near to it as they may be.
  virtual std::any Generate(std::size_t shape, std::int64_t size, Random& random) const = 0;
  // `sizes` has one for each parameter that the shape takes.
  virtual std::any GenerateAt(std::size_t shape, std::span<const std::int64_t> sizes,
                              Random& random) const = 0;
  virtual std::any Arbitrary(std::int64_t size, Random& random) const = 0;
  virtual std::vector<std::any> SmallInputs() const = 0;
  virtual std::vector<std::any> Shrink(const std::any& input) const = 0;

  // These two need facts().flat_parts. Unflatten throws InputError where Read would.
  virtual FlatValue Flatten(const std::any& input) const = 0;
  virtual std::any Unflatten(const FlatValue& flat) const = 0;
  // Needs facts().mutates. The result may be no valid input.
  virtual std::any Mutate(const std::any& input, Random& random) const = 0;

  // The answer as a judge expects it; and whole, for telling two answers apart.
  virtual std::string Print(const std::any& answer) const = 0;
  virtual std::string Detail(const std::any& answer) const = 0;
  virtual std::uint64_t HashAnswer(const std::any& answer) const = 0;

  // Of a judged problem: whether two printed answers are both right if either is.
  virtual bool Agree(const std::any& input, std::string_view one, std::string_view other) const = 0;

  virtual std::string NameState(std::span<const std::int64_t> state) const = 0;
  // Empty if the problem does not say how.
  virtual Drawing Draw(const std::any& input) const = 0;

  // `approach` must be one of this problem's.
  virtual Refusal Declines(const AnyApproach& approach, const std::any& input) const = 0;
  virtual std::unique_ptr<Batch> NewBatch(const AnyApproach& approach) const = 0;

  // The answer to one input that `approach` does not decline.
  std::any Solve(const AnyApproach& approach, std::any input) const;
};

// "3, 7"
std::string JoinState(std::span<const std::int64_t> state);

// Loads one byte of each cache line, which is the least that brings all of them in.
void SkimBytes(std::span<const std::byte> bytes);

// `problem` must live as long as the program.
void RegisterProblem(const AnyProblem& problem);

}  // namespace ladder

#endif  // LADDER_ANY_PROBLEM_H_
