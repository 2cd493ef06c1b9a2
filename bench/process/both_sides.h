#ifndef BENCH_PROCESS_BOTH_SIDES_H_
#define BENCH_PROCESS_BOTH_SIDES_H_

#include <array>
#include <cstddef>
#include <future>
#include <utility>

namespace ladder::bench {

// The results of job(0) and job(1), which run at the same time. For jobs that wait for a process,
// and time nothing.
template <class Job>
auto OnBothSides(const Job& job) {
  auto second = std::async(std::launch::async, job, std::size_t{1});
  auto first = job(std::size_t{0});
  return std::array{std::move(first), second.get()};
}

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_BOTH_SIDES_H_
