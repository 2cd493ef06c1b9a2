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
  std::vector<const DueStep*> late;
  for (const DueStep& each : steps) {
    if (from_now.ShareUsed() < each.due) {
      each.step();
    } else {
      late.push_back(&each);
    }
  }
  for (const DueStep* each : late) {
    if (!from_now.Passed()) each->step();
  }
}

}  // namespace ladder::bench
