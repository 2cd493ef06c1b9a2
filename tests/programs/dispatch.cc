// A part of the fixtures that Highway must compile by itself: an approach that fails on purpose, to
// tell which vector target it was run on.

#include <stdexcept>

#include "tests/suites/sum.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/programs/dispatch.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

namespace ladder::fixtures::HWY_NAMESPACE {

const char* TargetInUse() { return hwy::TargetName(HWY_TARGET); }

}  // namespace ladder::fixtures::HWY_NAMESPACE

#if HWY_ONCE

namespace ladder::fixtures {
namespace {

HWY_EXPORT(TargetInUse);

struct Dispatched : Sum {};
const Problem<Dispatched> kProblem(SumProblem<Dispatched>("dispatched"));

const Approach<Dispatched> kTelling(
    Linear<Dispatched>("telling", [](const List& /*values*/) -> std::int64_t {
      hwy::SupportedTargets();  // Asking must not undo the choice.
      throw std::runtime_error(std::string("ran on ") + HWY_DYNAMIC_DISPATCH(TargetInUse)() + ".");
    }));

}  // namespace
}  // namespace ladder::fixtures

#endif
