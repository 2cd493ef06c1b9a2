// Approaches that pass the cross-check, and fail or meet a limit only high in a sweep.

#include <sched.h>

#include <cstdlib>

#include "tests/suites/sum.h"

namespace ladder::fixtures::late {
namespace {

bool IsLarge(const List& values) { return values.size() >= 20'000; }

Refusal DeclineLarge(const List& values) {
  return IsLarge(values) ? Refusal("too long") : std::nullopt;
}

struct Late : Sum {};
const Problem<Late> kProblem(SumProblem<Late>("late"));

const Approach<Late> kForward(Linear<Late>("forward", Forward));
const Approach<Late> kBackward(Linear<Late>("backward", Backward));

const Approach<Late> kWrong(Linear<Late>(
    "wrong", +[](const List& values) { return Forward(values) + (IsLarge(values) ? 1 : 0); }));

const Approach<Late> kCrash(Linear<Late>(
    "crash", +[](const List& values) {
      if (IsLarge(values)) std::abort();
      return Forward(values);
    }));

const Approach<Late> kHang(Linear<Late>(
    "hang", +[](const List& values) {
      if (IsLarge(values)) Spin();
      return Forward(values);
    }));

const Approach<Late> kDeep(Linear<Late>(
    "deep", +[](const List& values) {
      if (IsLarge(values)) Descend(values.size());
      return Forward(values);
    }));

const Approach<Late> kHungry(Linear<Late>(
    "hungry", +[](const List& values) {
      if (IsLarge(values)) Escape(std::vector<char>(200 << 20).data());
      return Forward(values);
    }));

// A negative length, made unsigned, is a mistake and no want of memory.
const Approach<Late> kNegative(Linear<Late>(
    "negative", +[](const List& values) {
      if (IsLarge(values)) Escape(std::vector<int>(1 - values.size()).data());
      return Forward(values);
    }));

// Takes a large input only when it has been pinned to one CPU.
Refusal DeclineUnlessPinned(const List& values) {
  cpu_set_t cpus;
  sched_getaffinity(0, sizeof(cpus), &cpus);
  return CPU_COUNT(&cpus) == 1 ? std::nullopt : DeclineLarge(values);
}

template <class P>
ApproachSpec<P> Declining(std::string_view name, Refusal (*declines)(const List&)) {
  ApproachSpec<P> spec = Linear<P>(name, Forward);
  spec.declines = declines;
  return spec;
}

const Approach<Late> kNarrow(Declining<Late>("narrow", DeclineLarge));
const Approach<Late> kPinned(Declining<Late>("pinned", DeclineUnlessPinned));

// Only one approach reaches the large sizes, so nothing can check it there.
struct Lone : Sum {};
const Problem<Lone> kLone(SumProblem<Lone>("lone"));
const Approach<Lone> kFar(Linear<Lone>("far", Forward));
const Approach<Lone> kNear(Declining<Lone>("near", DeclineLarge));

}  // namespace
}  // namespace ladder::fixtures::late
