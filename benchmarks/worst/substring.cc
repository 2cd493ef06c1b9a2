// Ways to find the first place of a word in a text. Each claims what it takes on random letters.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/ladder.h"

namespace ladder::worst_subjects {
namespace {

using TextAndWord = std::pair<std::string, std::string>;

struct Substring {
  using Input = TextAndWord;
  using Answer = std::size_t;  // The length of the text, if the word is not in it.
};

TextAndWord Letters(std::int64_t size, Random& random) {
  constexpr std::string_view kAlphabet = "abcdefghijklmnopqrstuvwxyz";
  return {RandomText(size, kAlphabet, random), RandomText(size / 4 + 1, kAlphabet, random)};
}

const Problem<Substring> kProblem({.name = "substring",
                                   .shapes = {{.name = "random", .generate = Letters}}});

std::size_t AtEachPlace(const TextAndWord& input) {
  const auto& [text, word] = input;
  for (std::size_t place = 0; place + word.size() <= text.size(); ++place) {
    std::size_t same = 0;
    while (same < word.size() && text[place + same] == word[same]) ++same;
    if (same == word.size()) return place;
  }
  return text.size();
}

std::size_t ByHorspool(const TextAndWord& input) {
  const auto& [text, word] = input;
  const std::boyer_moore_horspool_searcher searcher(word.begin(), word.end());
  return std::search(text.begin(), text.end(), searcher) - text.begin();
}

// Knuth, Morris and Pratt's.
std::size_t ByBorders(const TextAndWord& input) {
  const auto& [text, word] = input;
  std::vector<std::size_t> border(word.size() + 1);
  const auto extend = [&](std::size_t same, char letter) {
    while (same > 0 && word[same] != letter) same = border[same];
    return same + (word[same] == letter);
  };
  for (std::size_t i = 1; i < word.size(); ++i) border[i + 1] = extend(border[i], word[i]);
  for (std::size_t end = 0, same = 0; end <= text.size(); same = extend(same, text[end++])) {
    if (same == word.size()) return end - same;
  }
  return text.size();
}

const std::array kApproaches = {
    Approach<Substring>({.name = "naive", .time = "<= n", .solve = AtEachPlace}),
    Approach<Substring>({.name = "std-horspool", .time = "<= n", .solve = ByHorspool}),
    Approach<Substring>({.name = "borders", .time = "<= n", .solve = ByBorders}),
};

}  // namespace
}  // namespace ladder::worst_subjects
