// Approaches that are broken on small inputs, each in its own way. The cross-check must catch them.

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <limits>
#include <map>
#include <stdexcept>

#include "tests/suites/sum.h"

namespace ladder::fixtures::broken {
namespace {

struct Broken : Sum {};
const Problem<Broken> kProblem(SumProblem<Broken>("broken"));

const Approach<Broken> kForward(Linear<Broken>("forward", Forward));
const Approach<Broken> kBackward(Linear<Broken>("backward", Backward));

// Right, for all its noise.
const Approach<Broken> kChatty(Linear<Broken>(
    "chatty", +[](const List& values) {
      std::puts(R"({"stopped": "crash"})");
      std::fputs("chatter\n", stderr);
      return Forward(values);
    }));

const Approach<Broken> kRare(Linear<Broken>(
    "rare", +[](const List& values) {
      return Forward(values) + (std::ranges::count(values, -7) >= 2 ? 1 : 0);
    }));

const Approach<Broken> kOverflow(Linear<Broken>(
    "overflow", +[](const List& values) -> std::int64_t {
      return static_cast<std::int32_t>(Forward(values));
    }));

// Its cache is keyed by too little.
const Approach<Broken> kStale(Linear<Broken>(
    "stale", +[](const List& values) {
      static std::size_t cached_size = 0;
      static std::int64_t cached_sum = 0;
      if (values.size() != cached_size) cached_sum = Forward(values);
      cached_size = values.size();
      return cached_sum;
    }));

// Its answers are right, but a benchmark would time its cache.
const Approach<Broken> kHoarder(Linear<Broken>(
    "hoarder", +[](const List& values) {
      static std::map<List, std::int64_t> cache;
      return cache.try_emplace(values, Forward(values)).first->second;
    }));

const Approach<Broken> kCrash(Linear<Broken>(
    "crash", +[](const List& values) {
      if (values.size() >= 5) std::raise(SIGSEGV);
      return Forward(values);
    }));

const Approach<Broken> kThrow(Linear<Broken>(
    "throw", +[](const List& values) {
      if (values.size() >= 6) throw std::out_of_range("past the table");
      return Forward(values);
    }));

const Approach<Broken> kRunaway(Linear<Broken>(
    "runaway", +[](const List& values) {
      if (values == List{2}) Descend(std::numeric_limits<std::size_t>::max());
      return Forward(values);
    }));

const Approach<Broken> kHang(Linear<Broken>(
    "hang", +[](const List& values) {
      if (values == List{1}) Spin();
      return Forward(values);
    }));

// With two approaches there is no majority.
struct Duel : Sum {};
const Problem<Duel> kDuel(SumProblem<Duel>("duel"));
const Approach<Duel> kRight(Linear<Duel>("right", Forward));
const Approach<Duel> kWrong(
    Linear<Duel>("wrong", +[](const List& values) { return Forward(values) + 1; }));

}  // namespace
}  // namespace ladder::fixtures::broken
