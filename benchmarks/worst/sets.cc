// Ways to count distinct keys. Each claims what it takes on random ones.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <unordered_set>
#include <vector>

#include "ladder/ladder.h"

namespace ladder::worst_subjects {
namespace {

using Key = std::uint32_t;
using Keys = std::vector<Key>;

struct Distinct {
  using Input = Keys;
  using Answer = std::size_t;
};

Keys AnyKeys(std::int64_t size, Random& random) {
  return RandomList<Key>(size, 0, 2'000'000'000, random);
}

const Problem<Distinct> kProblem({.name = "distinct",
                                  .shapes = {{.name = "random", .generate = AnyKeys}}});

std::size_t ByPlainTree(const Keys& keys) {
  struct Node {
    Key key;
    std::array<std::size_t, 2> children{};  // No node has the root, 0, as a child.
  };
  std::vector<Node> nodes;
  for (const Key key : keys) {
    std::size_t at = 0;
    while (at < nodes.size() && nodes[at].key != key) {
      std::size_t& child = nodes[at].children[nodes[at].key < key];
      at = child = child == 0 ? nodes.size() : child;
    }
    if (at == nodes.size()) nodes.push_back({key});
  }
  return nodes.size();
}

// Each gives a slot in a table of 2^bits.
std::size_t Identity(Key key, int bits) { return key & ((Key{1} << bits) - 1); }
std::size_t Golden32(Key key, int bits) { return (key * 2654435769U) >> (32 - bits); }
std::size_t Odd64(Key key, int bits) { return (key * 0xd6e8feb86659fd93) >> (64 - bits); }
std::size_t Mixed(Key key, int bits) { return Mix(key) >> (64 - bits); }

template <auto Slot>
std::size_t ByOpenAddressing(const Keys& keys) {
  int bits = 1;
  while (keys.size() >> (bits - 1) > 0) ++bits;
  std::vector<std::optional<Key>> table(std::size_t{1} << bits);
  std::size_t count = 0;
  for (const Key key : keys) {
    std::size_t slot = Slot(key, bits);
    while (table[slot] && table[slot] != key) slot = (slot + 1) % table.size();
    count += !table[slot];
    table[slot] = key;
  }
  return count;
}

template <class Set>
std::size_t ByLibrary(const Keys& keys) {
  Set set;
  for (const Key key : keys) set.insert(key);
  return set.size();
}

const std::array kApproaches = {
    Approach<Distinct>({.name = "plain-tree", .time = "<= n log n", .solve = ByPlainTree}),
    Approach<Distinct>({.name = "open-identity", .time = "n", .solve = ByOpenAddressing<Identity>}),
    Approach<Distinct>({.name = "open-golden", .time = "n", .solve = ByOpenAddressing<Golden32>}),
    Approach<Distinct>({.name = "open-odd-64", .time = "n", .solve = ByOpenAddressing<Odd64>}),
    Approach<Distinct>({.name = "open-mixed", .time = "n", .solve = ByOpenAddressing<Mixed>}),
    Approach<Distinct>(
        {.name = "std-unordered-set", .time = "n", .solve = ByLibrary<std::unordered_set<Key>>}),
    Approach<Distinct>(
        {.name = "std-set", .time = "<= n log n", .solve = ByLibrary<std::set<Key>>}),
};

}  // namespace
}  // namespace ladder::worst_subjects
