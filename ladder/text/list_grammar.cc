#include "ladder/text/list_grammar.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "ladder/number.h"
#include "ladder/text/list_layout.h"

namespace ladder::internal {
namespace {

class ListScanner {
 public:
  ListScanner(Scanner& scanner, ListExtent extent, ListItems& items)
      : scanner_(scanner), whole_(extent == ListExtent::kWholeText), items_(items) {}

  void Scan() && {
    TakePreamble();
    if (!headed_ && !bracketed_) TakeCount();
    const std::string_view start = scanner_.rest();
    const bool bare = !count_ && !bracketed_;
    if (bare && !whole_) {
      scanner_.Fail(start, scanner_.AtEnd() ? "a list is missing"
                                            : "put a list in [brackets], or its count on a line of "
                                              "its own before it");
    }
    TakeItems();
    SkipOutput();
    if (whole_) scanner_.Finish();
    // A count that matches settles what the commas are, unless no number is spelled that way.
    if (count_ != taken_ || layout_.has_padded_group()) layout_.RequireUnambiguous(scanner_);
    if (count_) CheckCount();
    if (bare) CheckBareList(start);
  }

 private:
  void TakePreamble() {
    for (scanner_.TakeBlanks(); whole_ || !bracketed_; scanner_.TakeBlanks()) {
      if (scanner_.TakeLabel()) continue;
      if (scanner_.TakeOpening()) {
        bracketed_ = true;
      } else if (whole_ && !headed_ && !count_ && !bracketed_ &&
                 !ParseReal(Scanner(scanner_).TakeWord()) && scanner_.TakeHeading()) {
        headed_ = true;
      } else {
        return;
      }
    }
  }

  void TakeCount() {
    Scanner ahead = scanner_;
    const std::string_view word = ahead.TakeWord();
    const std::optional<WideNumber> count = ParseWholeNumber(word);
    if (!count) return;
    const bool line_ends = ahead.TakeBlanks().find('\n') != std::string_view::npos || ahead.AtEnd();
    const bool separated = ahead.TakeSeparator();
    ahead.TakeBlanks();
    if (!(whole_ && ahead.TakeLabel()) && (separated || !line_ends)) return;
    count_ = count;
    count_word_ = word;
    layout_.TrustSpaces();
    scanner_ = std::move(ahead);
    // An item takes two bytes or more, which bounds what a false count can reserve.
    items_.Expect(static_cast<std::int64_t>(
        std::clamp<WideNumber>(*count, 0, std::ssize(scanner_.rest()) / 2 + 1)));
    if (whole_) TakePreamble();
  }

  // The answer to an example is often pasted along with it.
  void SkipOutput() {
    if (!whole_ || StartsLikeNumber(scanner_.rest())) return;
    scanner_.TakeBlanks();
    const std::string label(Scanner(scanner_).TakeLabel().value_or(""));
    if (absl::EqualsIgnoreCase(label, "output")) scanner_.Skip(scanner_.rest().size());
  }

  bool TakeEnd() {
    SkipOutput();
    if (!whole_ && !bracketed_) return taken_ >= *count_ || scanner_.AtEnd();
    if (scanner_.AtEnd()) scanner_.Finish();  // It names a bracket that is never closed.
    return scanner_.AtEnd() || scanner_.TakeClosing();
  }

  void TakeItems() {
    for (std::string_view previous; !TakeEnd(); scanner_.TakeBlanks()) {
      const std::string_view here = scanner_.rest();
      if (scanner_.TakeSeparator()) scanner_.Fail(here, "a value is missing before this separator");
      std::string_view word = items_.Take();
      if (taken_++ == 0) first_ = word;
      if (!previous.empty() && !word.empty()) {
        layout_.Note(previous, word.substr(0, word.find('.')), separated_);
        const std::string_view gap(previous.end(), word.begin());
        if (whole_ && layout_.IsSettled(gap)) taken_ += items_.TakeRun(gap, word);
      }
      previous = word;
      scanner_.TakeBlanks();
      separated_ = scanner_.TakeSeparator();
    }
  }

  void CheckCount() const {
    if (*count_ == taken_) return;
    scanner_.Fail(count_word_,
                  absl::StrCat("the count is ", std::string(count_word_.substr(0, 40)), " but ",
                               taken_, taken_ == 1 ? " value follows" : " values follow",
                               "; if it is a value, put the list in [brackets]"));
  }

  void CheckBareList(std::string_view start) const {
    if (taken_ == 0) scanner_.Fail(start, "the list has no values");
    if (headed_ && layout_.is_table()) {
      scanner_.Fail(start, "this is a table; under a heading, give one row or one column");
    }
    if (!headed_ && !separated_ && layout_.spaces_only() &&
        ParseWholeNumber(first_) == taken_ - 1) {
      scanner_.Fail(start,
                    absl::StrCat("this could be ", taken_, " values, or a count and ", taken_ - 1,
                                 "; for values, put the list in [brackets]; for "
                                 "a count, put it on a line of its own"));
    }
  }

  Scanner& scanner_;
  bool whole_;
  ListItems& items_;

  bool headed_ = false;
  bool bracketed_ = false;
  std::optional<WideNumber> count_;
  std::string_view count_word_;

  std::int64_t taken_ = 0;
  std::string_view first_;
  bool separated_ = false;  // From the latest item.
  ListLayout layout_;
};

}  // namespace

void ScanList(Scanner& scanner, ListExtent extent, ListItems& items) {
  ListScanner(scanner, extent, items).Scan();
}

}  // namespace ladder::internal
