#include "approaches/common_subsequence/problem.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ladder/drawing.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/scanner.h"
#include "ladder/text.h"
#include "ladder/value_reader.h"

namespace ladder::common_subsequence {
namespace {

constexpr std::string_view kAlphabet = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kUsage = "; the input is two strings, a line each";

// Whether it opens as `text1 = "` does, or has a double quote at each end.
bool IsPasted(std::string_view text) {
  if (text.find('"') == text.npos && text.find("\u201C") == text.npos) return false;
  Scanner scanner(text, text, Scanner::Quotes::kKept);
  bool labelled = false;
  for (; scanner.TakeLabel(); scanner.TakeBlanks()) labelled = true;
  const std::string_view rest = scanner.rest();
  if (labelled) return rest.starts_with('"') || rest.starts_with("\u201C");
  return rest.starts_with('"') && rest[rest.find_last_not_of(" \n")] == '"';
}

Strings ReadPasted(std::string_view text) {
  ValueReader reader(text);
  Strings strings = {reader.Text(), reader.Text()};
  reader.Finish();
  return strings;
}

Strings ReadLines(std::string_view text) {
  if (text.empty()) throw InputError("no input");
  const std::size_t first_end = std::min(text.find('\n'), text.size());
  if (first_end + 1 >= text.size())
    throw InputError("the second string is missing" + std::string(kUsage));
  const std::size_t second_end = std::min(text.find('\n', first_end + 1), text.size());
  if (const std::size_t extra = text.find_first_not_of(" \t\n", second_end); extra != text.npos)
    throw InputError(Place(text, extra) + ": this is a third string" + std::string(kUsage));
  return {std::string(text.substr(0, first_end)),
          std::string(text.substr(first_end + 1, second_end - first_end - 1))};
}

Strings Read(std::string_view text) {
  Strings strings = IsPasted(text) ? ReadPasted(text) : ReadLines(text);
  if (const std::size_t longest = std::max(strings.first.size(), strings.second.size());
      longest > kMaxLength) {
    throw InputError("a string has " + std::to_string(longest) + " bytes; the limit is " +
                     std::to_string(kMaxLength));
  }
  return strings;
}

std::string InQuotes(std::string_view string) {
  const std::string written = WriteText(string);
  return written.starts_with('"') ? written : '"' + written + '"';
}

// Two lines, unless they would be read as something else.
std::string Write(const Strings& strings) {
  const auto& [first, second] = strings;
  std::string lines = first + '\n' + second + '\n';
  if (std::ranges::count(lines, '\n') == 2 && lines.find('\r') == lines.npos && !IsPasted(lines))
    return lines;
  return "text1 = " + InQuotes(first) + ", text2 = " + InQuotes(second) + '\n';
}

// Whether a file can hold them. Cutting a character in two leaves bytes that are not text.
bool IsText(const Strings& strings) {
  try {
    const std::string text = Write(strings);
    return DecodeText(text) == text;
  } catch (const InputError&) {
    return false;
  }
}

auto FromAlphabets(std::string_view of_first, std::string_view of_second) {
  return [=](std::int64_t n, std::int64_t m, Random& random) {
    return Strings{RandomText(n, of_first, random), RandomText(m, of_second, random)};
  };
}

// A copy in which one letter in `period` is replaced, dropped or has another put before it. It is
// then cut to `size`, or filled up at random.
std::string Edited(std::string_view original, std::size_t size, std::uint64_t period,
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

Strings Similar(std::int64_t n, std::int64_t m, Random& random) {
  std::string first = RandomText(n, kAlphabet, random);
  std::string second = Edited(first, m, 100, kAlphabet, random);
  return {std::move(first), std::move(second)};
}

Strings Sorted(std::int64_t n, std::int64_t m, Random& random) {
  Strings strings = {RandomText(n, kAlphabet, random), RandomText(m, kAlphabet, random)};
  std::ranges::sort(strings.first);
  std::ranges::sort(strings.second);
  return strings;
}

// Unequal lengths, an empty string, near copies, letters so rare that a carry crosses a whole word,
// and bytes above 127.
Strings Arbitrary(std::int64_t size, Random& random) {
  constexpr std::array<std::string_view, 5> kAlphabets = {
      "ab", "ACGT", kAlphabet, "aA0 ~",
      "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"};
  const std::string_view alphabet = kAlphabets[random.Below(kAlphabets.size())];
  const std::string_view other = kAlphabets[random.Below(kAlphabets.size())];
  const std::int64_t other_size = random.Below(3) == 0 ? size : random.Between(0, size);
  std::string first = RandomText(size, alphabet, random);
  std::string second =
      random.Below(3) == 0
          ? Edited(first, other_size, 10, alphabet, random)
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

// Every pair with up to three of three letters, or four of two.
std::vector<Strings> SmallStrings() {
  std::vector<std::string> strings = {""};
  for (const std::vector<char>& letters : AllLists<char>({'a', 'b', 'c'}, 4)) {
    if (letters.size() < 4 || std::ranges::count(letters, 'c') == 0)
      strings.emplace_back(letters.begin(), letters.end());
  }
  std::vector<Strings> pairs;
  for (const std::string& first : strings) {
    for (const std::string& second : strings) pairs.emplace_back(first, second);
  }
  std::ranges::stable_sort(pairs, {}, CountValues<Strings>);
  return pairs;
}

// General shrinking never empties a string.
std::vector<Strings> Shrink(const Strings& strings) {
  std::vector<Strings> simpler = ShrinkValue(strings);
  if (!strings.second.empty()) simpler.emplace(simpler.begin(), strings.first, "");
  if (!strings.first.empty()) simpler.emplace(simpler.begin(), "", strings.second);
  return simpler;
}

Drawing Draw(const Strings& strings) {
  const auto letters = [](const char* label, const std::string& text) {
    return DrawBoxes(label, std::ssize(text), [&](std::int64_t i) { return text.substr(i, 1); });
  };
  const auto& [first, second] = strings;
  return {DrawRuler(1, std::max(std::ssize(first), std::ssize(second))), letters("first", first),
          letters("second", second)};
}

const Problem<CommonSubsequence> kProblem({
    .name = "common-subsequence",
    .summary = "How long is the longest string that can be made from each of two others by "
               "striking out letters?",
    .example = "abcde\nace\n",
    .read = Read,
    .write = Write,
    .shapes =
        {
            {.name = "26-letters",
             .summary = "random strings of a to z",
             .generate = FromAlphabets(kAlphabet, kAlphabet)},
            {.name = "4-letters",
             .summary = "random strings of ACGT",
             .generate = FromAlphabets("ACGT", "ACGT")},
            {.name = "similar",
             .summary = "a copy with one letter in 100 edited, then cut or filled up to length",
             .generate = Similar},
            {.name = "one-letter",
             .summary = "one letter throughout, so every pair matches",
             .generate = FromAlphabets("a", "a")},
            {.name = "disjoint",
             .summary = "a to m against n to z, so no pair matches",
             .generate = FromAlphabets(kAlphabet.substr(0, 13), kAlphabet.substr(13))},
            {.name = "sorted",
             .summary = "random strings of a to z, each sorted",
             .generate = Sorted},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallStrings,
    .shrink = Shrink,
    .trace_legend = "A state is the lengths of a prefix of each string. Its value is the length of "
                    "their longest common subsequence.",
    .parameters = {{"n", "letters in the first string", 3000, kMaxLength},
                   {"m", "letters in the second string", 3000, kMaxLength}},
    .valid = IsText,
    .call_name = "longest",
    .cell_name = "longest",
    .draw = Draw,
});

}  // namespace
}  // namespace ladder::common_subsequence
