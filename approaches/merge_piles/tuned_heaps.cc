// Hu and Tucker (1971) merge the same piles as Garsia and Wachs, and move nothing. A merged pile no
// longer stands in the way, so all those between two original piles are kept in one heap. Any two
// of such a gap, its ends included, may merge. The cheapest two do, if neither gap beside it has a
// cheaper pair.

#include "approaches/merge_piles/tuned_heaps.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace ladder::merge_piles {
namespace {

constexpr Size kNone = std::numeric_limits<Size>::max();

// Skew heaps, which meld in log n on average. A heap is the number of its root, and 0 is empty.
class Heaps {
 public:
  using Heap = std::uint32_t;

  explicit Heaps(std::size_t most) { nodes_.reserve(most + 1); }

  Size Least(Heap heap) const { return nodes_[heap].size; }
  Size Second(Heap heap) const {
    return std::min(Least(nodes_[heap].left), Least(nodes_[heap].right));
  }

  Heap WithoutLeast(Heap heap) { return Meld(nodes_[heap].left, nodes_[heap].right); }
  Heap With(Heap heap, Size size) {
    nodes_.push_back({size});
    return Meld(heap, nodes_.size() - 1);
  }

  Heap Meld(Heap a, Heap b) {
    Heap root = 0;
    for (Heap* link = &root;; link = &nodes_[*link].left) {
      if (Least(b) < Least(a)) std::swap(a, b);
      *link = a;
      if (b == 0) return root;
      a = std::exchange(nodes_[a].right, nodes_[a].left);
    }
  }

 private:
  struct Node {
    Size size;
    Heap left = 0;
    Heap right = 0;
  };
  std::vector<Node> nodes_ = {{kNone}};
};

struct Gap {
  Size left;  // The original piles at its ends, or kNone.
  Size right;
  Heaps::Heap between = 0;
};

Cost CheapestPair(const Gap& gap, const Heaps& heaps) {
  const Cost least = heaps.Least(gap.between);
  return std::min({Cost{gap.left} + gap.right, std::min(gap.left, gap.right) + least,
                   least + heaps.Second(gap.between)});
}

}  // namespace

Cost MergeByHeaps(std::span<const Size> row, Size largest, std::vector<Size>& large) {
  std::vector<Gap> gaps(row.size() + 1, {kNone, kNone});
  for (std::size_t i = 0; i < row.size(); ++i) gaps[i].right = gaps[i + 1].left = row[i];
  Heaps heaps(row.size());
  // Gaps [0, seen) have ever cheaper pairs, and [next, size) are still to come.
  std::size_t seen = 0;
  std::size_t next = 0;
  Cost total = 0;
  for (std::size_t small = row.size(); small > 1;) {
    if (seen == 0 || (next < gaps.size() &&
                      CheapestPair(gaps[next], heaps) < CheapestPair(gaps[seen - 1], heaps))) {
      gaps[seen++] = gaps[next++];
      continue;
    }
    Gap gap = gaps[--seen];
    Gap joined = gap;  // An end that is taken no longer parts this gap from the next.
    Heaps::Heap gained = 0;
    Size merged = 0;
    for (int taken = 0; taken < 2; ++taken) {
      if (heaps.Least(gap.between) <= std::min(gap.left, gap.right)) {
        merged += heaps.Least(gap.between);
        gap.between = heaps.WithoutLeast(gap.between);
      } else if (gap.left <= gap.right) {
        merged += std::exchange(gap.left, kNone);
        joined.left = gaps[--seen].left;
        gained = heaps.Meld(gained, gaps[seen].between);
      } else {
        merged += std::exchange(gap.right, kNone);
        joined.right = gaps[next].right;
        gained = heaps.Meld(gained, gaps[next++].between);
      }
    }
    joined.between = heaps.Meld(gap.between, gained);
    total += merged;
    if (merged > largest) {
      large.push_back(merged);
      small -= 2;
    } else {
      joined.between = heaps.With(joined.between, merged);
      small -= 1;
    }
    gaps[--next] = joined;
  }
  return total;
}

}  // namespace ladder::merge_piles
