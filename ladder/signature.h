// What the type of a function says of how to call it. It is a detail of ladder/race.h.

#ifndef LADDER_SIGNATURE_H_
#define LADDER_SIGNATURE_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "ladder/random.h"

namespace ladder::internal {

// The type in a text such as "Spelled() [with T = int]".
std::string TypeIn(std::string_view function);

template <class T>
const char* Spelled() {
  return __PRETTY_FUNCTION__;
}

template <class T>
std::string NameOfType() {
  return TypeIn(Spelled<T>());
}

// Of a pair or a tuple; 0 for any other type.
template <class T>
inline constexpr std::size_t kPartsOf = 0;
template <class A, class B>
inline constexpr std::size_t kPartsOf<std::pair<A, B>> = 2;
template <class... Parts>
inline constexpr std::size_t kPartsOf<std::tuple<Parts...>> = sizeof...(Parts);

// How a part of a call's own copy of the input is given to a parameter: moved if it can be.
template <class Parameter, class Part>
using Passed =
    std::conditional_t<std::is_same_v<Parameter, Part> || std::is_same_v<Parameter, Part&&>, Part&&,
                       Part&>;

// What a function does with an input, which it takes whole or as its parts.
enum class Use { kNone, kReads, kConsumes, kChanges };

template <class Returned, class... Parameters>
struct Signature {
  using Result = std::remove_cvref_t<Returned>;
  template <class Input>
  using AnswerTo = std::conditional_t<std::is_void_v<Result>, Input, Result>;

  static constexpr std::size_t kCount = sizeof...(Parameters);
  static constexpr std::size_t kSizes =
      (std::is_integral_v<std::remove_cvref_t<Parameters>> + ... + 0);

  static std::string ParameterNames() {
    std::string names;
    ((names += (names.empty() ? "" : " and ") + NameOfType<Parameters>()), ...);
    return names.empty() ? "nothing" : names;
  }

  static constexpr bool IsGenerator() {
    if constexpr (kSizes < 1 || kSizes > 3 || std::is_void_v<Result>) {
      return false;
    } else {
      using Last = std::tuple_element_t<kCount - 1, std::tuple<Parameters...>>;
      return kSizes + std::is_same_v<Last, Random&> == kCount;
    }
  }

  // In the form that a Shape takes.
  template <auto& Make>
  static auto Generator() {
    return []<std::size_t... i>(std::index_sequence<i...>) {
      return [](Size<i>... sizes, [[maybe_unused]] Random& random) -> Result {
        if constexpr (kSizes == kCount) {
          return Make(sizes...);
        } else {
          return Make(sizes..., random);
        }
      };
    }(std::make_index_sequence<kSizes>());
  }

  template <class Input>
  static constexpr Use UseOf() {
    if constexpr (kCount == 1 || (kCount > 1 && kCount == kPartsOf<Input>)) {
      return UseOfParts(static_cast<decltype(PartsOf(std::declval<Input&>()))*>(nullptr));
    } else {
      return Use::kNone;
    }
  }

  // In one of the two forms that an Approach takes. A function that has such a form is left as it
  // is.
  template <auto& F, class Input>
  static auto Solver() {
    using Taken = std::conditional_t<UseOf<Input>() == Use::kReads, const Input&, Input>;
    using Form = AnswerTo<Input> (*)(Taken);
    if constexpr (std::is_convertible_v<decltype(F), Form>) {
      return static_cast<Form>(F);
    } else {
      return static_cast<Form>(Call<F, Input, Taken>);
    }
  }

 private:
  template <std::size_t>
  using Size = std::int64_t;

  template <class Input>
  static auto PartsOf(Input& input) {
    if constexpr (kCount == 1) {
      return std::tie(input);
    } else {
      return std::apply([](auto&... parts) { return std::tie(parts...); }, input);
    }
  }

  template <class... Parts>
  static constexpr Use UseOfParts(std::tuple<Parts&...>* /*parts*/) {
    if (!(std::is_convertible_v<Passed<Parameters, Parts>, Parameters> && ...)) return Use::kNone;
    if (!(std::is_convertible_v<const Parts&, Parameters> && ...)) return Use::kChanges;
    const bool copies =
        ((std::is_same_v<Parameters, Parts> && !std::is_trivially_copyable_v<Parts>) || ...);
    return copies ? Use::kConsumes : Use::kReads;
  }

  template <auto& F, class Input, class Taken>
  static AnswerTo<Input> Call(Taken input) {
    const auto call = []<class... Parts>(Parts&... parts) -> Result {
      return F(static_cast<Passed<Parameters, Parts>>(parts)...);
    };
    if constexpr (std::is_void_v<Result>) {
      std::apply(call, PartsOf(input));
      return input;
    } else {
      return std::apply(call, PartsOf(input));
    }
  }
};

template <class Returned, class... Parameters>
Signature<Returned, Parameters...> Deduce(Returned (*function)(Parameters...));

// Of a function, or of a lambda with no captures.
template <auto& F>
using SignatureOf = decltype(Deduce(+F));

template <auto& First, auto&... Others>
struct FirstSignature {
  using Type = SignatureOf<First>;
};

}  // namespace ladder::internal

#endif  // LADDER_SIGNATURE_H_
