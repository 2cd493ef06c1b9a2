// The hooks by which `ladder explain` sees what an approach does. In the timed build they are
// empty. A state is a few whole numbers that name a subproblem.
//
// A recursive function starts with its own call and its state. It may say when that is a base case,
// and when a memo has the answer:
//
//   LADDER_TRACE_CALL(MarginFrom(stones, first, margin), first);
//   LADDER_TRACE(BaseIf(first == stones.size()));
//   LADDER_TRACE(HitIf(margin[first] != kUnknown));
//
// A loop over a table says which states it reads, and then the value and state of the cell:
//
//   LADDER_TRACE(Reads(last + 1));
//   LADDER_TRACE(Fills(best, first));
//
// The page marks the code beside a hook: the line after BaseIf, HitIf and Returns, and the one
// before a fill. Of a function's returns, one needs no hook.

#ifndef LADDER_TRACE_H_
#define LADDER_TRACE_H_

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

namespace ladder::trace {

using State = std::initializer_list<std::int64_t>;

// A value as it is shown. A problem may overload this for a type of its own.
template <class T>
std::string TraceText(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_same_v<T, char>) {
    return {value};
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::to_string(value);
  } else if constexpr (std::is_convertible_v<T, std::string>) {
    return value;
  } else if constexpr (requires { value.first, value.second; }) {
    return TraceText(value.first) + ' ' + TraceText(value.second);
  } else if constexpr (requires { std::size(value), *std::begin(value); }) {
    // The start of a list, and rows of them.
    std::string text;
    for (const auto& item : value) {
      if (text.size() > 80) return text + " …";
      if (!text.empty()) text += std::is_arithmetic_v<std::decay_t<decltype(item)>> ? " " : " / ";
      text += TraceText(item);
    }
    return text;
  } else {
    return "";
  }
}

class Tracer {
 public:
  virtual void Enter(State state) = 0;
  virtual void Leave() = 0;
  // These two are of the innermost call. The first value that it is given stands.
  virtual void Hit() = 0;
  virtual void SetValue(std::string value) = 0;

  // A read belongs to the next fill. One of a cell that was never filled is of a base case.
  virtual void Read(State state) = 0;
  virtual void ReadSlot(std::int64_t slot) = 0;
  virtual void Fill(State state, std::string value, std::optional<std::int64_t> slot) = 0;
  virtual void Free(std::int64_t slot) = 0;

  // Every hook starts with At, in the problem's own table.
  virtual void At(const char* file, int line, const char* call) = 0;
  virtual void Base() = 0;
  virtual void UseTable(const char* name) = 0;
  virtual void KeepSlots(std::int64_t first, std::int64_t end) = 0;
  virtual void Reserve(State state) = 0;
  virtual void Explain(const std::string& reason) = 0;
  virtual void Return() = 0;
  virtual void Revisit(State state) = 0;

 protected:
  ~Tracer() = default;
};

inline Tracer* tracer = nullptr;  // Null except under `explain`.
inline bool reentering = false;   // The call that is about to start has been recorded.

// What LADDER_TRACE may hold.
namespace hooks {

inline void HitIf(bool hit) {
  if (hit) tracer->Hit();
}

inline void BaseIf(bool is_base) {
  if (is_base) tracer->Base();
}

// The call has come as far as the return that follows.
inline void Returns() { tracer->Return(); }

// For a call that returns nothing worth showing.
template <class T>
void Shows(const T& value) {
  tracer->SetValue(TraceText(value));
}

template <class... Parts>
void Reads(Parts... state) {
  tracer->Read({static_cast<std::int64_t>(state)...});
}

template <class T, class... Parts>
void Fills(const T& value, Parts... state) {
  tracer->Fill({static_cast<std::int64_t>(state)...}, TraceText(value), std::nullopt);
}

// Where storage is used again, cells go into numbered slots. Each lives until its slot is filled
// again or freed.
template <class T, class... Parts>
void FillsSlot(std::int64_t slot, const T& value, Parts... state) {
  tracer->Fill({static_cast<std::int64_t>(state)...}, TraceText(value), slot);
}
inline void ReadsSlot(std::int64_t slot) { tracer->ReadSlot(slot); }
// Reads a slot, and fills it again.
template <class T, class... Parts>
void UpdatesSlot(std::int64_t slot, const T& value, Parts... state) {
  ReadsSlot(slot);
  FillsSlot(slot, value, state...);
}
inline void ReadsSlots(std::int64_t first, std::int64_t last) {
  for (; first <= last; ++first) ReadsSlot(first);
}
inline void FreesSlot(std::int64_t slot) { tracer->Free(slot); }
// Frees all slots outside [first, end), as for a queue.
inline void KeepsSlots(std::int64_t first, std::int64_t end) { tracer->KeepSlots(first, end); }

// The rest of this hook is about another table, with states and slots of its own.
inline void InTable(const char* name) { tracer->UseTable(name); }

// A cell that takes memory, whether or not it is ever filled.
template <class... Parts>
void HasRoomFor(Parts... state) {
  tracer->Reserve({static_cast<std::int64_t>(state)...});
}
inline void HasRoomForBlock(std::int64_t top, std::int64_t bottom, std::int64_t left,
                            std::int64_t right) {
  for (; top <= bottom; ++top) {
    for (std::int64_t column = left; column <= right; ++column) HasRoomFor(top, column);
  }
}

// The next cell on the way back through a table, by which a solution is recovered.
template <class... Parts>
void GoesBackTo(Parts... state) {
  tracer->Revisit({static_cast<std::int64_t>(state)...});
}

// A few words for the caption of the next fill.
template <class... Parts>
void Because(const Parts&... parts) {
  tracer->Explain((TraceText(parts) + ...));
}

// A value that is drawn as bits, with the lowest on the right: the lowest `count` of a row of
// words, and at most 256.
inline std::string AsBits(std::span<const std::uint64_t> words, std::int64_t count) {
  std::string text = "0b";
  for (auto bit = std::min<std::int64_t>({count, 64 * std::ssize(words), 256}); bit-- > 0;)
    text += words[bit / 64] >> bit % 64 & 1 ? '1' : '0';
  return text;
}
inline std::string AsBits(std::uint64_t word, std::int64_t count = 64) {
  return AsBits(std::span(&word, 1), count);
}

// The same with the lowest on the left, for bits that stand for the letters of a string.
template <class Words>
std::string AsBitsFromLeft(const Words& words, std::int64_t count = 64) {
  const std::string bits = AsBits(words, count);
  return "0b" + std::string(bits.rbegin(), bits.rend() - 2);
}

}  // namespace hooks

// Makes the call again, so as to see what it returns by whichever way.
template <class Call, class... Parts>
[[gnu::noinline]] auto Recorded(Call call, Parts... state) {
  tracer->Enter({static_cast<std::int64_t>(state)...});
  reentering = true;
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
    tracer->Leave();
  } else {
    auto value = call();
    hooks::Shows(value);
    tracer->Leave();
    return value;
  }
}

}  // namespace ladder::trace

#ifdef LADDER_PROBE
#define LADDER_TRACE(...)                                  \
  do {                                                     \
    using namespace ::ladder::trace::hooks;                \
    if (::ladder::trace::tracer) [[unlikely]] {            \
      ::ladder::trace::tracer->At(__FILE__, __LINE__, ""); \
      __VA_ARGS__;                                         \
    }                                                      \
  } while (false)
#define LADDER_TRACE_CALL(call, ...)                                                              \
  if (::ladder::trace::tracer && !std::exchange(::ladder::trace::reentering, false)) [[unlikely]] \
  return ::ladder::trace::tracer->At(__FILE__, __LINE__, #call),                                  \
         ::ladder::trace::Recorded([&] { return call; }, __VA_ARGS__)
#else
#define LADDER_TRACE(...) static_cast<void>(0)
#define LADDER_TRACE_CALL(call, ...) static_cast<void>(0)
#endif

#endif  // LADDER_TRACE_H_
