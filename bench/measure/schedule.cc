#include "bench/measure/schedule.h"

#include <cstddef>
#include <queue>
#include <utility>

namespace ladder::bench {

void ShareOut(const std::vector<Task>& tasks, const Deadline& deadline) {
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (std::size_t i = 0; i < tasks.size(); ++i) queue.emplace(-kForever, i);
  while (!queue.empty()) {
    const std::size_t i = queue.top().second;
    queue.pop();
    const std::optional<Bid> bid = tasks[i].bid();
    if (!bid || bid->seconds >= deadline.SecondsLeft()) continue;
    const Entry entry(bid->place, i);
    if (!queue.empty() && queue.top() < entry) {
      queue.push(entry);
    } else {
      tasks[i].step();
      queue.emplace(-kForever, i);
    }
  }
}

void SpreadOut(const std::vector<DueStep>& steps, const Deadline& deadline) {
  const Deadline from_now(deadline.SecondsLeft());
  std::vector<bool> is_done(steps.size());
  std::vector<Task> tasks;
  tasks.reserve(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto bid = [&, i]() -> std::optional<Bid> {
      if (is_done[i]) return std::nullopt;
      return Bid{steps[i].due + (from_now.ShareUsed() < steps[i].due ? 0 : 1)};
    };
    const auto step = [&, i] {
      is_done[i] = true;
      steps[i].step();
    };
    tasks.push_back({bid, step});
  }
  ShareOut(tasks, from_now);
}

}  // namespace ladder::bench
