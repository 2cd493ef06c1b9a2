// Four kinds of work for trying the gate on. Each does 100 equal pieces, and EXTRA_PERCENT more
// whose results it drops: so only its time changes, not its answer or its memory.

#ifndef BENCHMARKS_GATE_KERNELS_H_
#define BENCHMARKS_GATE_KERNELS_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace ladder::trials {

using List = std::vector<std::int32_t>;

// What the kernels take: random values, and enough of them to outgrow an L2 cache.
List MakeInput();

// A hundredth of a kernel's work. The input has values for 128 pieces.
using Piece = std::int64_t (*)(const std::int32_t* values);
inline constexpr std::size_t kValuesInPiece = 4096;

struct Kernel {
  const char* name;
  std::int64_t (*run)(const List&);
  Piece piece;
};

std::array<Kernel, 4> Kernels();

}  // namespace ladder::trials

#endif  // BENCHMARKS_GATE_KERNELS_H_
