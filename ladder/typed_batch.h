// The loop that calls an approach. It is a detail of ladder/problem.h.

#ifndef LADDER_TYPED_BATCH_H_
#define LADDER_TYPED_BATCH_H_

#include <any>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/hash.h"
#include "ladder/solution.h"

namespace ladder::internal {

// Result is what a call returns: an answer, or a solution.
template <class Input, class Result>
class TypedBatch : public Batch {
 public:
  using Bytes = std::span<const std::byte> (*)(const Input&);

  TypedBatch(AnyApproach::Function borrowing, AnyApproach::Function consuming, Bytes bytes)
      : bytes_(bytes),
        borrowing_(reinterpret_cast<Result (*)(const Input&)>(borrowing)),
        consuming_(reinterpret_cast<Result (*)(Input)>(consuming)) {}

  void Add(std::any input) override { inputs_.push_back(std::any_cast<Input>(std::move(input))); }
  std::size_t size() const override { return inputs_.size(); }

  void Refill(std::size_t first, std::size_t count) override {
    if (consuming_ == nullptr) return;
    while (copies_.size() < first + count) copies_.push_back(inputs_[copies_.size()]);
    for (std::size_t i = first; i < first + count; ++i) copies_[i] = inputs_[i];
  }

  std::uint64_t Run(std::size_t first, std::size_t calls) override {
    if (consuming_ == nullptr)
      return SolveEach(inputs_, first, calls,
                       [solve = borrowing_](Input& input) { return solve(input); });
    return SolveEach(copies_, first, calls,
                     [solve = consuming_](Input& copy) { return solve(std::move(copy)); });
  }

  void Skim(std::size_t first, std::size_t calls) override {
    Cycle(inputs_, first, calls, [bytes = bytes_](Input& input) { SkimBytes(bytes(input)); });
  }

  void SolveFirst() override {
    latest_input_ = 0;
    answer_.emplace(consuming_ ? consuming_(std::move(copies_[0])) : borrowing_(inputs_[0]));
  }

  std::any TakeAnswer() override {
    return answer_ ? std::any(*std::exchange(answer_, std::nullopt)) : std::any();
  }

  std::any InputAt(std::size_t index) const override { return &inputs_[index]; }
  std::any LatestAnswer() const override { return &answer_.value(); }
  std::uint64_t LatestFingerprint() const override { return Fingerprint(answer_.value()); }

 protected:
  const Input& latest_input() const { return inputs_[latest_input_]; }
  const std::optional<Result>& latest_result() const { return answer_; }
  void DropResult() { answer_.reset(); }

 private:
  // The functions are known only at run time, so the compiler cannot drop or merge their calls.
  template <class Solve>
  std::uint64_t SolveEach(std::vector<Input>& inputs, std::size_t first, std::size_t calls,
                          Solve solve) {
    answer_.reset();
    std::uint64_t sum = 0;
    Input& last = Cycle(inputs, first % size(), calls - 1,
                        [&](Input& input) { sum += Fingerprint(solve(input)); });
    latest_input_ = &last - inputs.data();
    return sum + Fingerprint(answer_.emplace(solve(last)));
  }

  // Returns the input that would be next.
  template <class Call>
  static Input& Cycle(std::vector<Input>& inputs, std::size_t first, std::size_t calls, Call call) {
    const auto begin = inputs.begin();
    const auto end = inputs.end();
    auto input = begin + first;
    for (; calls > 0; --calls) {
      call(*input);
      if (++input == end) input = begin;
    }
    return *input;
  }

  Bytes bytes_;
  Result (*borrowing_)(const Input&);
  Result (*consuming_)(Input);
  std::vector<Input> inputs_;
  std::vector<Input> copies_;
  std::optional<Result> answer_;
  std::size_t latest_input_ = 0;
};

// The calls only recover a solution. It is evaluated when its answer is asked for, off the clock.
template <class P>
class SolutionBatch final : public TypedBatch<typename P::Input, SolutionOf<P>> {
  using Input = typename P::Input;
  using Answer = typename P::Answer;
  using Solution = SolutionOf<P>;
  using Base = TypedBatch<Input, Solution>;

 public:
  SolutionBatch(const AnyApproach& approach, typename Base::Bytes bytes,
                Answer (*evaluate)(const Input&, const Solution&),
                std::string (*print)(const Solution&))
      : Base(approach.recovering, nullptr, bytes), evaluate_(evaluate), print_(print) {}

  std::any TakeAnswer() override {
    if (!this->latest_result()) return {};
    std::any answer = Evaluate();
    this->DropResult();
    return answer;
  }
  std::any LatestAnswer() const override { return &std::as_const(evaluated_.emplace(Evaluate())); }
  std::optional<std::string> LatestSolution() const override {
    return print_(this->latest_result().value());
  }

 private:
  Answer Evaluate() const { return evaluate_(this->latest_input(), this->latest_result().value()); }

  Answer (*evaluate_)(const Input&, const Solution&);
  std::string (*print_)(const Solution&);
  mutable std::optional<Answer> evaluated_;
};

}  // namespace ladder::internal

#endif  // LADDER_TYPED_BATCH_H_
