// How an approach joins the suite: one constant beside its function.
//
//   const Approach<StoneGame> kApproach({
//       .name = "bottom-up",
//       .rung = Rung::kBottomUp,
//       .time = "n",
//       .heap = "n",
//       .stack = "1",
//       .solve = Solve,
//   });
//
// Only `name` and `solve` are needed. Every approach includes this header, so it stays light.

#ifndef LADDER_APPROACH_H_
#define LADDER_APPROACH_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <vector>

#include "ladder/rung.h"
#include "ladder/solution.h"

// Starts this file's code on a page of its own. Where in a page the same code lies can change its
// speed by several percent, and that should not depend on the files that are linked before it.
asm(".pushsection .text\n.balign 4096\n.popsection");

namespace ladder {

// Claims that differ on one shape. An empty one is inherited from the approach.
struct ShapeClaims {
  std::string_view shape;
  std::string_view time{};
  std::string_view heap{};
  std::string_view stack{};

  // Of a structure.
  std::string_view build_time{};
  std::string_view query_time{};
  std::string_view kept{};
};

// Either `Answer Solve(const Input&)`, or `Answer Solve(Input)` to consume the input. The copy that
// the second form needs is made outside the measured time and heap.
template <class P>
struct Solver {
  using Borrowing = typename P::Answer (*)(const typename P::Input&);
  using Consuming = typename P::Answer (*)(typename P::Input);

  Solver() = default;
  Solver(Borrowing solve) : borrowing(solve) {}
  Solver(Consuming solve) : consuming(solve) {}
  template <class Function>
  Solver(Function solve) {
    if constexpr (std::is_convertible_v<Function, Borrowing>) {
      borrowing = solve;
    } else if constexpr (std::is_convertible_v<Function, Consuming>) {
      consuming = solve;
    } else {
      static_assert(sizeof(Function) == 0,
                    ".solve must be Answer(const Input&) or Answer(Input), with no captures");
    }
  }

  Borrowing borrowing{};
  Consuming consuming{};
};

// Why an approach will not take an input, or nothing if it will.
using Refusal = std::optional<std::string>;

// P names a problem: a struct with the types `Input` and `Answer`.
template <class P>
struct ApproachSpec {
  // Letters, digits, '-' and '_'. The plainest approach of a rung bears the rung's name.
  std::string_view name;
  // Those without one come last, in the order of their registration.
  Rung rung{Rung::kNone};

  // Claims, spelled as in ladder/formula.h. Heap leaves out the input and the answer.
  std::string_view time{};
  std::string_view heap{};
  std::string_view stack{};
  std::vector<ShapeClaims> by_shape{};

  // A pure function of its input: it leaves the input as it was, and no cache outlives a call. A
  // table that is built once, whatever the input, is no cache.
  Solver<P> solve{};
  // Or, in its place, one that says how the answer is reached. See ladder/solution.h.
  SolutionOf<P> (*recover)(const typename P::Input&){};

  // States a hard limit, such as a mask's width. `solve` never sees an input that this refuses.
  Refusal (*declines)(const typename P::Input&){};

  // The work is done inside a prebuilt library, where it cannot be counted.
  bool prebuilt{};

  // Set if it is there to show a technique where that does not pay: why not, in a phrase.
  std::string_view counter_example{};

  // For `explain`: what its states and values stand for, if the problem's `trace_legend` does not
  // say.
  std::string_view trace_legend{};
};

class Batch;

// What an approach has in place of `solve`, if it is a structure. See ladder/structure.h.
struct AnyStructure {
  virtual ~AnyStructure() = default;
  virtual std::unique_ptr<Batch> NewBatch() const = 0;

  std::string_view build_time;
  std::string_view query_time;
  std::string_view kept;
};

// An approach with its problem's types erased. Only Problem<P> casts the functions back.
struct AnyApproach {
  using Function = void (*)();

  const std::type_info* problem;
  std::string_view name;
  Rung rung;
  std::string_view time;
  std::string_view heap;
  std::string_view stack;
  std::vector<ShapeClaims> by_shape;
  Function borrowing;
  Function consuming;
  Function declines;
  bool prebuilt;
  std::string_view file;  // As the compiler was given it.
  std::string_view counter_example{};
  std::string_view trace_legend{};
  std::shared_ptr<const AnyStructure> structure{};
  Function recovering{};
};

void RegisterApproach(const AnyApproach& approach);

template <class P>
class Approach {
 public:
  explicit Approach(const ApproachSpec<P>& spec, const char* file = __builtin_FILE()) {
    RegisterApproach({
        .problem = &typeid(P),
        .name = spec.name,
        .rung = spec.rung,
        .time = spec.time,
        .heap = spec.heap,
        .stack = spec.stack,
        .by_shape = spec.by_shape,
        .borrowing = reinterpret_cast<AnyApproach::Function>(spec.solve.borrowing),
        .consuming = reinterpret_cast<AnyApproach::Function>(spec.solve.consuming),
        .declines = reinterpret_cast<AnyApproach::Function>(spec.declines),
        .prebuilt = spec.prebuilt,
        .file = file,
        .counter_example = spec.counter_example,
        .trace_legend = spec.trace_legend,
        .recovering = reinterpret_cast<AnyApproach::Function>(spec.recover),
    });
  }
};

}  // namespace ladder

#endif  // LADDER_APPROACH_H_
