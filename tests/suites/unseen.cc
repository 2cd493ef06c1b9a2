// Approaches whose cost lies where a meter could overlook it: in threads, in mappings, in static
// storage and in the C library.

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <future>
#include <semaphore>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "tests/suites/sum.h"

namespace ladder::fixtures::unseen {
namespace {

template <class P>
ApproachSpec<P> Claiming(std::string_view name, std::string_view time, std::string_view heap,
                         Solver<P> solve) {
  ApproachSpec<P> spec = Linear<P>(name, solve);
  spec.time = time;
  spec.heap = heap;
  return spec;
}

struct Elsewhere : Sum {};
const Problem<Elsewhere> kElsewhere(SumProblem<Elsewhere>("elsewhere"));
const Approach<Elsewhere> kPlain(Linear<Elsewhere>("plain", Forward));

// Takes 4n bytes.
std::int64_t SumOfCopy(const List& values) {
  List copy = values;
  Escape(copy.data());
  return Forward(copy);
}

const Approach<Elsewhere> kThread(Claiming<Elsewhere>("thread", "n", "n", [](const List& values) {
  std::int64_t sum = 0;
  std::thread([&] { sum = SumOfCopy(values); }).join();
  return sum;
}));

const Approach<Elsewhere> kPthread(Claiming<Elsewhere>("pthread", "n", "n", [](const List& values) {
  struct Task {
    const List& values;
    std::int64_t sum;
  } task{values, 0};
  const auto run = [](void* given) -> void* {
    static_cast<Task*>(given)->sum = SumOfCopy(static_cast<Task*>(given)->values);
    return nullptr;
  };
  pthread_t thread{};
  if (pthread_create(&thread, nullptr, run, &task) != 0) std::abort();
  pthread_join(thread, nullptr);
  return task.sum;
}));

// Its one thread is started by the first call, and serves all later ones.
const Approach<Elsewhere> kPool(Claiming<Elsewhere>("pool", "n", "n", [](const List& values) {
  static std::binary_semaphore asked(0);
  static std::binary_semaphore answered(0);
  static const List* input = nullptr;
  static std::int64_t sum = 0;
  [[maybe_unused]] static const bool started = (std::thread([] {
                                                  for (;; answered.release()) {
                                                    asked.acquire();
                                                    sum = SumOfCopy(*input);
                                                  }
                                                }).detach(),
                                                true);
  input = &values;
  asked.release();
  answered.acquire();
  return sum;
}));

// As many threads at once as there are values, up to more than the default limit has addresses for.
const Approach<Elsewhere> kCrowd(Claiming<Elsewhere>("crowd", "n^3", "1", [](const List& values) {
  std::vector<std::jthread> threads;
  while (threads.size() < std::min<std::size_t>(values.size(), 200)) threads.emplace_back([] {});
  Escape(std::vector<char>(threads.size() << 18).data());
  return Forward(values);
}));

const Approach<Elsewhere> kUnpinned(Linear<Elsewhere>("unpinned", [](const List& values) {
  cpu_set_t cpus;
  sched_getaffinity(0, sizeof(cpus), &cpus);
  if (CPU_COUNT(&cpus) == 1) std::abort();
  return std::async(std::launch::async, Forward, std::cref(values)).get();
}));

// 3n pages of 64 KiB at the peak, which is reached twice, and given back in pieces.
const Approach<Elsewhere> kMapped(Claiming<Elsewhere>("mapped", "n", "n", [](const List& values) {
  const std::size_t third = std::min<std::size_t>(values.size(), 100) << 16;
  const auto map = [](std::size_t bytes) {
    return static_cast<char*>(mmap(nullptr, bytes, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  };
  char* const whole = map(3 * third);
  munmap(whole + third, third);
  void* const grown = mremap(map(1), 1, third, MREMAP_MAYMOVE);
  munmap(whole, third);
  munmap(whole + 2 * third, third);
  munmap(grown, third);
  return Forward(values);
}));

const Approach<Elsewhere> kStatic(Linear<Elsewhere>("static", [](const List& values) {
  static std::array<std::int32_t, 1 << 20> copy;
  std::copy_n(values.begin(), std::min(values.size(), copy.size()), copy.begin());
  Escape(copy.data());
  return Forward(values);
}));

// Each of these does `hidden` once a value, on a text of n letters, and so is quadratic.
template <void (*hidden)(const std::string& text, const std::string& same)>
std::int64_t Quadratic(const List& values) {
  const std::string text(values.size(), 'a');
  const std::string same(values.size(), 'a');
  for (std::size_t i = 0; i < values.size(); ++i) {
    Escape(text.data());
    hidden(text, same);
  }
  return Forward(values);
}

template <class T>
void Use(T value) {
  Escape(static_cast<const void*>(&value));
}
void Length(const std::string& text, const std::string&) { Use(std::strlen(text.c_str())); }
void Equal(const std::string& text, const std::string& same) { Use(text == same); }
void Order(const std::string& a, const std::string& b) { Use(std::strcmp(a.c_str(), b.c_str())); }
void Search(const std::string& text, const std::string&) { Use(std::strstr(text.c_str(), "ab")); }
void Clear(const std::string& text, const std::string&) {
  void* const block = std::calloc(text.size(), 1);
  Escape(block);
  std::free(block);
}
// It measures the whole text first, by a call that never leaves the library.
void Scan(const std::string& text, const std::string&) {
  char letter = 0;
  Use(std::sscanf(text.c_str(), "%c", &letter));
}

struct Library : Sum {};
const Problem<Library> kLibrary(SumProblem<Library>("library"));
const std::array kInLibrary = {
    Approach<Library>(Claiming<Library>("strlen", "n", "n", Quadratic<Length>)),
    Approach<Library>(Claiming<Library>("equal", "n", "n", Quadratic<Equal>)),
    Approach<Library>(Claiming<Library>("strcmp", "n", "n", Quadratic<Order>)),
    Approach<Library>(Claiming<Library>("strstr", "n", "n", Quadratic<Search>)),
    Approach<Library>(Claiming<Library>("calloc", "n", "n", Quadratic<Clear>)),
    Approach<Library>(Claiming<Library>("strlen-owned", "n^2", "n", Quadratic<Length>)),
    Approach<Library>(Claiming<Library>("sscanf", "n", "n", Quadratic<Scan>)),
    Approach<Library>(Claiming<Library>("sscanf-owned", "n^2", "n", Quadratic<Scan>))};

}  // namespace
}  // namespace ladder::fixtures::unseen
