// Approaches that differ, each in one way, when the suite plays a later build.

#include <cstdlib>
#include <vector>

#include "tests/programs/later_build.h"
#include "tests/suites/sum.h"

namespace ladder::fixtures::changed {
namespace {

const bool kLater = IsLaterBuild();

struct Changed : Sum {};
const Problem<Changed> kProblem(SumProblem<Changed>("changed"));
const Approach<Changed> kSteady(Linear<Changed>("steady", Forward));
const Approach<Changed> kRenamed(Linear<Changed>(kLater ? "new" : "old", Backward));

const Approach<Changed> kHeap(Linear<Changed>(
    "heap", +[](const List& values) {
      Escape(std::vector<char>(kLater ? 3000 : 1000).data());
      return Forward(values);
    }));

const Approach<Changed> kAllocations(Linear<Changed>(
    "allocations", +[](const List& values) {
      for (int i = 0; i < (kLater ? 1 : 4); ++i) Escape(std::vector<char>(8).data());
      return Forward(values);
    }));

const Approach<Changed> kStack(Linear<Changed>(
    "stack", +[](const List& values) {
      Descend(kLater ? 30 : 10);
      return Forward(values);
    }));

const Approach<Changed> kWork(Linear<Changed>(
    "work", +[](const List& values) {
      for (std::size_t i = 0; i < values.size() * (kLater ? 11 : 10); ++i) Escape(&values);
      return Forward(values);
    }));

// So much slower that no noise can hide it.
const Approach<Changed> kSlow(Linear<Changed>(
    "slow", +[](const List& values) {
      for (int i = 0; i < (kLater ? 100'000 : 100); ++i) Escape(&values);
      return Forward(values);
    }));

const Approach<Changed> kAnswer(Linear<Changed>(
    "answer", +[](const List& values) { return Forward(values) + (kLater ? 1 : 0); }));

const Approach<Changed> kLarge(Linear<Changed>(
    "large", +[](const List& values) {
      return Forward(values) + (kLater && values.size() > 200'000 ? 1 : 0);
    }));

const Approach<Changed> kDeclines([] {
  ApproachSpec<Changed> spec = Linear<Changed>("declines", Forward);
  spec.declines = [](const List& values) -> Refusal {
    return kLater && values.size() > 5000 ? Refusal("it is too long") : std::nullopt;
  };
  return spec;
}());

const Approach<Changed> kTable(Linear<Changed>(
    "table", +[](const List& values) {
      static bool is_built = false;
      for (int i = 0; !is_built && i < 20'000'000; ++i) Escape(&values);
      is_built = true;
      return Forward(values);
    }));

const Approach<Changed> kCrash(Linear<Changed>(
    "crash", +[](const List& values) {
      if (kLater) std::abort();
      return Forward(values);
    }));

const Approach<Changed> kHang(Linear<Changed>(
    "hang", +[](const List& values) {
      if (kLater) Spin();
      return Forward(values);
    }));

struct Reshaped : Sum {};
const Problem<Reshaped> kReshaped([] {
  ProblemSpec<Reshaped> spec = SumProblem<Reshaped>("reshaped");
  spec.shapes[0].generate = [](std::int64_t size, Random& /*random*/) {
    return List(size, kLater ? 2 : 1);
  };
  return spec;
}());
const Approach<Reshaped> kForward(Linear<Reshaped>("forward", Forward));

}  // namespace
}  // namespace ladder::fixtures::changed
