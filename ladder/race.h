// The shortest way to race some functions. They and a generator are all that it needs:
//
//   std::vector<int> Make(std::int64_t n, ladder::Random& random) { ... }
//   int Sorted(std::vector<int> values) { ... }
//   int Selected(std::vector<int> values) { ... }
//
//   LADDER_RACE(Make, Sorted, Selected);
//
// The generator takes up to three sizes, and then a Random& if it wants one. Each function takes
// what that returns, or the parts of a pair or a tuple. It may change what it takes by value or by
// a plain reference, since it gets a copy that is not timed. If it returns nothing, that copy is
// its answer.
//
// The problem is named after the file. RaceSettings has what may follow the macro.

#ifndef LADDER_RACE_H_
#define LADDER_RACE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "ladder/approach.h"
#include "ladder/problem.h"
#include "ladder/random.h"
#include "ladder/signature.h"
#include "ladder/values.h"

namespace ladder {

class RaceSettings {
 public:
  // `arguments` are those of the macro, as they were written.
  RaceSettings(std::string_view arguments, const char* file, int line);

  // Numbers in answers agree if they are this near: absolutely up to 1, and relatively beyond.
  RaceSettings& Tolerance(double tolerance) {
    tolerance_ = tolerance;
    return *this;
  }

  // The size at which the pick is made, and the largest that the generator can make.
  RaceSettings& Sizes(std::int64_t usual, std::int64_t max) {
    usual_ = usual;
    max_ = max;
    return *this;
  }

  // How a function grows, for `verify`: .Claim("Sorted", "n log n", "1")
  RaceSettings& Claim(std::string_view function, std::string_view time, std::string_view heap = "",
                      std::string_view stack = "");

 private:
  template <auto& Make, auto&... Solve>
  friend class FunctionRace;

  struct Function {
    std::string written;
    std::string name;
    ShapeClaims claims{};
  };

  // Every command then ends with this sentence, which is kinder than a template's error.
  void Reject(const std::string& sentence) const;

  const char* file_;
  int line_;
  std::string problem_;
  std::vector<Function> functions_;  // The generator first.
  double tolerance_ = 0;
  std::int64_t usual_ = 1000;
  std::int64_t max_ = 10'000'000;
};

template <auto& Make, auto&... Solve>
class FunctionRace {
  static_assert(sizeof...(Solve) > 0, "LADDER_RACE takes a generator, and then the functions");

  using Maker = internal::SignatureOf<Make>;

 public:
  using Input = typename Maker::Result;
  using Answer = typename internal::FirstSignature<Solve...>::Type::template AnswerTo<Input>;

  FunctionRace(RaceSettings settings) : settings_(std::move(settings)) {  // Implicit.
    const std::string& maker = settings_.functions_[0].written;
    if constexpr (!Maker::IsGenerator()) {
      settings_.Reject(maker +
                       " stands first, so it must make the input: from one to three whole numbers, "
                       "and then a ladder::Random& if it wants one");
    } else if constexpr (!PlainValue<Input>) {
      RejectType<Input>(maker);
    } else {
      if (settings_.functions_.size() != 1 + sizeof...(Solve)) {
        settings_.Reject("give LADDER_RACE the names of the functions themselves");
        return;
      }
      std::size_t place = 0;
      (Examine<Solve>(settings_.functions_[++place].written), ...);
      if constexpr ((kFits<Solve> && ...)) Register();
    }
  }

 private:
  template <auto& F, class Own = internal::SignatureOf<F>>
  static constexpr bool kFits =
      Own::template UseOf<Input>() != internal::Use::kNone && PlainValue<Answer> &&
      std::is_same_v<typename Own::template AnswerTo<Input>, Answer> &&
      (Own::template UseOf<Input>() == internal::Use::kChanges ||
       !std::is_void_v<typename Own::Result>);

  template <class T>
  void RejectType(const std::string& function) const {
    settings_.Reject(function + " returns " + internal::NameOfType<T>() +
                     ". LADDER_RACE takes numbers and strings, and vectors, pairs and tuples of "
                     "them. For other types, write a ladder::Problem");
  }

  template <auto& F>
  void Examine(const std::string& function) const {
    using Own = internal::SignatureOf<F>;
    using OwnAnswer = typename Own::template AnswerTo<Input>;
    if constexpr (Own::template UseOf<Input>() == internal::Use::kNone) {
      settings_.Reject(function + " takes " + Own::ParameterNames() + ", but " +
                       settings_.functions_[0].written + " returns " +
                       internal::NameOfType<Input>());
    } else if constexpr (!std::is_same_v<OwnAnswer, Answer>) {
      settings_.Reject("the answer of " + function + " is " + internal::NameOfType<OwnAnswer>() +
                       ", but that of " + settings_.functions_[1].written + " is " +
                       internal::NameOfType<Answer>() +
                       ". To be compared, they must be of one type");
    } else if constexpr (!PlainValue<Answer>) {
      RejectType<Answer>(function);
    } else if constexpr (!kFits<F>) {
      settings_.Reject(function +
                       " returns nothing and cannot change its input, so it has no answer");
    }
  }

  void Register() const {
    ProblemSpec<FunctionRace> spec = {
        .name = settings_.problem_,
        .usual_limit = settings_.usual_,
        .max_size = settings_.max_,
        .items = CountValues<Input>,
        .shapes = {{"generated", "", Maker::template Generator<Make>()}},
        .tolerance = settings_.tolerance_,
        .guesses_size = true};
    if constexpr (Maker::kSizes > 1) {
      for (const std::string_view name : std::span(kParameters).first(Maker::kSizes)) {
        spec.parameters.push_back({name});
        if constexpr (internal::kPartsOf<Input> != Maker::kSizes)
          spec.parameters.back().of = SizeOfValue<Input>;
      }
    }
    static const Problem<FunctionRace> problem(std::move(spec));
    std::size_t place = 0;
    (Add<Solve>(settings_.functions_[++place]), ...);
  }

  template <auto& F>
  void Add(const RaceSettings::Function& function) const {
    const Approach<FunctionRace> approach(
        {.name = function.name,
         .time = function.claims.time,
         .heap = function.claims.heap,
         .stack = function.claims.stack,
         .solve = internal::SignatureOf<F>::template Solver<F, Input>()},
        settings_.file_);
  }

  static constexpr std::array<std::string_view, 3> kParameters = {"n", "m", "k"};

  RaceSettings settings_;
};

}  // namespace ladder

// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration.
#define LADDER_RACE(...)                                             \
  static const ::ladder::FunctionRace<__VA_ARGS__> kRaceOfThisFile = \
      ::ladder::RaceSettings(#__VA_ARGS__, __FILE__, __LINE__)

#endif  // LADDER_RACE_H_
