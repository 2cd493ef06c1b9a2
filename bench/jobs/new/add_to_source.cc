#include "bench/jobs/new/add_to_source.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kNowhere = std::string::npos;

bool IsInWord(char c) { return absl::ascii_isalnum(c) || c == '_'; }

std::string WordAfter(const std::string& text, std::string_view before) {
  const std::size_t found = text.find(before);
  std::string word;
  for (std::size_t i = found + before.size(); found != kNowhere && IsInWord(text[i]); ++i)
    word += text[i];
  return word;
}

// Whole words only.
std::string Renamed(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != kNowhere; at = text.find(from, at + 1)) {
    if ((at > 0 && IsInWord(text[at - 1])) || IsInWord(text[at + from.size()])) continue;
    text.replace(at, from.size(), to);
    at += to.size() - 1;
  }
  return text;
}

// From the start of the line that holds `at` to the bracket that closes the next `opening`, and
// the rest of its line.
std::string_view Statement(std::string_view source, std::size_t at, char opening, char closing) {
  const std::size_t first = source.rfind('\n', at) + 1;
  int depth = 0;
  for (std::size_t i = source.find(opening, at); i < source.size(); ++i) {
    depth += (source[i] == opening) - (source[i] == closing);
    if (depth == 0)
      return source.substr(first, std::min(source.find('\n', i), source.size() - 1) + 1 - first);
  }
  return {};
}

// Of those that hold `text`.
std::string_view LastRegistration(const std::string& source, const std::string& text = "") {
  std::string_view last;
  for (std::size_t at = source.find("\nconst "); at != kNowhere;
       at = source.find("\nconst ", at + 1)) {
    const std::string type = source.substr(at, source.find('<', at) - at);
    if (type.rfind('\n') != 0 || (!type.ends_with("Approach") && !type.ends_with("Structure")))
      continue;
    const std::string_view statement = Statement(source, at + 1, '(', ')');
    if (statement.find(text) != kNowhere) last = statement;
  }
  return last;
}

// One that starts in the first column.
std::string_view Definition(const std::string& source, const std::string& function) {
  const std::string call = ' ' + function + '(';
  for (std::size_t at = source.find(call); at != kNowhere; at = source.find(call, at + 1)) {
    const bool is_outermost = absl::ascii_isalpha(source[source.rfind('\n', at) + 1]);
    const bool is_in_a_body = source.find('{', source.rfind('\n', at) + 1) < at;
    if (is_outermost && !is_in_a_body && source.find('{', at) < source.find(';', at))
      return Statement(source, at, '{', '}');
  }
  return {};
}

// "TwoRows" for "two-rows", with a number if the source has that word.
std::string FreeIdentifier(const std::string& source, const std::string& name) {
  std::string plain;
  for (bool starts_word = true; const char c : name) {
    if (absl::ascii_isalnum(c)) plain += starts_word ? absl::ascii_toupper(c) : c;
    starts_word = !absl::ascii_isalnum(c);
  }
  const auto is_taken = [&](const std::string& word) {
    return Renamed(source, word, "?") != source;
  };
  std::string word = plain;
  for (int copy = 2; is_taken(word) || is_taken('k' + word); ++copy)
    word = absl::StrCat(plain, copy);
  return word;
}

std::string NameField(const std::string& name) { return ".name = \"" + name + '"'; }

}  // namespace

std::optional<std::filesystem::path> FindWholeSource(const std::string& problem) {
  std::vector<std::filesystem::path> folders = {problem};
  for (std::filesystem::path folder = std::filesystem::current_path(); folder.has_relative_path();
       folder = folder.parent_path())
    folders.push_back(folder);
  for (const std::filesystem::path& folder : folders) {
    const std::filesystem::path file = folder / "problem.cc";
    if (!std::filesystem::is_regular_file(file)) continue;
    const std::string source = ReadDataFile(file);
    if (absl::StrContains(source, NameField(problem)) && !LastRegistration(source).empty())
      return std::filesystem::proximate(file);
  }
  return std::nullopt;
}

std::string WithCopyOfApproach(const std::string& source, const std::string& name,
                               const std::string& from) {
  if (absl::StrContains(source, NameField(name)))
    throw UsageError("problem.cc has the name \"" + name + "\" already");
  const std::string_view last = LastRegistration(source);
  std::string copy(LastRegistration(source, from.empty() ? "" : NameField(from)));
  if (copy.empty()) throw UsageError("--from: problem.cc has no approach \"" + from + '"');
  const std::size_t field = copy.find(".name = \"");
  if (field == kNowhere)
    throw UsageError("the last approach in problem.cc has no .name = \"...\" to change");
  const std::string model = copy.substr(field + 9, copy.find('"', field + 9) - field - 9);
  const std::string identifier = FreeIdentifier(source, name);
  copy = Renamed(copy, WordAfter(copy, "> "), 'k' + identifier);
  const std::string function = WordAfter(copy, ".solve = ");
  if (const std::string_view body = Definition(source, function);
      !function.empty() && !body.empty())
    copy = Renamed(std::string(body) + '\n' + copy, function, identifier);

  const std::size_t end = last.data() + last.size() - source.data();
  return absl::StrCat(source.substr(0, end), "\n// A copy of ", model,
                      ". Make one change, say here what it buys, and set the rung and claims.\n",
                      absl::StrReplaceAll(copy, {{NameField(model), NameField(name)}}),
                      source.substr(end));
}

}  // namespace ladder::bench
