#include "ladder/two_strings.h"

#include <algorithm>
#include <array>

#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/scanner.h"
#include "ladder/text.h"
#include "ladder/value_reader.h"
#include "ladder/values.h"

namespace ladder {
namespace {

constexpr std::string_view kTwoStringsUsage = "; the input is two strings, a line each";

// Whether it opens as `text1 = "` does, or has a double quote at each end.
bool IsPastedPair(std::string_view text) {
  if (text.find('"') == text.npos && text.find("\u201C") == text.npos) return false;
  Scanner scanner(text, text, Scanner::Quotes::kKept);
  bool labelled = false;
  for (; scanner.TakeLabel(); scanner.TakeBlanks()) labelled = true;
  const std::string_view rest = scanner.rest();
  if (labelled) return rest.starts_with('"') || rest.starts_with("\u201C");
  return rest.starts_with('"') && rest[rest.find_last_not_of(" \n")] == '"';
}

TwoStrings ReadPastedPair(std::string_view text) {
  ValueReader reader(text);
  TwoStrings strings = {reader.Text(), reader.Text()};
  reader.Finish();
  return strings;
}

TwoStrings ReadTwoLines(std::string_view text) {
  if (text.empty()) throw InputError("no input");
  const std::size_t first_end = std::min(text.find('\n'), text.size());
  if (first_end + 1 >= text.size())
    throw InputError("the second string is missing" + std::string(kTwoStringsUsage));
  const std::size_t second_end = std::min(text.find('\n', first_end + 1), text.size());
  if (const std::size_t extra = text.find_first_not_of(" \t\n", second_end); extra != text.npos)
    throw InputError(Place(text, extra) + ": this is a third string" +
                     std::string(kTwoStringsUsage));
  return {std::string(text.substr(0, first_end)),
          std::string(text.substr(first_end + 1, second_end - first_end - 1))};
}

std::string InQuotes(std::string_view string) {
  const std::string written = WriteText(string);
  return written.starts_with('"') ? written : '"' + written + '"';
}

}  // namespace

TwoStrings ReadTwoStrings(std::string_view text) {
  TwoStrings strings = IsPastedPair(text) ? ReadPastedPair(text) : ReadTwoLines(text);
  if (const std::size_t longest = std::max(strings.first.size(), strings.second.size());
      longest > kMaxLetters) {
    throw InputError("a string has " + std::to_string(longest) + " bytes; the limit is " +
                     std::to_string(kMaxLetters));
  }
  return strings;
}

std::string WriteTwoStrings(const TwoStrings& strings) {
  const auto& [first, second] = strings;
  std::string lines = first + '\n' + second + '\n';
  if (std::ranges::count(lines, '\n') == 2 && lines.find('\r') == lines.npos &&
      !IsPastedPair(lines))
    return lines;
  return "text1 = " + InQuotes(first) + ", text2 = " + InQuotes(second) + '\n';
}

bool AreText(const TwoStrings& strings) {
  try {
    const std::string text = WriteTwoStrings(strings);
    return DecodeText(text) == text;
  } catch (const InputError&) {
    return false;
  }
}

std::string EditedCopy(std::string_view original, std::size_t size, std::uint64_t period,
                       std::string_view alphabet, Random& random) {
  enum Edit { kReplace, kDrop, kInsert };
  std::string copy;
  copy.reserve(size);
  for (std::size_t next = 0; copy.size() < size && next < original.size();) {
    const std::uint64_t edit = random.Below(3 * period);
    if (edit == kReplace || edit == kInsert) {
      copy += alphabet[random.Below(alphabet.size())];
    } else if (edit != kDrop) {
      copy += original[next];
    }
    if (edit != kInsert) ++next;
  }
  copy += RandomText(size - copy.size(), alphabet, random);
  return copy;
}

TwoStrings ArbitraryTwoStrings(std::int64_t size, Random& random) {
  constexpr std::array<std::string_view, 5> kAlphabets = {
      "ab", "ACGT", kLowerCase, "aA0 ~",
      "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"};
  const std::string_view alphabet = kAlphabets[random.Below(kAlphabets.size())];
  const std::string_view other = kAlphabets[random.Below(kAlphabets.size())];
  const std::int64_t other_size = random.Below(3) == 0 ? size : random.Between(0, size);
  std::string first = RandomText(size, alphabet, random);
  std::string second =
      random.Below(3) == 0
          ? EditedCopy(first, other_size, 10, alphabet, random)
          : RandomText(other_size, random.Below(3) == 0 ? other : alphabet, random);
  if (random.Below(4) == 0) {
    for (std::string* string : {&first, &second}) {
      for (std::size_t i = random.Below(4); i + 2 <= string->size(); i += random.Between(2, 9))
        string->replace(i, 2, random.Below(2) == 0 ? "\u00E9" : "\u00F1");
    }
  }
  if (random.Below(2) == 0) first.swap(second);
  return {std::move(first), std::move(second)};
}

std::vector<TwoStrings> SmallTwoStrings() {
  std::vector<std::string> strings = {""};
  for (const std::vector<char>& letters : AllLists<char>({'a', 'b', 'c'}, 4)) {
    if (letters.size() < 4 || std::ranges::count(letters, 'c') == 0)
      strings.emplace_back(letters.begin(), letters.end());
  }
  std::vector<TwoStrings> pairs;
  for (const std::string& first : strings) {
    for (const std::string& second : strings) pairs.emplace_back(first, second);
  }
  std::ranges::stable_sort(pairs, {}, CountValues<TwoStrings>);
  return pairs;
}

// General shrinking never empties a string.
std::vector<TwoStrings> ShrinkTwoStrings(const TwoStrings& strings) {
  std::vector<TwoStrings> simpler = ShrinkValue(strings);
  if (!strings.second.empty()) simpler.emplace(simpler.begin(), strings.first, "");
  if (!strings.first.empty()) simpler.emplace(simpler.begin(), "", strings.second);
  return simpler;
}

Drawing DrawTwoStrings(const TwoStrings& strings) {
  const auto letters = [](const char* label, const std::string& text) {
    return DrawBoxes(label, std::ssize(text), [&](std::int64_t i) { return text.substr(i, 1); });
  };
  const auto& [first, second] = strings;
  return {DrawRuler(1, std::max(std::ssize(first), std::ssize(second))), letters("first", first),
          letters("second", second)};
}

}  // namespace ladder
