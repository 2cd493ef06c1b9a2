// Problems that are at fault themselves, with approaches that are not.

#include <cstdint>
#include <cstdlib>
#include <string>

#include "tests/suites/sum.h"

namespace ladder::fixtures::miswritten {
namespace {

template <class P, class Spoil>
ProblemSpec<P> Spoiled(std::string_view name, Spoil spoil) {
  ProblemSpec<P> spec = SumProblem<P>(name);
  spoil(spec);
  return spec;
}

struct BadExample : Sum {};
const Problem<BadExample> kBadExample(Spoiled<BadExample>("bad-example", [](auto& spec) {
  spec.example = "2\n1 x\n";
}));
const Approach<BadExample> kForExample(Linear<BadExample>("forward", Forward));

struct BadWriter : Sum {};
const Problem<BadWriter> kBadWriter(Spoiled<BadWriter>("bad-writer", [](auto& spec) {
  spec.write = [](const List& /*values*/) { return std::string("?\n"); };
}));
const Approach<BadWriter> kForWriter(Linear<BadWriter>("forward", Forward));

template <void (*fail)()>
List FailingIfLarge(std::int64_t size, Random& /*random*/) {
  if (size >= 20'000) fail();
  List ones(size, 1);
  return ones;
}

struct BadShapes : Sum {};
const Problem<BadShapes> kBadShapes(Spoiled<BadShapes>("bad-shapes", [](auto& spec) {
  spec.shapes = {{.name = "endless", .generate = FailingIfLarge<Spin>},
                 {.name = "crashing", .generate = FailingIfLarge<std::abort>}};
}));
const Approach<BadShapes> kForShapes(Linear<BadShapes>("forward", Forward));

}  // namespace
}  // namespace ladder::fixtures::miswritten
