// Reads nested numbers, strings and lists, as they are typed or pasted. ladder/values.h drives it
// by type. Each function throws InputError with the cause and the place.

#ifndef LADDER_VALUE_READER_H_
#define LADDER_VALUE_READER_H_

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "ladder/number.h"
#include "ladder/scanner.h"

namespace ladder {

class ValueReader {
 public:
  explicit ValueReader(std::string_view text) : scanner_(text, text, Scanner::Quotes::kKept) {}

  WideNumber WholeIn(WideNumber min, WideNumber max);
  // The same, with a message that says what is missing or out of range: "the capacity".
  std::int64_t Named(std::string_view what, std::int64_t min, std::int64_t max);
  double Real();
  bool Truth();
  // One word, or any text in double quotes, with \", \\, \n, \r and \t.
  std::string Text();

  // Items in brackets, or after their count on a line of its own.
  void List(const std::function<void()>& read_item);
  // A text that is nothing but a list of numbers, in any of the forms that ReadList takes.
  static void ListOfNumbers(std::string_view text,
                            const std::function<void(ValueReader&)>& read_number);

  // The parts may be in brackets. Square ones are left to a first part that is itself a list.
  void Group(bool starts_with_list, const std::function<void()>& read_parts);

  // Passes over all that comes before the next value. Returns its label, or "" if it has none.
  std::string_view Label();
  // Whether the next value is in brackets.
  bool AtList();

  // Passes over lines of words, such as a title or the names of columns. Returns the last, or "".
  std::string_view Headings();

  // Whether no further value is on this line.
  bool AtLineEnd() const;
  // Whether any further value comes. An "Output:" that was pasted along with an example is none.
  bool HasMore() const;
  bool AtEnd();
  void Finish();

 private:
  class Items;

  explicit ValueReader(Scanner scanner) : scanner_(std::move(scanner)) {}

  std::string_view Word(std::string_view wanted);

  Scanner scanner_;
  std::string_view last_word_;
};

// `text` as ValueReader::Text takes it: bare if that is safe, and else in quotes.
std::string WriteText(std::string_view text);
// The shortest spelling that reads back exactly.
std::string WriteReal(double number);

// Whether two texts have the same words, with numbers within `tolerance`: absolutely up to 1, and
// relatively beyond.
bool WordsAreNear(std::string_view a, std::string_view b, double tolerance);

}  // namespace ladder

#endif  // LADDER_VALUE_READER_H_
