// The loop that calls an approach. It is a detail of ladder/problem.h.

#ifndef LADDER_TYPED_BATCH_H_
#define LADDER_TYPED_BATCH_H_

#include <any>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/hash.h"

namespace ladder::internal {

template <class P>
class TypedBatch final : public Batch {
  using Input = typename P::Input;
  using Answer = typename P::Answer;

 public:
  using Bytes = std::span<const std::byte> (*)(const Input&);

  TypedBatch(const AnyApproach& approach, Bytes bytes)
      : bytes_(bytes),
        borrowing_(reinterpret_cast<typename Solver<P>::Borrowing>(approach.borrowing)),
        consuming_(reinterpret_cast<typename Solver<P>::Consuming>(approach.consuming)) {}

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
    answer_.emplace(consuming_ ? consuming_(std::move(copies_[0])) : borrowing_(inputs_[0]));
  }

  std::any TakeAnswer() override {
    return answer_ ? std::any(*std::exchange(answer_, std::nullopt)) : std::any();
  }

  std::any InputAt(std::size_t index) const override { return &inputs_[index]; }
  std::any LatestAnswer() const override { return &answer_.value(); }
  std::uint64_t LatestFingerprint() const override { return Fingerprint(answer_.value()); }

 private:
  // The functions are known only at run time, so the compiler cannot drop or merge their calls.
  template <class Solve>
  std::uint64_t SolveEach(std::vector<Input>& inputs, std::size_t first, std::size_t calls,
                          Solve solve) {
    answer_.reset();
    std::uint64_t sum = 0;
    Input& last = Cycle(inputs, first % size(), calls - 1,
                        [&](Input& input) { sum += Fingerprint(solve(input)); });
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
  typename Solver<P>::Borrowing borrowing_;
  typename Solver<P>::Consuming consuming_;
  std::vector<Input> inputs_;
  std::vector<Input> copies_;
  std::optional<Answer> answer_;
};

}  // namespace ladder::internal

#endif  // LADDER_TYPED_BATCH_H_
