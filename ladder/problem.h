// How a problem joins the suite. Its header names the types, for its approaches to include:
//
//   struct StoneGame {
//     using Input = Row;
//     using Answer = Margin;
//   };
//
// and one source file gives the rest: `const Problem<StoneGame> kProblem({.name = ...});`
//
// If the types are plain, as ladder/values.h has it, only `name` and `shapes` are needed.

#ifndef LADDER_PROBLEM_H_
#define LADDER_PROBLEM_H_

#include <algorithm>
#include <any>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/drawing.h"
#include "ladder/flat.h"
#include "ladder/flatten.h"
#include "ladder/hash.h"
#include "ladder/input_error.h"
#include "ladder/random.h"
#include "ladder/shape.h"
#include "ladder/solution.h"
#include "ladder/typed_batch.h"
#include "ladder/value_reader.h"
#include "ladder/values.h"

namespace ladder {

template <class P>
struct ProblemSpec {
  using Input = typename P::Input;
  using Answer = typename P::Answer;

  std::string_view name;              // Letters, digits, '-' and '_'.
  std::string_view summary{};         // The problem in a sentence or two.
  std::string_view size_means{};      // What n counts, for the axis of a chart: "stones".
  std::string_view example{};         // A small input, as text; or else the first shape makes one.
  std::int64_t usual_limit{1000};     // The size at which people meet the problem.
  std::int64_t max_size{10'000'000};  // The largest size that the shapes can make.

  // Text to input; throws InputError. Give `read_several` instead if a text may hold more than one.
  Input (*read)(std::string_view text){};
  std::vector<Input> (*read_several)(std::string_view text){};
  // Input to text, ending in a newline, such that reading it gives the input back.
  std::string (*write)(const Input&){};
  // The answer as a judge expects it, with no final newline.
  std::string (*print)(const Answer&){};
  // The whole answer, where `print` drops some of it. Approaches must agree on all of it.
  std::string (*detail)(const Answer&){};

  // The n of the claims.
  std::int64_t (*size)(const Input&){};
  // How many values the input holds, if not n: a board holds n^2.
  std::int64_t (*items)(const Input&){};

  // The first is the one measured by default.
  std::vector<Shape<Input>> shapes;
  // For cross-checks: any valid input of about this size, corner cases above all. Shapes are made
  // for timing, and often avoid those. Without it, cross-checks draw on the shapes alone.
  Input (*arbitrary)(std::int64_t size, Random& random){};
  // Every input up to some small bound, smallest first: a few thousand at most.
  std::vector<Input> (*small_inputs)(){};
  // Valid inputs that are each a step simpler, boldest first. Repeated steps must come to an end.
  std::vector<Input> (*shrink)(const Input&){};

  // Printed numbers within this of one another agree: absolutely up to 1, and relatively beyond.
  double tolerance{};
  // Where several answers are valid: whether `answer` is right, given that `reference` is.
  bool (*judge)(const Input&, const Answer& answer, const Answer& reference){};
  // The inverse of `print`, which `judge` needs; throws InputError.
  Answer (*read_answer)(std::string_view text){};

  // If every approach must read all of the input: its bytes. Charts then show the time of reading.
  std::span<const std::byte> (*bytes)(const Input&){};

  // For `explain`: what the states and values of ladder/trace.h stand for, and a state's name.
  std::string_view trace_legend{};
  std::string (*name_state)(std::span<const std::int64_t> state){JoinState};

  // For more than one, or another name than n: {{"n", "weights"}, {"W", "capacity"}}. The first is
  // what `size` and `size_means` speak of.
  std::vector<Parameter<Input>> parameters{};
  // The rules that the type does not state, such as that an edge joins vertices that exist. An
  // input that breaks them is refused when it is read, and passed over in shrinking.
  bool (*valid)(const Input&){};

  // For `explain` too: the "margin" of "margin(3) = 7". A call otherwise has its function's name.
  std::string_view call_name{};
  std::string_view cell_name{};
  Drawing (*draw)(const Input&){};

  // For `worst`: the input with a small random change. Plain types need none. What is then not
  // valid, or has grown, is passed over.
  Input (*mutate)(const Input&, Random& random){};

  // Where P names a Solution, as in ladder/solution.h: the answer that one comes to. Throws
  // InvalidSolution if it breaks the problem's rules.
  Answer (*evaluate)(const Input&, const SolutionOf<P>&){};
  // For `solve --solution`, with no final newline. Plain types need none.
  std::string (*print_solution)(const SolutionOf<P>&){};

  // Nobody has said what the sizes count, so a shape's inputs need not have the size asked for.
  bool guesses_size{};
};

template <class P>
class Problem final : public AnyProblem {
  using Input = typename P::Input;
  using Answer = typename P::Answer;

 public:
  explicit Problem(ProblemSpec<P> spec)
      : has_own_text_(spec.read || spec.read_several),
        spec_(WithDefaults(std::move(spec))),
        facts_{.type = &typeid(P),
               .name = spec_.name,
               .summary = spec_.summary,
               .size_means = spec_.size_means,
               .example = spec_.example,
               .usual_limit = spec_.usual_limit,
               .max_size = spec_.max_size,
               .shapes = {},
               .judged = spec_.judge || spec_.tolerance > 0,
               .reads_all = spec_.bytes != nullptr,
               .trace_legend = spec_.trace_legend,
               .has_detail = spec_.detail != nullptr,
               .call_name = spec_.call_name,
               .cell_name = spec_.cell_name,
               .mutates = spec_.mutate != nullptr,
               .guesses_size = spec_.guesses_size,
               .evaluates = spec_.evaluate != nullptr} {
    if constexpr (PlainValue<Input>) internal::DescribeParts<Input>({}, facts_.flat_parts);
    for (const Shape<Input>& shape : spec_.shapes) {
      facts_.shapes.push_back({shape.name, shape.summary, shape.generate.parameters(), shape.ties});
    }
    for (const Parameter<Input>& each : spec_.parameters)
      facts_.parameters.push_back({each.name, each.means, each.usual, each.max, each.at_most});
    RegisterProblem(*this);
  }

  const ProblemFacts& facts() const override { return facts_; }

  std::string_view MissingField() const override {
    if (spec_.usual_limit < 1) return "usual_limit";
    if (!spec_.read && !spec_.read_several) return "read";
    if (!spec_.write) return "write";
    if (!spec_.print) return "print";
    for (const Parameter<Input>& parameter : spec_.parameters) {
      if (!parameter.of) return "parameters[].of";
    }
    if (!spec_.size) return "size";
    if (spec_.judge && !spec_.read_answer) return "read_answer";
    if (spec_.evaluate && !spec_.print_solution) return "print_solution";
    for (const Shape<Input>& shape : spec_.shapes) {
      if (!shape.generate) return "generate";
    }
    return spec_.shapes.empty() ? "shapes" : "";
  }

  std::vector<std::any> Read(std::string_view text) const override {
    std::vector<Input> inputs;
    if (spec_.read_several) {
      inputs = spec_.read_several(text);
    } else {
      inputs.push_back(spec_.read(text));
    }
    for (const Input& input : inputs) RequireValid(input);
    return Erase(std::move(inputs));
  }
  std::string Write(const std::any& input) const override { return spec_.write(AsInput(input)); }
  std::int64_t Size(const std::any& input) const override { return spec_.size(AsInput(input)); }
  std::vector<std::int64_t> Sizes(const std::any& input) const override {
    std::vector<std::int64_t> sizes = {Size(input)};
    for (std::size_t i = 1; i < spec_.parameters.size(); ++i)
      sizes.push_back(spec_.parameters[i].of(AsInput(input)));
    return sizes;
  }
  std::int64_t Items(const std::any& input) const override {
    return spec_.items ? spec_.items(AsInput(input)) : Size(input);
  }
  std::uint64_t HashInput(const std::any& input) const override {
    // Saved results know the inputs of a problem with one parameter by the hash of their text.
    if constexpr (PlainValue<Input>) {
      if (spec_.parameters.size() > 1) return HashParts(AsInput(input));
    }
    return HashValueOrText(AsInput(input), spec_.write);
  }

  std::any Generate(std::size_t shape, std::int64_t size, Random& random) const override {
    std::vector<std::int64_t> sizes = {size};
    for (std::size_t i = 1; i < spec_.parameters.size(); ++i)
      sizes.push_back(std::min(size, spec_.parameters[i].max));
    return GenerateAt(shape, sizes, random);
  }
  std::any GenerateAt(std::size_t shape, std::span<const std::int64_t> sizes,
                      Random& random) const override {
    return spec_.shapes[shape].generate.At(sizes, random);
  }
  std::any Arbitrary(std::int64_t size, Random& random) const override {
    if (spec_.arbitrary) return spec_.arbitrary(size, random);
    return Generate(random.Below(spec_.shapes.size()), size, random);
  }
  std::vector<std::any> SmallInputs() const override {
    return Erase(spec_.small_inputs ? spec_.small_inputs() : std::vector<Input>());
  }
  std::vector<std::any> Shrink(const std::any& input) const override {
    std::vector<Input> simpler = spec_.shrink ? spec_.shrink(AsInput(input)) : std::vector<Input>();
    if (spec_.valid) std::erase_if(simpler, [&](const Input& each) { return !spec_.valid(each); });
    return Erase(std::move(simpler));
  }

  FlatValue Flatten(const std::any& input) const override {
    FlatValue flat(facts_.flat_parts.size());
    if constexpr (PlainValue<Input>) internal::Flatten(AsInput(input), flat.data());
    return flat;
  }
  std::any Unflatten(const FlatValue& flat) const override {
    if constexpr (PlainValue<Input>) {
      std::vector<std::span<const std::int64_t>> parts(flat.begin(), flat.end());
      parts.resize(facts_.flat_parts.size());
      Input input = internal::Unflatten<Input>(parts.data());
      RequireValid(input);
      // A reader of the problem's own may have further rules.
      return has_own_text_ ? std::move(Read(spec_.write(input)).at(0)) : std::move(input);
    }
    return {};
  }
  std::any Mutate(const std::any& input, Random& random) const override {
    return spec_.mutate(AsInput(input), random);
  }

  std::string Print(const std::any& answer) const override { return spec_.print(AsAnswer(answer)); }
  std::string Detail(const std::any& answer) const override {
    return spec_.detail ? spec_.detail(AsAnswer(answer)) : Print(answer);
  }
  std::uint64_t HashAnswer(const std::any& answer) const override {
    return HashValueOrText(AsAnswer(answer), spec_.detail ? spec_.detail : spec_.print);
  }

  bool Agree(const std::any& input, std::string_view one, std::string_view other) const override {
    if (!spec_.judge) return WordsAreNear(one, other, spec_.tolerance);
    const Answer a = spec_.read_answer(one);
    const Answer b = spec_.read_answer(other);
    return spec_.judge(AsInput(input), a, b) && spec_.judge(AsInput(input), b, a);
  }

  std::string NameState(std::span<const std::int64_t> state) const override {
    return spec_.name_state(state);
  }

  Drawing Draw(const std::any& input) const override {
    return spec_.draw ? spec_.draw(std::any_cast<const Input&>(input)) : Drawing();
  }

  Refusal Declines(const AnyApproach& approach, const std::any& input) const override {
    const auto declines = reinterpret_cast<Refusal (*)(const Input&)>(approach.declines);
    return declines ? declines(AsInput(input)) : std::nullopt;
  }
  std::unique_ptr<Batch> NewBatch(const AnyApproach& approach) const override {
    if (approach.structure) return approach.structure->NewBatch();
    if constexpr (HasSolution<P>) {
      if (approach.recovering) {
        return std::make_unique<internal::SolutionBatch<P>>(approach, spec_.bytes, spec_.evaluate,
                                                            spec_.print_solution);
      }
    }
    return std::make_unique<internal::TypedBatch<Input, Answer>>(approach.borrowing,
                                                                 approach.consuming, spec_.bytes);
  }

 private:
  void RequireValid(const Input& input) const {
    if (spec_.valid && !spec_.valid(input))
      throw InputError("the input breaks the rules in the problem's .valid");
  }

  template <std::size_t i>
  static std::int64_t SizeOfPart(const Input& input) {
    return SizeOfValue(std::get<i>(input));
  }

  // The sizes of a pair or a tuple are those of its parts.
  template <std::size_t... i>
  static void MeasureByParts(ProblemSpec<P>& spec, std::index_sequence<i...> /*parts*/) {
    if (spec.parameters.size() != sizeof...(i)) return;
    for (std::size_t place = 0; const auto of : {&SizeOfPart<i>...}) {
      if (auto& own = spec.parameters[place++].of; !own) own = of;
    }
    if (!spec.items) spec.items = CountValues<Input>;
  }

  static void FillInParameters(ProblemSpec<P>& spec) {
    if (spec.parameters.empty()) return;
    Parameter<Input>& first = spec.parameters.front();
    if (!first.of) first.of = spec.size;
    if constexpr (PlainValue<Input> && requires { std::tuple_size<Input>::value; })
      MeasureByParts(spec, std::make_index_sequence<std::tuple_size_v<Input>>());
    if constexpr (PlainValue<Input>) {
      if (!first.of && spec.parameters.size() == 1) first.of = SizeOfValue<Input>;
    }
    for (Parameter<Input>& parameter : spec.parameters) {
      if (parameter.usual == 0) parameter.usual = spec.usual_limit;
      if (parameter.max == 0) parameter.max = spec.max_size;
    }
    if (first.means.empty()) first.means = spec.size_means;
    std::tie(spec.size, spec.size_means, spec.usual_limit, spec.max_size) =
        std::tie(first.of, first.means, first.usual, first.max);
  }

  static ProblemSpec<P> WithDefaults(ProblemSpec<P> spec) {
    FillInParameters(spec);
    if constexpr (PlainValue<Input>) {
      // A problem with a text form of its own may not take all that general shrinking makes.
      const bool has_own_text = spec.read || spec.read_several;
      if (!has_own_text) spec.read = ReadValue<Input>;
      if (!spec.shrink && (!has_own_text || spec.valid)) spec.shrink = ShrinkValue<Input>;
      if (!spec.write) spec.write = WriteValue<Input>;
      if (!spec.size) spec.size = SizeOfValue<Input>;
    }
    if constexpr (PlainValue<Answer>) {
      if (!spec.print) spec.print = PrintValue<Answer>;
      if (!spec.read_answer) spec.read_answer = ReadPrinted<Answer>;
    }
    if constexpr (PlainValue<SolutionOf<P>>) {
      if (!spec.print_solution) spec.print_solution = PrintValue<SolutionOf<P>>;
    }
    return spec;
  }

  template <class T>
  static const T& As(const std::any& any) {
    const auto* const pointer = std::any_cast<const T*>(&any);
    return pointer ? **pointer : std::any_cast<const T&>(any);
  }
  static const Input& AsInput(const std::any& any) { return As<Input>(any); }
  static const Answer& AsAnswer(const std::any& any) { return As<Answer>(any); }

  static std::vector<std::any> Erase(std::vector<Input>&& inputs) {
    std::vector<std::any> erased;
    erased.reserve(inputs.size());
    for (Input& input : inputs) erased.emplace_back(std::move(input));
    return erased;
  }

  bool has_own_text_;
  ProblemSpec<P> spec_;
  ProblemFacts facts_;
};

}  // namespace ladder

#endif  // LADDER_PROBLEM_H_
