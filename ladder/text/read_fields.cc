#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include <absl/strings/ascii.h>

#include "ladder/number.h"
#include "ladder/read.h"
#include "ladder/scanner.h"
#include "ladder/text.h"

namespace ladder {
namespace {

// A 64-bit number has at most this many groups of three digits.
constexpr std::size_t kMaxGroups = 7;

// A number as it was typed, and the field that its label names, if any.
struct Entry {
  std::string_view word;
  WideNumber value;
  const Field* field;
};

// max_add, maxAdd and "Max add" are one name.
std::string Fold(std::string_view name) {
  std::string folded;
  for (const char c : name) {
    if (absl::ascii_isalnum(c) || (c & 0x80) != 0) folded += absl::ascii_tolower(c);
  }
  return folded;
}

class FieldReader {
 public:
  FieldReader(std::string_view text, std::string_view part, const std::vector<Field>& fields)
      : scanner_(text, part), fields_(fields) {}

  std::vector<std::int64_t> Read() && {
    TakeEntries();
    ResolveThousands();

    std::vector<std::optional<std::int64_t>> given(fields_.size());
    for (std::size_t position = 0; position < entries_.size(); ++position) {
      const Entry& entry = entries_[position];
      const Field* field = entry.field;
      if (field == nullptr && position < columns_.size()) field = columns_[position];
      if (field == nullptr) field = &fields_[position];
      std::optional<std::int64_t>& value = given[field - fields_.data()];
      if (value) scanner_.Fail(entry.word, std::string(field->name) + " is given twice" + Usage());
      value = InRange(entry, *field);
    }

    std::vector<std::int64_t> values;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (!given[i]) scanner_.Fail(end_, std::string(fields_[i].name) + " is missing" + Usage());
      values.push_back(*given[i]);
    }
    return values;
  }

 private:
  const Field* Named(std::string_view name) const {
    const auto matches = [folded = Fold(name)](std::string_view known) {
      return Fold(known) == folded;
    };
    for (const Field& field : fields_) {
      if (matches(field.name) || std::ranges::any_of(field.aliases, matches)) return &field;
    }
    return nullptr;
  }

  // The last word counts too, for "int n" and "desired total".
  const Field* Labelled(std::string_view label) const {
    const Field* field = Named(label);
    return field != nullptr ? field : Named(label.substr(label.rfind(' ') + 1));
  }

  // A heading such as "total,max" gives the order of the numbers under it.
  void NoteColumns(std::string_view heading) {
    const bool has_cells = heading.find_first_of(",;\t") != heading.npos;
    const std::string_view separators = has_cells || Named(heading) != nullptr ? ",;\t" : " ";
    columns_.clear();
    while (!heading.empty() && columns_.size() < fields_.size()) {
      const std::string_view cell = heading.substr(0, heading.find_first_of(separators));
      if (!cell.empty()) columns_.push_back(Labelled(cell));
      heading.remove_prefix(std::min(cell.size() + 1, heading.size()));
    }
  }

  void TakeEntries() {
    const Field* named = nullptr;
    bool separated = true;
    end_ = scanner_.rest();
    for (; !scanner_.AtEnd(); scanner_.TakeBlanks()) {
      const std::string_view here = scanner_.rest();
      if (const auto label = scanner_.TakeLabel()) {
        named = Labelled(*label);
      } else if (scanner_.TakeOpening() || scanner_.TakeClosing() ||
                 (named == nullptr && TakeHeading())) {
        continue;
      } else if (scanner_.TakeSeparator()) {
        if (separated) scanner_.Fail(here, "a number is missing before this separator");
        separated = true;
      } else if (const std::string_view word = scanner_.TakeWord(); ParseWholeNumber(word)) {
        if (entries_.size() > kMaxGroups * fields_.size()) FailTooMany();
        entries_.push_back({word, *ParseWholeNumber(word), named});
        end_ = scanner_.rest();
        named = nullptr;
        separated = false;
      } else if (named == nullptr && Named(word) != nullptr) {
        named = Named(word);
      } else {
        scanner_.Fail(word, Quote(word) + " is not a whole number");
      }
    }
    scanner_.Finish();
  }

  // Headings come first, so the search for them ends with the first line that is none.
  bool TakeHeading() {
    if (past_headings_) return false;
    const std::optional<std::string_view> heading = scanner_.TakeHeading();
    if (heading) NoteColumns(*heading);
    past_headings_ = !heading;
    return heading.has_value();
  }

  // Whether entry `i` could be a further group of the digits before it.
  bool Continues(std::size_t i) const {
    if (i == 0) return false;
    const std::string_view before = entries_[i - 1].word;
    const std::string_view after = entries_[i].word;
    const std::string_view gap(before.end(), after.begin());
    const bool goes_on = gap == " " && after.starts_with('0') && Continues(i - 1);
    return ((IsThousandsMark(gap) || goes_on) && CouldBeThousands(before, after)) ||
           LooksLikeSpacedThousands(before, gap, after);
  }

  void ResolveThousands() {
    std::vector<Entry> joined;
    std::string_view first_joined;
    std::string digits;
    bool padded = false;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (Continues(i)) {
        Entry& whole = joined.back();
        digits += entries_[i].word;
        whole.word = std::string_view(whole.word.begin(), entries_[i].word.end());
        whole.value = *ParseWholeNumber(digits);
        if (first_joined.empty()) first_joined = whole.word;
        padded = padded || entries_[i].word.starts_with('0');
      } else {
        joined.push_back(entries_[i]);
        digits = entries_[i].word;
      }
    }
    // Nobody writes the two numbers 1 and 0 as "1,000".
    if (entries_.size() <= fields_.size() && !padded) return;
    if (entries_.size() > fields_.size() && joined.size() < fields_.size()) {
      scanner_.Fail(first_joined, Quote(first_joined) +
                                      " could be one number or two; write numbers with digits "
                                      "only" +
                                      Usage());
    }
    entries_ = joined;
    if (entries_.size() > fields_.size()) FailTooMany();
  }

  std::int64_t InRange(const Entry& entry, const Field& field) const {
    const auto fail = [&](const std::string& bound) {
      scanner_.Fail(entry.word,
                    std::string(field.name) + " must be " + bound + ", not " + Quote(entry.word));
    };
    if (entry.value < field.min) fail("at least " + std::to_string(field.min));
    if (entry.value > field.max) fail("at most " + std::to_string(field.max));
    return static_cast<std::int64_t>(entry.value);
  }

  [[noreturn]] void FailTooMany() const {
    const std::string_view extra = entries_[fields_.size()].word;
    scanner_.Fail(extra, Quote(extra) + " is one number too many" + Usage());
  }

  std::string Usage() const {
    std::string usage = "; the input is:";
    for (const Field& field : fields_) usage.append(" ").append(field.name);
    return usage;
  }

  Scanner scanner_;
  const std::vector<Field>& fields_;
  bool past_headings_ = false;
  std::vector<const Field*> columns_;
  std::vector<Entry> entries_;
  std::string_view end_;  // Just after the last number.
};

}  // namespace

std::vector<std::int64_t> ReadFields(std::string_view text, const std::vector<Field>& fields) {
  return ReadFieldsIn(text, text, fields);
}

std::vector<std::int64_t> ReadFieldsIn(std::string_view text, std::string_view part,
                                       const std::vector<Field>& fields) {
  return FieldReader(text, part, fields).Read();
}

}  // namespace ladder
