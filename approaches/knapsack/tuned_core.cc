// Pisinger's core (1997). The best choice differs from greed's in few items, and those are about as
// dense as the break item. So start from greed's choice, and widen a core of items around the break
// item, one at a time: a denser one may be put back, and a less dense one added. Keep the frontier
// of those changes, but only the choices that a bound says could still beat the best so far.

#include "approaches/knapsack/tuned_core.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "approaches/knapsack/tuned_greedy.h"

namespace ladder::knapsack {
namespace {

class Core {
 public:
  Core(Items items, Weight capacity)
      : items_(std::move(items)), capacity_(capacity), greed_(TakeDensest(items_, capacity)) {}

  std::optional<Value> Best(double most_steps) && {
    if (greed_.count == items_.size()) return best_;
    breaking_ = added_ = removed_ = items_[greed_.count];
    Value bound = std::numeric_limits<Value>::max();
    std::size_t steps = 0;
    // The aids cost a few passes over the items, so they wait until the core has cost as much.
    std::size_t next_aid = 4 * items_.size() + 256;
    while (!choices_.empty() && best_ < bound && (first_ > 0 || end_ < items_.size())) {
      if (end_ < items_.size()) steps += WidenAfter();
      if (first_ > 0) steps += WidenBefore();
      if (steps > most_steps) return std::nullopt;
      if (steps < next_aid) continue;
      if (bound == std::numeric_limits<Value>::max()) bound = BoundByCount(items_, capacity_);
      PairWithTheRest();
      next_aid *= 2;
    }
    return best_;
  }

 private:
  static Item Negated(const Item& item) { return {-item.first, -item.second}; }

  // Whether a choice could beat the best, if its room were filled, or its excess shed, with items
  // as dense as `rate`.
  bool MayWin(const Item& choice, const Item& rate) const {
    return Product{choice.second - best_ - 1} * rate.first +
               Product{capacity_ - choice.first} * rate.second >=
           0;
  }
  bool IsWorthTrying(const Item& change) const {
    return MayWin({greed_.weight + change.first, greed_.value + change.second}, breaking_);
  }

  // These two return their steps. A run is sorted only when the core gets there, and then only its
  // items that are worth trying.
  std::size_t WidenAfter() {
    while (end_ == greed_.cuts_after.back()) {
      greed_.cuts_after.pop_back();
      const auto run = items_.begin() + end_;
      const auto worthy = std::partition(run, items_.begin() + greed_.cuts_after.back(),
                                         [&](const Item& item) { return !IsWorthTrying(item); });
      std::sort(worthy, items_.begin() + greed_.cuts_after.back(), IsDenser);
      end_ += worthy - run;
      if (end_ == items_.size()) return 0;
    }
    return Try(added_ = items_[end_++]);
  }
  std::size_t WidenBefore() {
    while (first_ == greed_.cuts_before.back()) {
      greed_.cuts_before.pop_back();
      const auto run = items_.begin() + greed_.cuts_before.back();
      const auto worthy = std::partition(run, items_.begin() + first_, [&](const Item& item) {
        return IsWorthTrying(Negated(item));
      });
      std::sort(run, worthy, IsDenser);
      first_ = worthy - items_.begin();
      if (first_ == 0) return 0;
    }
    return Try(Negated(removed_ = items_[--first_]));
  }

  // Merges the choices without the change and those with it, as frontier.cc does.
  std::size_t Try(const Item& change) {
    if (!IsWorthTrying(change)) return 0;
    merged_.clear();
    Value highest = std::numeric_limits<Value>::min();
    const auto keep = [&](const Item& choice) {
      if (choice.second <= highest) return;
      highest = choice.second;
      const bool fits = choice.first <= capacity_;
      if (fits) best_ = std::max(best_, choice.second);
      if (!merged_.empty() && merged_.back().first == choice.first) merged_.pop_back();
      if (MayWin(choice, fits ? added_ : removed_)) merged_.push_back(choice);
    };
    auto without = choices_.begin();
    for (const auto& [weight, value] : choices_) {
      const Item with = {weight + change.first, value + change.second};
      while (without != choices_.end() && without->first <= with.first) keep(*without++);
      keep(with);
    }
    while (without != choices_.end()) keep(*without++);
    choices_.swap(merged_);
    return 2 * merged_.size();
  }

  // One item from outside the core often fills a choice's room exactly, long before the core is
  // wide enough to do so.
  void PairWithTheRest() {
    const auto pair = [&](const Item& change) {
      if (!IsWorthTrying(change)) return;
      const auto too_heavy =
          std::ranges::upper_bound(choices_, capacity_ - change.first, {}, &Item::first);
      if (too_heavy != choices_.begin())
        best_ = std::max(best_, too_heavy[-1].second + change.second);
    };
    for (const Item& item : std::span(items_).first(first_)) pair(Negated(item));
    for (const Item& item : std::span(items_).subspan(end_)) pair(item);
  }

  Items items_;
  Weight capacity_;
  Greed greed_;
  std::size_t first_ = greed_.count;  // The core is [first_, end_).
  std::size_t end_ = greed_.count;
  Item breaking_;
  Item added_;                                       // No item after the core is denser than this,
  Item removed_;                                     // and none before it is less dense than this.
  Items choices_ = {{greed_.weight, greed_.value}};  // Some weigh more than the capacity.
  Items merged_;
  Value best_ = greed_.value;
};

}  // namespace

std::optional<Value> BestByCore(const Bag& bag, double most_steps) {
  const auto& [items, capacity] = bag;
  Value free = 0;
  const std::optional<Value> best =
      Core(WorthChoosing(items, capacity, free), capacity).Best(most_steps);
  return best ? std::optional(*best + free) : std::nullopt;
}

}  // namespace ladder::knapsack
