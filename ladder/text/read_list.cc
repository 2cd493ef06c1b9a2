// Lists of 32-bit numbers, which may be long enough for the speed of reading to matter.

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/number.h"
#include "ladder/read.h"
#include "ladder/scanner.h"
#include "ladder/text/list_grammar.h"
#include "ladder/text/whole_in.h"

namespace ladder {
namespace {

class Int32Items final : public internal::ListItems {
 public:
  explicit Int32Items(std::string_view text) : scanner_(text) {}

  std::vector<std::int32_t> Read(bool may_be_empty) && {
    const std::string_view start = scanner_.rest();
    ScanList(scanner_, internal::ListExtent::kWholeText, *this);
    if (values_.empty() && !may_be_empty) scanner_.Fail(start, "the list has no values");
    return std::move(values_);
  }

  std::string_view Take() override {
    const std::string_view word = scanner_.TakeWord();
    values_.push_back(
        static_cast<std::int32_t>(internal::WholeIn(scanner_, word, Limits::min(), Limits::max())));
    return word;
  }

  std::int64_t TakeRun(std::string_view gap, std::string_view& last) override {
    constexpr std::ptrdiff_t kMaxDigits = 10;
    if (gap.empty() || gap.size() > 2) return 0;
    const std::int64_t before = std::ssize(values_);
    const char* next = scanner_.rest().data();
    const char* const end = next + scanner_.rest().size();
    const auto at_gap = [gap](const char* at) {
      return at[0] == gap.front() && at[gap.size() - 1] == gap.back();
    };
    // Room for two gaps, a sign and the digits saves a bounds check on every byte.
    while (end - next > kMaxDigits + 5 && at_gap(next)) {
      const char* const first = next + gap.size();
      const bool negative = *first == '-';
      const char* const digits = first + negative;
      const char* stop = digits;
      std::int64_t magnitude = 0;
      for (; stop - digits < kMaxDigits && *stop >= '0' && *stop <= '9'; ++stop) {
        magnitude = magnitude * 10 + (*stop - '0');
      }
      const bool padded = *digits == '0' && stop - digits > 1;
      if (stop == digits || padded || magnitude > Limits::max() || !at_gap(stop)) break;
      values_.push_back(static_cast<std::int32_t>(magnitude * (1 - 2 * negative)));
      last = std::string_view(first, stop);
      next = stop;
    }
    scanner_.Skip(next - scanner_.rest().data());
    return std::ssize(values_) - before;
  }

  void Expect(std::int64_t count) override { values_.reserve(count); }

 private:
  using Limits = std::numeric_limits<std::int32_t>;

  Scanner scanner_;
  std::vector<std::int32_t> values_;
};

}  // namespace

std::vector<std::int32_t> ReadList(std::string_view text) {
  return Int32Items(text).Read(/*may_be_empty=*/false);
}

std::vector<std::int32_t> ReadListOrEmpty(std::string_view text) {
  return Int32Items(text).Read(/*may_be_empty=*/true);
}

}  // namespace ladder
