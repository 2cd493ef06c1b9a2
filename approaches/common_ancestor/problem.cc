#include "approaches/common_ancestor/problem.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>

#include "ladder/drawing.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/value_reader.h"

namespace ladder::common_ancestor {
namespace {

using Input = CommonAncestor::Input;
using Pairs = std::vector<Pair>;

// CSES counts from 1, which shows in the first parent. Such a tree gets a vertex 0 above its root,
// so that every vertex keeps its number.
bool CountsFromOne(ValueReader reader) { return reader.HasMore() && reader.Real() == 1; }

Vertex TakeParent(ValueReader& reader, std::int64_t child, std::int64_t root) {
  if (child >= kMaxVertices)
    throw InputError(absl::StrCat("there are more than ", kMaxVertices, " vertices"));
  return reader.Named("a parent, which must come before its child,", root, child - 1);
}

Pair TakePair(ValueReader& reader, std::int64_t root, std::int64_t last) {
  Pair pair;
  reader.Group(/*starts_with_list=*/false, [&] {
    pair.first = reader.Named("a vertex", root, last);
    pair.second = reader.Named("a vertex", root, last);
  });
  return pair;
}

// `parent = [-1, 0, 0, 2], queries = [[1, 3]]`. Here the root has its place.
Input TakePasted(ValueReader& reader) {
  Parents parents;
  Pairs pairs;
  reader.List([&] {
    if (parents.empty())
      reader.Named("the parent of the root, vertex 0, which must be -1,", -1, -1);
    parents.push_back(parents.empty() ? 0 : TakeParent(reader, std::ssize(parents), 0));
  });
  if (parents.empty()) throw InputError("there are no vertices");
  reader.List([&] { pairs.push_back(TakePair(reader, 0, std::ssize(parents) - 1)); });
  if (pairs.empty()) throw InputError("there are no queries");
  return {std::move(parents), std::move(pairs)};
}

Input TakeCounted(ValueReader& reader) {
  const std::int64_t count = reader.Named("the number of vertices", 1, kMaxVertices);
  const std::int64_t queries = reader.Named("the number of queries", 1, kMaxQueries);
  const std::int64_t root = CountsFromOne(reader) ? 1 : 0;
  Parents parents(root + 1, 0);
  Pairs pairs;
  while (std::ssize(parents) < root + count)
    parents.push_back(TakeParent(reader, std::ssize(parents), root));
  while (std::ssize(pairs) < queries) pairs.push_back(TakePair(reader, root, root + count - 1));
  return {std::move(parents), std::move(pairs)};
}

Input Read(std::string_view text) {
  ValueReader reader(text);
  reader.Headings();
  Input input = reader.AtList() ? TakePasted(reader) : TakeCounted(reader);
  reader.Finish();
  return input;
}

std::string Write(const Input& input) {
  const auto& [parents, pairs] = input;
  std::string text = absl::StrCat(parents.size(), " ", pairs.size(), "\n",
                                  JoinValues(Parents(parents.begin() + 1, parents.end())), "\n");
  for (const auto& [u, v] : pairs) absl::StrAppend(&text, u, " ", v, "\n");
  return text;
}

bool IsValid(const Input& input) {
  const auto& [parents, pairs] = input;
  for (std::size_t v = 0; v < parents.size(); ++v) {
    if (parents[v] >= std::max<std::size_t>(v, 1)) return false;
  }
  const std::size_t size = parents.size();
  return !pairs.empty() && std::ranges::all_of(pairs, [&](Pair pair) {
    return std::max(pair.first, pair.second) < size;
  });
}

template <class ParentOf>
Input WithRandomPairs(std::int64_t size, std::int64_t queries, Random& random, ParentOf parent_of) {
  Input input = {Parents(size, 0), Pairs(queries)};
  for (std::int64_t v = 1; v < size; ++v) input.first[v] = parent_of(v);
  for (Pair& pair : input.second) pair = {random.Below(size), random.Below(size)};
  return input;
}

Input Uniform(std::int64_t size, std::int64_t queries, Random& random) {
  return WithRandomPairs(size, queries, random, [&](std::int64_t v) { return random.Below(v); });
}

Input Path(std::int64_t size, std::int64_t queries, Random& random) {
  return WithRandomPairs(size, queries, random, [](std::int64_t v) { return v - 1; });
}

Input Caterpillar(std::int64_t size, std::int64_t queries, Random& random) {
  const std::int64_t spine = (size + 1) / 2;
  return WithRandomPairs(size, queries, random, [&](std::int64_t v) -> Vertex {
    return v < spine ? v - 1 : random.Below(spine);
  });
}

// Stars, binary trees, and deep ones that fork; with pairs that are near, equal, or one above the
// other.
Input Arbitrary(std::int64_t size, Random& random) {
  const std::uint64_t kind = random.Below(4);
  const std::int64_t width = 1 << random.Below(6);
  const std::int64_t queries = random.Between(1, std::min(2 * size, kMaxQueries));
  Input input = WithRandomPairs(size, queries, random, [&](std::int64_t v) -> Vertex {
    if (kind == 0) return random.Below(std::min(v, width));
    if (kind == 1) return (v - 1) / 2;
    return kind == 2 || random.Below(width) > 0
               ? v - 1 - random.Below(std::min(v, kind == 2 ? width : 1))
               : random.Below(v);
  });
  for (auto& [u, v] : input.second) {
    if (random.Below(2) == 0) continue;
    v = random.Below(2) == 0 ? u : std::min<Vertex>(u + 1, size - 1);
    for (std::uint64_t steps = random.Below(4); steps > 0; --steps) v = input.first[v];
  }
  return input;
}

// Every pair of every tree of up to seven vertices.
std::vector<Input> SmallInputs() {
  std::vector<Input> inputs = {{{0}, {{0, 0}}}};
  for (std::size_t i = 0; inputs[i].first.size() < 7; ++i) {
    const Vertex leaf = inputs[i].first.size();
    for (Vertex parent = 0; parent < leaf; ++parent) {
      auto& [parents, pairs] = inputs.emplace_back(Input(inputs[i]));
      parents.push_back(parent);
      for (Vertex other = 0; other < leaf; ++other)
        pairs.insert(pairs.end(), {{leaf, other}, {other, leaf}});
      pairs.emplace_back(leaf, leaf);
    }
  }
  return inputs;
}

// Each that is cut gives way to its parent.
Input WithoutVertices(const Input& input, std::size_t first, std::size_t end) {
  Input smaller = {{0}, input.second};
  std::vector<Vertex> becomes(input.first.size(), 0);
  for (std::size_t v = 1; v < becomes.size(); ++v) {
    becomes[v] = becomes[input.first[v]];
    if (v >= first && v < end) continue;
    smaller.first.push_back(std::exchange(becomes[v], smaller.first.size()));
  }
  for (auto& [u, v] : smaller.second) u = becomes[u], v = becomes[v];
  return smaller;
}

std::vector<Input> Shrink(const Input& input) {
  std::vector<Input> simpler;
  for (const auto& [first, end] : CutsOf(input.second.size())) {
    Pairs& fewer = simpler.emplace_back(input).second;
    fewer.erase(fewer.begin() + first, fewer.begin() + end);
  }
  for (const auto& [first, end] : CutsOf(input.first.size())) {
    if (end > 1) simpler.push_back(WithoutVertices(input, first, end));
  }
  return simpler;
}

Drawing Draw(const Input& input) {
  const Pairs& pairs = input.second;
  Drawing drawing = DrawList("parents", input.first);
  drawing.push_back(DrawBoxes("pairs", std::ssize(pairs), [&](std::int64_t i) {
    return absl::StrCat(pairs[i].first, ",", pairs[i].second);
  }));
  return drawing;
}

const Problem<CommonAncestor> kProblem({
    .name = "common-ancestor",
    .summary =
        "Given a tree and many pairs of its vertices, which is the deepest vertex above both of "
        "each pair?",
    .example = "8 3\n0 1 2 3 2 5 0\n4 6\n4 7\n1 6\n",
    .read = Read,
    .write = Write,
    .print = JoinLines<Vertex>,
    .shapes =
        {
            {.name = "random",
             .summary = "each parent is any earlier vertex, so the tree is shallow",
             .generate = Uniform},
            {.name = "path", .summary = "each parent is the vertex before", .generate = Path},
            {.name = "caterpillar",
             .summary = "half are a path, and the rest hang from it at random",
             .generate = Caterpillar},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallInputs,
    .shrink = Shrink,
    .trace_legend = "lowest(u, v) is the answer to a pair.",
    .parameters = {{"n", "vertices", 500'000, kMaxVertices},
                   {"q", "queries", 500'000, kMaxQueries}},
    .valid = IsValid,
    .call_name = "lowest",
    .cell_name = "lowest",
    .draw = Draw,
});

}  // namespace
}  // namespace ladder::common_ancestor
