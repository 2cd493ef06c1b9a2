// The fields that one problem cannot have along with the others, and plain types that need none.

#include <cstdint>
#include <numeric>
#include <string_view>
#include <vector>

#include "ladder/approach.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/random.h"
#include "ladder/values.h"

namespace frozen {
namespace {

using ladder::Rung;
using Reals = std::vector<double>;

struct Total {
  using Input = Reals;
  using Answer = double;
};

const ladder::Problem<Total> kTotal({
    .name = "total",
    .shapes = {{.name = "fractions",
                .generate =
                    [](std::int64_t size, ladder::Random& random) {
                      Reals values(size);
                      for (double& value : values) value = random.Fraction();
                      return values;
                    }}},
    .tolerance = 1e-9,
});

const ladder::Approach<Total> kForward({.name = "forward",
                                        .rung = Rung::kMemoized,
                                        .time = "n",
                                        .heap = "1",
                                        .stack = "1",
                                        .solve = [](const Reals& values) {
                                          return std::accumulate(values.begin(), values.end(), 0.0);
                                        }});
const ladder::Approach<Total> kBackward({.name = "backward",
                                         .rung = Rung::kRmq,
                                         .time = "n",
                                         .heap = "1",
                                         .stack = "1",
                                         .solve = [](const Reals& values) {
                                           return std::accumulate(values.rbegin(), values.rend(),
                                                                  0.0);
                                         }});

// One of its approaches is wrong, so that there is a finding.
struct Parity {
  using Input = std::int64_t;
  using Answer = bool;
};

const ladder::Problem<Parity> kParity({
    .name = "parity",
    .example = "[4]",
    .read_several = ladder::ReadValue<std::vector<std::int64_t>>,
    .write = [](const std::int64_t& n) { return ladder::WriteValue(std::vector{n}); },
    .shapes = {{.name = "plain", .generate = [](std::int64_t n, ladder::Random&) { return n; }}},
    .shrink = [](const std::int64_t& n) { return ladder::ShrinkNumber(n, 1); },
});

const ladder::Approach<Parity> kMask({.name = "mask",
                                      .rung = Rung::kBitset,
                                      .time = "1",
                                      .heap = "1",
                                      .stack = "1",
                                      .solve = [](std::int64_t n) { return (n & 1) != 0; }});
const ladder::Approach<Parity> kRemainder({.name = "remainder",
                                           .rung = Rung::kClosedForm,
                                           .time = "1",
                                           .heap = "1",
                                           .stack = "1",
                                           .solve = [](std::int64_t n) { return n % 2 != 0; }});
const ladder::Approach<Parity> kWrong({.name = "wrong",
                                       .rung = Rung::kNaive,
                                       .time = "1",
                                       .heap = "1",
                                       .stack = "1",
                                       .solve = [](std::int64_t n) {
                                         return n < 6 && n % 2 != 0;
                                       }});

}  // namespace
}  // namespace frozen
