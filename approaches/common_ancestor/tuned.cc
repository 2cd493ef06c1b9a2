// A sparse table over all vertices is large, and most of it tells of twigs. Call a vertex with many
// below it part of the trunk. The trunk forks seldom, so it falls into few stretches, and a table
// over those stays in the cache. Each vertex keeps where it joins the trunk, and on which stretch.
// Only a pair that joins at the same vertex has to climb, and then not far.
//
// It is told how many queries will come. If they are few, it climbs for as long as that seems to be
// cheaper.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "approaches/common_ancestor/depth_first.h"
#include "approaches/common_ancestor/problem.h"

namespace ladder::common_ancestor {
namespace {

constexpr Vertex kNowhere = std::numeric_limits<Vertex>::max();

// The table of rmq.cc, over stretches. They have places in depth-first order, with gaps between
// them.
class Forks {
 public:
  Forks() = default;
  explicit Forks(std::size_t places)
      : size_(places),
        cells_(std::make_unique_for_overwrite<Vertex[]>((std::bit_width(places) + 1) * places)) {
    std::fill_n(cells_.get(), 2 * size_, kNowhere);
  }

  void Hang(Vertex place, Vertex from) { cells_[size_ + place] = from; }

  // Once every stretch hangs from its vertex.
  void Tabulate() {
    levels_[0] = {cells_.get(), cells_.get()};
    Vertex* row = &cells_[size_];
    for (std::size_t level = 1, span = 1; span < size_; ++level, span *= 2, row += size_) {
      levels_[level] = {row + 1, row + 1 - span};
      for (std::size_t i = 0; i + 2 * span <= size_; ++i)
        row[size_ + i] = std::min(row[i], row[i + span]);
    }
  }

  // The last vertex of the lowest stretch that is above both; or kNowhere if they are the same.
  Vertex Above(std::size_t one, std::size_t other) const {
    const std::size_t before = std::min(one, other);
    const std::size_t last = one + other - before;
    const Level& level = levels_[63 ^ std::countl_zero(2 * (last - before) + 1)];
    return std::min(level.after[before], level.up_to[last]);
  }

 private:
  // The least of a span that starts after a place, and of one that ends at it.
  struct Level {
    const Vertex* after;
    const Vertex* up_to;
  };

  std::size_t size_ = 0;
  std::unique_ptr<Vertex[]> cells_;
  std::array<Level, std::numeric_limits<Vertex>::digits> levels_{};
};

// For a tree so small that each vertex can be a stretch.
class WholeTree {
 public:
  explicit WholeTree(const Parents& parents)
      : places_(DepthFirstPlaces(parents)), forks_(parents.size()) {
    for (std::size_t v = 0; v < parents.size(); ++v) forks_.Hang(places_[v], parents[v]);
    forks_.Tabulate();
  }

  Vertex Query(Pair pair) const {
    return std::min(pair.first, forks_.Above(places_[pair.first], places_[pair.second]));
  }

 private:
  std::vector<Vertex> places_;
  Forks forks_;
};

class Trunk {
 public:
  Trunk(const Parents& parents, std::size_t queries)
      : parents_(parents), steps_each_(3 * parents.size() / 2 / std::max<std::size_t>(1, queries)) {
    if (steps_each_ < 4) Build();
  }

  Vertex Query(Pair pair) {
    if (!joints_) [[unlikely]]
      return WhileUnbuilt(pair);
    const Joint u = joints_[pair.first];
    const Joint v = joints_[pair.second];
    if (u == v) [[unlikely]]
      return Climbed(pair, kNowhere).first.first;
    return std::min(std::min<Vertex>(u, v), forks_.Above(u >> 32, v >> 32));
  }

 private:
  // The vertex at which the trunk is joined, and above that the place of its stretch.
  using Joint = std::uint64_t;

  // Where the pair stands once it has met or the steps are spent, and the steps that are left.
  std::pair<Pair, std::size_t> Climbed(Pair pair, std::size_t steps) const {
    auto [u, v] = pair;
    for (; u != v && steps > 0; --steps) {
      if (u < v) std::swap(u, v);
      u = parents_[u];
    }
    return {{u, v}, steps};
  }

  // The build takes about as long as a step and a half for each vertex, so each query has its share
  // of those.
  [[gnu::noinline]] Vertex WhileUnbuilt(Pair pair) {
    std::tie(pair, steps_left_) = Climbed(pair, steps_left_ + steps_each_);
    if (pair.first == pair.second) return pair.first;
    Build();
    return Query(pair);
  }

  [[gnu::noinline]] void Build() {
    const std::span<const Vertex> parents = parents_;
    std::vector<Vertex> sizes(parents.size(), 1);  // Itself, and those below it.
    for (std::size_t v = parents.size() - 1; v > 0; --v) sizes[parents[v]] += sizes[v];

    const Vertex many = std::clamp<std::size_t>(parents.size() / 256, 1, 256);
    // A stretch ends only where more than `many` branch off, so these places are enough for it and
    // all below it.
    const auto places_for = [&](std::size_t top) { return sizes[top] / many * 2 - 1; };
    forks_ = Forks(places_for(0));
    std::vector<Vertex> given_out(places_for(0), 0);  // By the stretch at each place.
    joints_ = std::make_unique_for_overwrite<Joint[]>(parents.size());
    Joint* const joints = joints_.get();
    joints[0] = 0;
    for (std::size_t v = 1; v < parents.size(); ++v) {
      const Vertex parent = parents[v];
      Joint joint = joints[parent];
      if (sizes[v] >= many) {
        Joint place = joint >> 32;
        if (sizes[parent] - sizes[v] > many) {
          place += 1 + std::exchange(given_out[place], given_out[place] + places_for(v));
          forks_.Hang(place, parent);
        }
        joint = place << 32 | v;
      }
      joints[v] = joint;
    }
    forks_.Tabulate();
  }

  std::span<const Vertex> parents_;
  std::size_t steps_each_;
  std::size_t steps_left_ = 64;
  std::unique_ptr<Joint[]> joints_;
  Forks forks_;
};

struct Chooser {
  using Choice = std::variant<WholeTree, Trunk>;

  Chooser(const Parents& parents, QueryCount count)
      : chosen(parents.size() <= std::min<std::size_t>(1 << 16, 4 * count.queries)
                   ? Choice(WholeTree(parents))
                   : Trunk(parents, count.queries)) {}

  Choice chosen;
};

const Structure<CommonAncestor, Chooser> kApproach({
    .name = "tuned",
    .rung = Rung::kTuned,
    .build_time = "<= n log n",
    .query_time = "<= 1 + n log n / q",
    .kept = "<= n log n",
    .heap = "<= n log n",
    .stack = "1",
});

}  // namespace
}  // namespace ladder::common_ancestor
