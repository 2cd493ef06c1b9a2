// A cursor over typed text, which knows what surrounds numbers there: blanks, labels, headings and
// brackets. ReadList and ReadFields are built on it, and so may be a problem's own reader.

#ifndef LADDER_SCANNER_H_
#define LADDER_SCANNER_H_

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

// The length in bytes of the blank that `text` starts with, or 0. Blanks are spaces of any width,
// tabs, line breaks, and the quotes that CSV, JSON and Markdown put around values.
std::size_t BlankLength(std::string_view text);

// Every piece of text that it returns or takes is a view into the text, and so knows its place.
// Each Take... function either moves past what it names, or stays where it is.
class Scanner {
 public:
  // `text` has been through DecodeText. A line labelled "Output", which is often pasted along with
  // an example, ends it. Throws InputError("no input") if it is blank.
  explicit Scanner(std::string_view text) : Scanner(text, text) {}

  // Where quotes are kept, they are no blanks, and the caller must see to a label "Output".
  enum class Quotes { kBlank, kKept };
  // Scans only `part` of `text`.
  Scanner(std::string_view text, std::string_view part, Quotes quotes = Quotes::kBlank);

  std::string_view rest() const { return rest_; }
  bool AtEnd() const { return rest_.empty(); }
  void Skip(std::size_t bytes) { rest_.remove_prefix(bytes); }

  std::string_view TakeBlanks();

  // A comma or a semicolon.
  bool TakeSeparator();

  // All up to the next blank, bracket or separator; or that one character, if it comes first.
  std::string_view TakeWord();

  // "values" for `values =`, "Example 1" for `Example 1:`.
  std::optional<std::string_view> TakeLabel();

  // The rest of a line that holds words and no number, if more text follows it.
  std::optional<std::string_view> TakeHeading();

  // An opening bracket, with the name of a function if one is called: `[` or `howMany(`.
  bool TakeOpening();

  // A closing bracket. Throws InputError unless it matches the last one opened.
  bool TakeClosing();

  bool InBrackets() const { return !open_.empty(); }

  // Takes closing brackets and punctuation. Throws InputError if there is more, or one is missing.
  void Finish();

  // Throws InputError with the place of `piece`.
  [[noreturn]] void Fail(std::string_view piece, const std::string& cause) const;

 private:
  std::string_view text_;
  std::string_view rest_;
  Quotes quotes_;
  std::vector<std::string_view> open_;
};

}  // namespace ladder

#endif  // LADDER_SCANNER_H_
