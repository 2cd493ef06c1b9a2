// Sorts that all claim n log n, and all keep to it on random values. Quicksort comes with each
// usual pivot and each usual partition, since an input that defeats one need not defeat another.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/ladder.h"

namespace ladder::worst_subjects {
namespace {

using List = std::vector<std::int32_t>;
using Part = std::span<std::int32_t>;

struct Sort {
  using Input = List;
  using Answer = List;
};

List Values(std::int64_t size, Random& random) {
  return RandomList(size, 0, 1'000'000'000, random);
}

const Problem<Sort> kProblem({.name = "sort", .shapes = {{.name = "random", .generate = Values}}});

std::size_t First(Part /*part*/) { return 0; }
std::size_t Last(Part part) { return part.size() - 1; }
std::size_t Middle(Part part) { return part.size() / 2; }
std::size_t MedianOfThree(Part part) {
  const std::size_t middle = Middle(part);
  const std::size_t last = Last(part);
  if ((part[0] < part[middle]) == (part[middle] < part[last])) return middle;
  return (part[0] < part[middle]) == (part[last] < part[0]) ? 0 : last;
}

// Each partition returns the two parts that are left to sort. None is slow on equal values, which
// would make the search too easy.
using Sides = std::pair<Part, Part>;

Sides Hoare(Part part, std::size_t chosen) {
  std::swap(part[0], part[chosen]);
  std::size_t low = 0;
  std::size_t high = part.size();
  while (true) {
    do ++low;
    while (low < part.size() && part[low] < part[0]);
    do --high;
    while (part[high] > part[0]);
    if (low >= high) break;
    std::swap(part[low], part[high]);
  }
  std::swap(part[0], part[high]);
  return {part.first(high), part.subspan(high + 1)};
}

Sides ThreeWays(Part part, std::size_t chosen) {
  const std::int32_t pivot = part[chosen];
  std::size_t less = 0;
  std::size_t more = part.size();
  for (std::size_t i = 0; i < more;) {
    if (part[i] < pivot) {
      std::swap(part[less++], part[i++]);
    } else if (part[i] > pivot) {
      std::swap(part[i], part[--more]);
    } else {
      ++i;
    }
  }
  return {part.first(less), part.subspan(more)};
}

template <auto Pivot, auto Partition>
void SortQuickly(Part part) {
  if (part.size() < 2) return;
  const auto [less, more] = Partition(part, Pivot(part));
  SortQuickly<Pivot, Partition>(less);
  SortQuickly<Pivot, Partition>(more);
}

void SortByMerging(Part part) {
  if (part.size() < 2) return;
  const Part front = part.first(part.size() / 2);
  const Part back = part.subspan(front.size());
  SortByMerging(front);
  SortByMerging(back);
  List merged(part.size());
  std::ranges::merge(front, back, merged.begin());
  std::ranges::copy(merged, part.begin());
}

void SortByHeap(Part part) {
  std::ranges::make_heap(part);
  std::ranges::sort_heap(part);
}

void SortByLibrary(Part part) { std::sort(part.begin(), part.end()); }
void SortStably(Part part) { std::stable_sort(part.begin(), part.end()); }

template <auto SortPart>
ApproachSpec<Sort> Sorting(std::string_view name) {
  return {.name = name, .time = "<= n log n", .solve = [](List values) {
            SortPart(values);
            return values;
          }};
}

const std::array kApproaches = {
    Approach(Sorting<SortQuickly<First, Hoare>>("first-hoare")),
    Approach(Sorting<SortQuickly<Last, Hoare>>("last-hoare")),
    Approach(Sorting<SortQuickly<Middle, Hoare>>("middle-hoare")),
    Approach(Sorting<SortQuickly<MedianOfThree, Hoare>>("median-hoare")),
    Approach(Sorting<SortQuickly<First, ThreeWays>>("first-three-ways")),
    Approach(Sorting<SortQuickly<Last, ThreeWays>>("last-three-ways")),
    Approach(Sorting<SortQuickly<Middle, ThreeWays>>("middle-three-ways")),
    Approach(Sorting<SortQuickly<MedianOfThree, ThreeWays>>("median-three-ways")),
    Approach(Sorting<SortByMerging>("merge")),
    Approach(Sorting<SortByHeap>("heap")),
    Approach(Sorting<SortByLibrary>("std-sort")),
    Approach(Sorting<SortStably>("std-stable-sort")),
};

}  // namespace
}  // namespace ladder::worst_subjects
