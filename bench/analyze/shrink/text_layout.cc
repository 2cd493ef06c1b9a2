#include "bench/analyze/shrink/text_layout.h"

#include <algorithm>
#include <span>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

using WordRow = std::vector<std::string>;

constexpr std::size_t kMostFields = 4;  // A longer line, or run of lines, is a list.

WordRow LettersOf(const std::string& word) { return absl::StrSplit(word, absl::ByLength(1)); }

bool IsOneString(const WordRow& line) {
  return line.size() == 1 && std::ranges::all_of(line[0], absl::ascii_isascii);
}

// Whether the first of a run of like lines counts some of the others.
bool IsHeader(const WordRow& first, std::size_t run) {
  return first.size() <= kMostFields && std::ranges::any_of(first, [&](const std::string& word) {
           const std::int64_t number = WholeNumber(word).value_or(0);
           return std::cmp_greater_equal(2 * number + 2, run) && std::cmp_less_equal(number, run);
         });
}

class LayoutReader {
 public:
  TextLayout Read(std::span<const WordRow> lines) && {
    while (!lines.empty()) lines = lines.subspan(TakeBlock(lines));
    return std::move(layout_);
  }

 private:
  // Of the earliest count that has no use yet, or else of the latest that has.
  std::optional<std::size_t> CountOf(std::size_t length) {
    if (length < 2) return std::nullopt;
    const auto unused = std::ranges::find(numbers_, length, &TextDimension::length);
    if (unused != numbers_.end()) {
      layout_.dimensions.push_back(*unused);
      numbers_.erase(unused);
    }
    for (std::size_t i = layout_.dimensions.size(); i-- > 0;) {
      if (layout_.dimensions[i].count && layout_.dimensions[i].length == length) return i;
    }
    return std::nullopt;
  }

  std::optional<std::size_t> Uncounted(std::size_t length) {
    if (length <= kMostFields) return std::nullopt;
    layout_.dimensions.push_back({length});
    return layout_.dimensions.size() - 1;
  }

  void AddFields(WordRow fields) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (const std::int64_t number = WholeNumber(fields[i]).value_or(0); number > 1)
        numbers_.push_back({static_cast<std::size_t>(number), std::pair(layout_.blocks.size(), i)});
    }
    layout_.blocks.push_back({.rows = {std::move(fields)}});
  }

  // How many of a run of like lines a count stands for, and its dimension. The lines after them may
  // be alike too, as queries after edges are.
  std::pair<std::size_t, std::optional<std::size_t>> RowsOf(const WordRow& first, std::size_t run) {
    std::vector<std::size_t> lengths = {run, run + 1};
    for (const TextDimension& number : numbers_) {
      if (number.length > kMostFields && number.length < run) lengths.push_back(number.length);
    }
    for (const std::size_t length : lengths) {
      if (const std::optional<std::size_t> dimension = run > 1 ? CountOf(length) : std::nullopt)
        return {std::min(run, length), dimension};
    }
    const std::optional<std::size_t> free =
        run == 1 || (layout_.blocks.empty() && IsHeader(first, run)) ? std::nullopt
                                                                     : Uncounted(run);
    return {free ? run : 1, free};
  }

  // Returns how many lines it has taken.
  std::size_t TakeBlock(std::span<const WordRow> lines) {
    const WordRow& first = lines[0];
    const auto is_unlike = [&](const WordRow& line) { return line.size() != first.size(); };
    const auto [height, down] =
        RowsOf(first, std::ranges::find_if(lines, is_unlike) - lines.begin());
    TextBlock block = {.rows = {lines.begin(), lines.begin() + height}, .down = down};

    // Rows as short as these are records, whatever number they happen to equal.
    if (!down || first.size() > kMostFields) block.across = CountOf(first.size());
    const auto is_as_long = [&](const WordRow& line) {
      return IsOneString(line) && line[0].size() == first[0].size();
    };
    if (std::ranges::all_of(block.rows, is_as_long)) {
      const bool is_number = WholeNumber(first[0]).has_value();
      if (!is_number || first[0].size() > kMostFields) block.across = CountOf(first[0].size());
      if (!block.across && !is_number && !down) block.across = Uncounted(first[0].size());
      block.is_letters = block.across.has_value();
      for (WordRow& row : block.rows) row = block.is_letters ? LettersOf(row[0]) : row;
    }
    if (!down && !block.across && first.size() > kMostFields) {
      block.joins_line = WholeNumber(first[0]) == std::ssize(first) - 1;
      if (block.joins_line) {
        AddFields({first[0]});
        block.rows[0].erase(block.rows[0].begin());
      }
      block.across = block.joins_line ? CountOf(first.size() - 1) : Uncounted(first.size());
    }
    if (block.down || block.across) {
      layout_.blocks.push_back(std::move(block));
    } else {
      AddFields(first);
    }
    return height;
  }

  TextLayout layout_;
  std::vector<TextDimension> numbers_;  // Those that count nothing so far.
};

}  // namespace

std::optional<std::int64_t> WholeNumber(const std::string& word) {
  std::int64_t number = 0;
  return absl::SimpleAtoi(word, &number) && std::to_string(number) == word ? std::optional(number)
                                                                           : std::nullopt;
}

TextLayout TextLayout::Of(std::string_view text) {
  std::vector<WordRow> lines;
  for (const auto line : absl::StrSplit(absl::string_view(text.data(), text.size()), '\n'))
    lines.push_back(absl::StrSplit(line, absl::ByAnyChar(" \t\r"), absl::SkipEmpty()));
  if (lines.back().empty()) lines.pop_back();
  return LayoutReader().Read(lines);
}

std::string TextLayout::Text() const {
  std::string text;
  for (const TextBlock& block : blocks) {
    if (block.joins_line) text.back() = ' ';
    for (const WordRow& row : block.rows)
      text += absl::StrJoin(row, block.is_letters ? "" : " ") + '\n';
  }
  return text;
}

bool TextLayout::IsCount(std::size_t block, std::size_t column) const {
  return std::ranges::count(dimensions, std::pair(block, column), &TextDimension::count) > 0;
}

}  // namespace ladder::bench
