#include "approaches/edit_distance/rmq_suffixes.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace ladder::edit_distance {
namespace {

using List = std::vector<Distance>;

List StablySorted(const List& places, const List& rank) {
  List starts(std::max(places.size(), kLetters) + 1, 0);
  for (const Distance place : places) ++starts[rank[place] + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  List sorted(places.size());
  for (const Distance place : places) sorted[starts[rank[place]]++] = place;
  return sorted;
}

// Doubling: suffixes that are ranked by `half` letters are ranked by twice as many as pairs of
// ranks.
List SortedSuffixes(std::string_view text, List& rank) {
  const Distance size = text.size();
  List order(size);
  std::iota(order.begin(), order.end(), 0);
  for (const Letter letter : text) rank.push_back(letter);
  order = StablySorted(order, rank);
  for (Distance half = 1, distinct = 0; distinct < size; half *= 2) {
    List by_second;
    by_second.reserve(size);
    for (Distance place = std::max(0, size - half); place < size; ++place)
      by_second.push_back(place);
    for (const Distance place : order) {
      if (place >= half) by_second.push_back(place - half);
    }
    order = StablySorted(by_second, rank);

    const List old = rank;
    const auto pair_at = [&](Distance place) {
      return std::pair(old[place], place + half < size ? old[place + half] : -1);
    };
    distinct = 0;
    for (Distance i = 0; i < size; ++i) {
      distinct += i == 0 || pair_at(order[i - 1]) != pair_at(order[i]) ? 1 : 0;
      rank[order[i]] = distinct - 1;
    }
  }
  return order;
}

}  // namespace

CommonPrefixes::CommonPrefixes(std::string_view text) {
  const Distance size = text.size();
  const List order = SortedSuffixes(text, rank_);
  // Kasai's scan: a suffix shares at most one letter fewer than the one that is a letter longer
  // did.
  List& with_next = shared_.emplace_back(size, 0);
  for (Distance place = 0, length = 0; place < size; ++place, length = std::max(0, length - 1)) {
    if (rank_[place] + 1 == size) continue;
    const Distance next = order[rank_[place] + 1];
    while (std::max(place, next) + length < size && text[place + length] == text[next + length])
      ++length;
    with_next[rank_[place]] = length;
  }
  for (Distance half = 1; 2 * half <= size; half *= 2) {
    List level(size - 2 * half + 1);
    const List& halves = shared_.back();
    for (std::size_t i = 0; i < level.size(); ++i) level[i] = std::min(halves[i], halves[i + half]);
    shared_.push_back(std::move(level));
  }
}

Distance CommonPrefixes::Length(Distance one, Distance other) const {
  const Distance first = std::min(rank_[one], rank_[other]);
  const Distance end = std::max(rank_[one], rank_[other]);
  const int level = std::bit_width<unsigned>((end - first) | 1) - 1;
  return std::min(shared_[level][first], shared_[level][end - (1 << level)]);
}

}  // namespace ladder::edit_distance
