// Charges the loops inside the C library as loops over words would be. The linker sends the suite's
// calls here: CMakeLists.txt gives it each name that is wrapped below.

#include <malloc.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "bench/worker/probe/steps.h"
#include "bench/worker/sanitizer.h"

namespace ladder::bench {
namespace {

using Size = std::size_t;
using Text = const char*;
using Wide = const wchar_t*;
constexpr Size kEndless = SIZE_MAX;
constexpr Size kWide = sizeof(wchar_t);

// From `first` to `found`, or `otherwise` if nothing was.
Size BytesTo(const void* first, const void* found, Size otherwise) {
  return found ? static_cast<Text>(found) - static_cast<Text>(first) : otherwise;
}

// How far a comparison reads: up to a difference, or for strings a zero.
template <class Char>
Size SameBytes(const void* one, const void* other, Size most, bool strings) {
  const auto* const a = static_cast<const Char*>(one);
  const auto* const b = static_cast<const Char*>(other);
  Size same = 0;
  while (same < most && a[same] == b[same] && !(strings && a[same] == 0)) ++same;
  return same * sizeof(Char);
}

}  // namespace

// `bytes` may use the parameters and the `result`.
// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)
#define CHARGED(name, Result, parameters, arguments, bytes) \
  extern "C" Result __real_##name parameters;               \
  extern "C" Result __wrap_##name parameters {              \
    Result const result = __real_##name arguments;          \
    ChargeSteps(static_cast<std::int64_t>((bytes) / 8));    \
    return result;                                          \
  }

// clang-format off
CHARGED(strlen, Size, (Text s), (s), result)
CHARGED(strnlen, Size, (Text s, Size n), (s, n), result)
CHARGED(wcslen, Size, (Wide s), (s), result * kWide)

CHARGED(memset, void*, (void* to, int c, Size n), (to, c, n), n)
CHARGED(memcpy, void*, (void* to, const void* from, Size n), (to, from, n), n)
CHARGED(mempcpy, void*, (void* to, const void* from, Size n), (to, from, n), n)
CHARGED(memmove, void*, (void* to, const void* from, Size n), (to, from, n), n)
CHARGED(wmemset, void*, (wchar_t* to, wchar_t c, Size n), (to, c, n), n * kWide)
CHARGED(wmemcpy, void*, (wchar_t* to, Wide from, Size n), (to, from, n), n * kWide)
CHARGED(wmemmove, void*, (wchar_t* to, Wide from, Size n), (to, from, n), n * kWide)
CHARGED(strcpy, Text, (char* to, Text from), (to, from), __real_strlen(to))
CHARGED(stpcpy, Text, (char* to, Text from), (to, from), result - to)
CHARGED(strncpy, Text, (char* to, Text from, Size n), (to, from, n), n)
CHARGED(strcat, Text, (char* to, Text from), (to, from), __real_strlen(to))
CHARGED(strncat, Text, (char* to, Text from, Size n), (to, from, n), __real_strlen(to))
CHARGED(strdup, Text, (Text s), (s), __real_strlen(s))
CHARGED(strndup, Text, (Text s, Size n), (s, n), __real_strnlen(s, n))

CHARGED(calloc, void*, (Size count, Size n), (count, n), result ? count * n : 0)

CHARGED(memcmp, int, (Text a, Text b, Size n), (a, b, n), SameBytes<char>(a, b, n, false))
CHARGED(bcmp, int, (Text a, Text b, Size n), (a, b, n), SameBytes<char>(a, b, n, false))
CHARGED(wmemcmp, int, (Wide a, Wide b, Size n), (a, b, n), SameBytes<wchar_t>(a, b, n, false))
CHARGED(strcmp, int, (Text a, Text b), (a, b), SameBytes<char>(a, b, kEndless, true))
CHARGED(strncmp, int, (Text a, Text b, Size n), (a, b, n), SameBytes<char>(a, b, n, true))
CHARGED(wcscmp, int, (Wide a, Wide b), (a, b), SameBytes<wchar_t>(a, b, kEndless, true))

CHARGED(memchr, Text, (Text s, int c, Size n), (s, c, n), BytesTo(s, result, n))
CHARGED(memrchr, Text, (Text s, int c, Size n), (s, c, n), n - BytesTo(s, result, 0))
CHARGED(rawmemchr, Text, (Text s, int c), (s, c), result - s)
CHARGED(wmemchr, Wide, (Wide s, wchar_t c, Size n), (s, c, n), BytesTo(s, result, n * kWide))
CHARGED(memmem, Text, (Text s, Size n, Text x, Size m), (s, n, x, m), BytesTo(s, result, n) + m)
CHARGED(strchr, Text, (Text s, int c), (s, c), result ? result - s : __real_strlen(s))
CHARGED(strrchr, Text, (Text s, int c), (s, c), __real_strlen(s))
CHARGED(strpbrk, Text, (Text s, Text set), (s, set), result ? result - s : __real_strlen(s))
CHARGED(strspn, Size, (Text s, Text set), (s, set), result)
CHARGED(strcspn, Size, (Text s, Text set), (s, set), result)
CHARGED(strstr, Text, (Text s, Text x), (s, x), result ? result - s + __real_strlen(x) : __real_strlen(s))

#ifdef LADDER_ADDRESS_SANITIZER  // Clang then calls these in place of the library's.
CHARGED(__asan_memset, void*, (void* to, int c, Size n), (to, c, n), n)
CHARGED(__asan_memcpy, void*, (void* to, const void* from, Size n), (to, from, n), n)
CHARGED(__asan_memmove, void*, (void* to, const void* from, Size n), (to, from, n), n)
#endif
// clang-format on

// A block that grows in place costs nothing.
extern "C" void* __real_realloc(void* block, Size bytes);
extern "C" void* __wrap_realloc(void* block, Size bytes) {
  const Size copied = std::min(bytes, malloc_usable_size(block));
  void* const result = __real_realloc(block, bytes);
  if (result != block) ChargeSteps(static_cast<std::int64_t>(copied / 8));
  return result;
}
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)

}  // namespace ladder::bench
