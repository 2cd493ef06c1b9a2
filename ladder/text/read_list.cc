#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>

#include "ladder/number.h"
#include "ladder/read.h"
#include "ladder/scanner.h"
#include "ladder/text.h"
#include "ladder/text/list_layout.h"

namespace ladder {
namespace {

using List = std::vector<std::int32_t>;
using Limits = std::numeric_limits<std::int32_t>;

bool Contains(std::string_view text, char c) { return std::ranges::find(text, c) != text.end(); }

class ListReader {
 public:
  explicit ListReader(std::string_view text) : scanner_(text) {}

  List Read(bool may_be_empty) && {
    TakePreamble();
    if (!headed_ && !scanner_.InBrackets()) TakeCount();
    const bool bracketed = scanner_.InBrackets();
    const std::string_view start = scanner_.rest();
    TakeValues();
    scanner_.Finish();

    layout_.RequireUnambiguous(scanner_);
    if (!count_.empty()) CheckCount();
    if (values_.empty() && may_be_empty && (bracketed || !count_.empty())) return {};
    if (values_.empty()) scanner_.Fail(start, "the list has no values");
    if (count_.empty() && !bracketed) CheckBareList(start);
    return std::move(values_);
  }

 private:
  void TakePreamble() {
    for (scanner_.TakeBlanks();; scanner_.TakeBlanks()) {
      if (scanner_.TakeLabel() || scanner_.TakeOpening()) continue;
      if (headed_ || !count_.empty() || scanner_.InBrackets() || !scanner_.TakeHeading()) return;
      headed_ = true;
    }
  }

  // The first number is a count if its line ends there, or a label follows: "n = 2, a = [5, 1]".
  void TakeCount() {
    Scanner ahead = scanner_;
    const std::string_view word = ahead.TakeWord();
    if (!StartsLikeNumber(word)) return;
    const bool line_ends = Contains(ahead.TakeBlanks(), '\n') || ahead.AtEnd();
    const bool separated = ahead.TakeSeparator();
    ahead.TakeBlanks();
    if (!ahead.TakeLabel() && (separated || !line_ends)) return;

    count_ = word;
    layout_.TrustSpaces();
    scanner_ = std::move(ahead);
    // A value takes two bytes or more, which bounds what a false count can reserve.
    const std::int64_t room = std::ssize(scanner_.rest()) / 2 + 1;
    values_.reserve(std::clamp<std::int64_t>(Parse(count_), 0, room));
    TakePreamble();
  }

  void TakeValues() {
    std::string_view previous;
    bool separated = false;
    while (!scanner_.AtEnd() && !scanner_.TakeClosing()) {
      const std::string_view here = scanner_.rest();
      if (scanner_.TakeSeparator()) scanner_.Fail(here, "a value is missing before this separator");
      const std::string_view word = scanner_.TakeWord();
      values_.push_back(Parse(word));
      if (!previous.empty()) layout_.Note(previous, word, separated);
      previous = previous.empty() ? word : TakeRepeats({previous.end(), word.begin()}, word);
      scanner_.TakeBlanks();
      separated = scanner_.TakeSeparator();
      scanner_.TakeBlanks();
    }
    trailing_separator_ = separated;
  }

  // The fast path for long lists: takes further plain values for as long as `gap` comes before and
  // after each, since those tell nothing new of the layout. Returns the last value taken.
  std::string_view TakeRepeats(std::string_view gap, std::string_view last) {
    constexpr std::ptrdiff_t kMaxDigits = 10;
    if (gap.empty() || gap.size() > 2 || !layout_.IsSettled(gap)) return last;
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
    return last;
  }

  std::int32_t Parse(std::string_view word) const {
    const std::optional<WideNumber> value = ParseWholeNumber(word);
    if (!value) scanner_.Fail(word, Quote(word) + " is not a whole number");
    if (*value < Limits::min() || *value > Limits::max()) {
      scanner_.Fail(word, absl::StrCat(Quote(word), " is out of range: values go from ",
                                       Limits::min(), " to ", Limits::max()));
    }
    return static_cast<std::int32_t>(*value);
  }

  void CheckCount() const {
    const std::int32_t count = Parse(count_);
    if (count == std::ssize(values_)) return;
    scanner_.Fail(count_, absl::StrCat("the count is ", count, " but ", values_.size(),
                                       values_.size() == 1 ? " value follows" : " values follow",
                                       "; if it is a value, put the list in [brackets]"));
  }

  void CheckBareList(std::string_view start) const {
    if (headed_ && layout_.is_table()) {
      scanner_.Fail(start, "this is a table; under a heading, give one row or one column");
    }
    const std::int64_t following = std::ssize(values_) - 1;
    if (!headed_ && !trailing_separator_ && layout_.spaces_only() && values_[0] == following) {
      scanner_.Fail(start, absl::StrCat("this could be ", values_.size(),
                                        " values, or a count and ", following,
                                        "; for values, put the list in [brackets]; for "
                                        "a count, put it on a line of its own"));
    }
  }

  Scanner scanner_;
  bool headed_ = false;
  bool trailing_separator_ = false;
  std::string_view count_;
  internal::ListLayout layout_;
  List values_;
};

}  // namespace

List ReadList(std::string_view text) { return ListReader(text).Read(/*may_be_empty=*/false); }

List ReadListOrEmpty(std::string_view text) { return ListReader(text).Read(/*may_be_empty=*/true); }

}  // namespace ladder
