// An input as a person would draw it, for `explain`: rows of boxes.

#ifndef LADDER_DRAWING_H_
#define LADDER_DRAWING_H_

#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace ladder {

struct DrawnRow {
  std::string label{};
  std::vector<std::string> boxes{};
  bool is_ruler = false;  // It numbers the boxes of the other rows.
};

using Drawing = std::vector<DrawnRow>;

inline constexpr std::int64_t kMostDrawnBoxes = 40;

// `text(i)` for each i below `count`. A long row is cut short.
template <class Text>
DrawnRow DrawBoxes(std::string label, std::int64_t count, Text text) {
  DrawnRow row = {std::move(label)};
  for (std::int64_t i = 0; i < count && i < kMostDrawnBoxes; ++i) row.boxes.emplace_back(text(i));
  if (count > kMostDrawnBoxes) row.boxes.emplace_back("…");
  return row;
}

template <class List>
DrawnRow DrawNumbers(std::string label, const List& numbers) {
  return DrawBoxes(std::move(label), std::ssize(numbers),
                   [&](std::int64_t i) { return std::to_string(numbers[i]); });
}

inline DrawnRow DrawCounting(std::string label, std::int64_t first, std::int64_t count) {
  return DrawBoxes(std::move(label), count,
                   [&](std::int64_t i) { return std::to_string(first + i); });
}

inline DrawnRow DrawRuler(std::int64_t first, std::int64_t count) {
  return {.boxes = DrawCounting("", first, count).boxes, .is_ruler = true};
}

// Under their places, from 0.
template <class List>
Drawing DrawList(std::string label, const List& numbers) {
  return {DrawRuler(0, std::ssize(numbers)), DrawNumbers(std::move(label), numbers)};
}

}  // namespace ladder

#endif  // LADDER_DRAWING_H_
