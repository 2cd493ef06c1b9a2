#include "ladder/text/list_layout.h"

#include "ladder/number.h"
#include "ladder/text.h"

namespace ladder::internal {

void ListLayout::Note(std::string_view before, std::string_view after, bool has_separator) {
  const std::string_view gap(before.end(), after.begin());
  const auto has = [gap](char c) { return gap.find(c) != gap.npos; };
  (has('\n') ? rows_ : columns_) = true;
  punctuated_ = punctuated_ || has_separator || has('\t');
  if (gap == " " && !trusts_spaces_) NoteSpace(before, after);
  if (IsThousandsMark(gap)) {
    const bool thousands = CouldBeThousands(before, after);
    const bool padded = thousands && after.starts_with('0');
    if (joint_.empty() || padded) joint_ = std::string_view(before.begin(), after.end());
    padded_ = padded_ || padded;
    all_thousands_ = all_thousands_ && thousands;
    all_decimals_ = all_decimals_ && gap == "," && !after_joint_ && before.find('.') == before.npos;
    after_joint_ = true;
  } else {
    other_gaps_ = other_gaps_ || !has(',');
    spaced_commas_ = spaced_commas_ || (has(',') && !has('\n'));
    after_joint_ = false;
  }
}

void ListLayout::NoteSpace(std::string_view before, std::string_view after) {
  const bool thousands = CouldBeThousands(before, after);
  const bool padded = !space_padded_ && LooksLikeSpacedThousands(before, " ", after);
  if (spaced_pair_.empty() || padded) spaced_pair_ = std::string_view(before.begin(), after.end());
  space_padded_ = space_padded_ || padded;
  all_spaces_thousands_ = all_spaces_thousands_ && thousands;
  short_lead_ = short_lead_ || before.size() < after.size();
}

bool ListLayout::IsSettled(std::string_view gap) const {
  if (gap == " ") return trusts_spaces_ || !all_spaces_thousands_;
  return !IsThousandsMark(gap) || (!all_thousands_ && !all_decimals_);
}

std::string_view ListLayout::Doubtful() const {
  if (space_padded_ ||
      (!spaced_pair_.empty() && all_spaces_thousands_ && (punctuated_ || (rows_ && short_lead_))))
    return spaced_pair_;
  const bool thousands = padded_ || (all_thousands_ && (other_gaps_ || spaced_commas_));
  return thousands || (all_decimals_ && other_gaps_) ? joint_ : "";
}

void ListLayout::RequireUnambiguous(const Scanner& scanner) const {
  if (const std::string_view pair = Doubtful(); !pair.empty()) {
    scanner.Fail(pair, Quote(pair) +
                           " could be one number or two; write numbers with digits only, and "
                           "the same separator between all of them");
  }
}

}  // namespace ladder::internal
