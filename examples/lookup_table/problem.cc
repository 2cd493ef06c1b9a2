// Which container should hold a table that is filled once and then searched?

#include <map>
#include <unordered_map>

#include <absl/container/btree_map.h>
#include <absl/container/flat_hash_map.h>
#include <boost/container/flat_map.hpp>
#include <ladder/ladder.h>

namespace {

using Key = std::uint64_t;
using Value = std::int32_t;
using Entries = std::vector<std::pair<Key, Value>>;

// Each query is a key, and its reply is the value, or -1.
struct Lookup : ladder::Queries<Entries, Key, Value> {};

auto WithHits(double share) {
  return [share](std::int64_t entries, std::int64_t queries, ladder::Random& random) {
    Lookup::Input input;
    auto& [table, keys] = input;
    for (Value value = 0; value < entries; ++value) table.emplace_back(random.Next(), value);
    while (std::ssize(keys) < queries)
      keys.push_back(random.Fraction() < share ? table[random.Below(entries)].first
                                               : random.Next());
    return input;
  };
}

const ladder::Problem<Lookup> kProblem({
    .name = "lookup-table",
    .usual_limit = 100'000,
    .shapes = {{"hits", "nine in ten keys are there", WithHits(0.9)},
               {"misses", "one in ten keys is there", WithHits(0.1)}},
    .parameters = {{"n", "entries"}, {"q", "lookups"}},
});

template <class Map>
ladder::Structure<Lookup, Map> Container(std::string_view name) {
  return ladder::Structure<Lookup, Map>({
      .name = name,
      .build = [](const Entries& entries) { return Map(entries.begin(), entries.end()); },
      .query =
          [](const Map& map, Key key) {
            const auto found = map.find(key);
            return found == map.end() ? -1 : found->second;
          },
  });
}

const auto kUnorderedMap = Container<std::unordered_map<Key, Value>>("std-unordered-map");
const auto kMap = Container<std::map<Key, Value>>("std-map");
const auto kFlatHashMap = Container<absl::flat_hash_map<Key, Value>>("absl-flat-hash-map");
const auto kBtreeMap = Container<absl::btree_map<Key, Value>>("absl-btree-map");
const auto kFlatMap = Container<boost::container::flat_map<Key, Value>>("boost-flat-map");

}  // namespace
