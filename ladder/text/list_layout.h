// What stands between the numbers of a list. Only the whole list shows whether "1,500" or "1 500"
// is two of them. It is a detail of the readers.

#ifndef LADDER_TEXT_LIST_LAYOUT_H_
#define LADDER_TEXT_LIST_LAYOUT_H_

#include <string_view>

#include "ladder/scanner.h"

namespace ladder::internal {

class ListLayout {
 public:
  // `before` and `after` are neighbouring numbers in one text.
  void Note(std::string_view before, std::string_view after, bool has_separator);

  // For when a count says how many there are, which leaves no doubt about plain spaces.
  void TrustSpaces() { trusts_spaces_ = true; }

  bool spaces_only() const { return !punctuated_; }
  bool has_padded_group() const { return padded_; }  // As in "1,000".
  bool is_table() const { return rows_ && columns_; }
  // Whether a further gap like this, before a number with no leading zero, could change nothing.
  bool IsSettled(std::string_view gap) const;

  // Throws InputError if two numbers could well be one: as in "1,000", "1 500, 2 500" and "1,5;
  // 2,5".
  void RequireUnambiguous(const Scanner& scanner) const;

 private:
  void NoteSpace(std::string_view before, std::string_view after);
  std::string_view Doubtful() const;

  bool rows_ = false;
  bool columns_ = false;
  bool punctuated_ = false;

  // A joint is a gap that some countries write inside a number: a bare comma or a no-break space.
  std::string_view joint_;
  bool after_joint_ = false;
  bool padded_ = false;
  bool all_thousands_ = true;
  bool all_decimals_ = true;
  bool other_gaps_ = false;
  bool spaced_commas_ = false;

  // A plain space may be one too, but is far more often a separator.
  std::string_view spaced_pair_;
  bool trusts_spaces_ = false;
  bool space_padded_ = false;
  bool all_spaces_thousands_ = true;
  bool short_lead_ = false;  // As in "1 500", and not in "100 500".
};

}  // namespace ladder::internal

#endif  // LADDER_TEXT_LIST_LAYOUT_H_
