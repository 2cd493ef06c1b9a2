// The one grammar of lists. What the items are is left to the reader that uses it.
//
//   list  = labels (opening items closing | count items)
//   count = a number that is alone on its line
//
// A list of numbers that is the whole text ends where the text does, so it may also stand bare,
// under a heading, in further brackets, or after a labelled count: "n = 2, a = [5, 1]".

#ifndef LADDER_TEXT_LIST_GRAMMAR_H_
#define LADDER_TEXT_LIST_GRAMMAR_H_

#include <cstdint>
#include <string_view>

#include "ladder/scanner.h"

namespace ladder::internal {

class ListItems {
 public:
  // Moves the scanner past one item. Returns the item's word if it is a number, and else "".
  virtual std::string_view Take() = 0;

  // A fast path for long lists: takes further plain numbers for as long as `gap` comes before and
  // after each. Returns how many, and leaves the last of them in `last`.
  virtual std::int64_t TakeRun(std::string_view /*gap*/, std::string_view& /*last*/) { return 0; }

  // At most so many are about to come.
  virtual void Expect(std::int64_t /*count*/) {}

 protected:
  ~ListItems() = default;
};

enum class ListExtent { kPartOfText, kWholeText };

// Throws InputError.
void ScanList(Scanner& scanner, ListExtent extent, ListItems& items);

}  // namespace ladder::internal

#endif  // LADDER_TEXT_LIST_GRAMMAR_H_
