// The inputs that a problem is measured on, and the parameters that say how large they are.

#ifndef LADDER_SHAPE_H_
#define LADDER_SHAPE_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "ladder/random.h"

namespace ladder {

template <class Input>
struct Parameter {
  std::string_view name;     // As claims spell it: letters, digits and '_'.
  std::string_view means{};  // What it counts, for the axis of a chart: "weights".
  std::int64_t usual{};      // If left out, the problem's `usual_limit`.
  std::int64_t max{};        // If left out, the problem's `max_size`.
  // Its value. Not needed if the input is a pair or a tuple with a part for each parameter.
  std::int64_t (*of)(const Input&){};
  // The name of an earlier parameter, past which this one makes no difference.
  std::string_view at_most{};
};

// Any function of one, two or three sizes and a Random&. It may capture a setting.
template <class Input>
class Generator {
  using Size = std::int64_t;

 public:
  Generator() = default;
  // This one lets the name of an overloaded function, or of a template, stand for it.
  Generator(Input (*generate)(Size, Random&)) {
    if (generate) Take(generate, std::make_index_sequence<1>());
  }
  template <class Function>
  Generator(Function generate) {
    if constexpr (std::is_invocable_r_v<Input, const Function&, Size, Random&>) {
      Take(std::move(generate), std::make_index_sequence<1>());
    } else if constexpr (std::is_invocable_r_v<Input, const Function&, Size, Size, Random&>) {
      Take(std::move(generate), std::make_index_sequence<2>());
    } else {
      static_assert(std::is_invocable_r_v<Input, const Function&, Size, Size, Size, Random&>,
                    ".generate must be Input(std::int64_t size, Random&), with up to three sizes");
      Take(std::move(generate), std::make_index_sequence<3>());
    }
  }

  explicit operator bool() const { return parameters_ > 0; }
  std::size_t parameters() const { return parameters_; }

  Input At(std::span<const Size> sizes, Random& random) const { return generate_(sizes, random); }

 private:
  template <class Function, std::size_t... i>
  void Take(Function generate, std::index_sequence<i...> /*places*/) {
    parameters_ = sizeof...(i);
    generate_ = [generate = std::move(generate)](std::span<const Size> sizes, Random& random) {
      return generate(sizes[i]..., random);
    };
  }

  std::size_t parameters_ = 0;
  std::function<Input(std::span<const Size>, Random&)> generate_;
};

// A named family of inputs to measure on.
template <class Input>
struct Shape {
  std::string_view name;
  std::string_view summary{};
  // Takes a size for each parameter, from 1 to its largest, and has no other source of chance.
  Generator<Input> generate;
  // Or it takes only the first, and sets the others itself. This then says how they grow, as in
  // "k ~ n", so that the claims carry over. One that is not named here stays the same.
  std::string_view ties{};
};

}  // namespace ladder

#endif  // LADDER_SHAPE_H_
