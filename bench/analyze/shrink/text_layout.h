// What a plain-text input is made of, as far as the text itself shows: its counts, and the lists
// and tables that they count.

#ifndef BENCH_ANALYZE_SHRINK_TEXT_LAYOUT_H_
#define BENCH_ANALYZE_SHRINK_TEXT_LAYOUT_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ladder::bench {

// Words in rows of equal length. A list has one row, and a string a letter for each word.
struct TextBlock {
  std::vector<std::vector<std::string>> rows;
  // The dimensions that its rows and its columns go by, if those can be cut.
  std::optional<std::size_t> down{};
  std::optional<std::size_t> across{};
  bool is_letters = false;
  bool joins_line = false;  // It follows its count on one line.
};

// A length that may change. All the blocks that go by it are cut alike.
struct TextDimension {
  std::size_t length = 0;
  // The block and the column of the word that gives the length, if one does.
  std::optional<std::pair<std::size_t, std::size_t>> count{};
};

struct TextLayout {
  // A count is a number that comes before a list, a string or a run of lines of just that length;
  // or of one line less, as a tree's edges are. What is long and has no count is a list too.
  static TextLayout Of(std::string_view text);
  std::string Text() const;

  bool IsCount(std::size_t block, std::size_t column) const;

  std::vector<TextBlock> blocks{};
  std::vector<TextDimension> dimensions{};
};

std::optional<std::int64_t> WholeNumber(const std::string& word);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_SHRINK_TEXT_LAYOUT_H_
