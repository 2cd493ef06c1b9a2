#include "bench/worker/vector_target.h"

#include <algorithm>
#include <cstdint>

#include <hwy/targets.h>

#include "bench/support/errors.h"
#include "bench/worker/describe.h"

namespace ladder::bench {
namespace {

// Highway gives each target a bit, and a better one a lower bit, whichever it adds later.
constexpr std::int64_t kBestCommonTarget = HWY_ARCH_X86 ? HWY_AVX2 : HWY_NEON;

const std::vector<std::int64_t>& TargetBits() {
  static const std::vector<std::int64_t> bits = [] {
    std::vector<std::int64_t> each;
    for (auto left = hwy::SupportedTargets() & kBuildVectorTargets; left != 0; left &= left - 1)
      each.push_back(left & -left);
    return each;
  }();
  return bits;
}

std::int64_t TargetNamed(const std::string& name) {
  for (const std::int64_t target : TargetBits()) {
    if (name == hwy::TargetName(target)) return target;
  }
  throw UsageError("there is no vector target " + name + " here");
}

}  // namespace

std::vector<std::string> VectorTargets() {
  std::vector<std::string> names;
  for (const std::int64_t target : TargetBits()) names.emplace_back(hwy::TargetName(target));
  return names;
}

VectorChoice ChooseVectorTargets(const std::string& named) {
  if (!named.empty()) return {named, named};
  const std::vector<std::int64_t>& all = TargetBits();
  if (all.empty()) throw JobError("the suite was built for instructions that this CPU lacks");
  const auto common = std::ranges::lower_bound(all, kBestCommonTarget);
  return {.timed = hwy::TargetName(all.front()),
          .counted = hwy::TargetName(common == all.end() ? all.back() : *common)};
}

// Not DisableTargets, which any later call of SupportedTargets undoes in some releases.
void UseVectorTarget(const std::string& name) {
  const std::int64_t target = TargetNamed(name);
  std::int64_t no_better = 0;
  for (const std::int64_t other : TargetBits()) no_better |= other >= target ? other : 0;
  hwy::SetSupportedTargetsForTest(no_better);
}

}  // namespace ladder::bench
