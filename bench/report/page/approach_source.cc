#include "bench/report/page/approach_source.h"

#include <algorithm>
#include <cstddef>
#include <span>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/report/page/line_diff.h"

namespace ladder::bench {

namespace {

// How many lines the hook at their start takes; 0 if there is none, or if more code follows it.
std::size_t LinesOfHook(std::span<const std::string> lines) {
  if (!absl::StartsWith(absl::StripLeadingAsciiWhitespace(lines[0]), "LADDER_TRACE")) return 0;
  int depth = 0;
  char quote = 0;
  for (std::size_t count = 1; const std::string& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const char c = line[i];
      if (quote) {
        i += c == '\\' ? 1 : 0;
        if (c == quote) quote = 0;
      } else if (c == '"' || (c == '\'' && i > 0 && !absl::ascii_isalnum(line[i - 1]))) {
        quote = c;
      } else if (c == ';' && depth == 0) {
        return i + 1 == line.size() ? count : 0;
      } else {
        depth += (c == '(') - (c == ')');
      }
    }
    ++count;
  }
  return 0;
}

// A hook stays if it is the body of a loop or a branch, since the next line would then pass for
// that.
void AddWithoutHooks(std::span<const std::string> lines, int number, ApproachSource& parts) {
  std::vector<std::string>& code = parts.code;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool is_body = !code.empty() && !absl::StrContains(code.back(), "//") &&
                         (code.back().ends_with(')') || code.back().ends_with("else"));
    if (const std::size_t length = is_body ? 0 : LinesOfHook(lines.subspan(i)); length > 0) {
      i += length - 1;
    } else if (lines[i] != "#include \"ladder/trace.h\"") {
      code.push_back(lines[i]);
      parts.numbers.push_back(number + static_cast<int>(i));
    }
  }
}

struct Likeness {
  std::ptrdiff_t kept = 0;
  std::ptrdiff_t changed = 0;
};

Likeness LikenessOf(const ApproachInfo& base, const std::vector<std::string>& code) {
  const std::vector<DiffLine> diff = DiffLines(SplitSource(base.source).code, code);
  const std::ptrdiff_t kept = std::ranges::count(diff, DiffLine::Kind::kKept, &DiffLine::kind);
  return {kept, std::ssize(diff) - kept};
}

}  // namespace

ApproachSource SplitSource(const std::string& source) {
  std::vector<std::string> lines =
      absl::StrSplit(absl::StrReplaceAll(source, {{"\t", "    "}}), '\n');
  for (std::string& line : lines) absl::StripTrailingAsciiWhitespace(&line);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();

  ApproachSource parts;
  auto line = lines.begin();
  for (bool in_paragraph = false; line != lines.end() && line->starts_with("//"); ++line) {
    std::string words = line->substr(std::min(line->find_first_not_of('/'), line->size()));
    absl::StripLeadingAsciiWhitespace(&words);
    if (!words.empty() && in_paragraph) {
      parts.idea.back().append(" ").append(words);
    } else if (!words.empty()) {
      parts.idea.push_back(words);
    }
    in_paragraph = !words.empty();
  }
  while (line != lines.end() && line->empty()) ++line;
  AddWithoutHooks({line, lines.end()}, static_cast<int>(line - lines.begin()) + 1, parts);
  return parts;
}

const ApproachInfo* DiffBase(const ProblemInfo& problem, const ApproachInfo& approach) {
  const ApproachInfo* base = nullptr;
  for (const ApproachInfo& other : problem.approaches) {
    if (other.name == approach.name) break;
    if (other.rung <= approach.rung && (base == nullptr || other.rung > base->rung)) base = &other;
  }
  if (base == nullptr) return nullptr;
  const std::vector<std::string> before = SplitSource(base->source).code;
  const std::vector<std::string> after = SplitSource(approach.source).code;
  if (before.empty() || after.empty() || before == after) return nullptr;

  constexpr double kClearlyFewer = 0.75;
  const Likeness usual = LikenessOf(*base, after);
  double fewest = kClearlyFewer * usual.changed;
  for (const ApproachInfo& other : problem.approaches) {
    if (other.name == approach.name) break;
    const auto [kept, changed] = LikenessOf(other, after);
    if (kept <= usual.kept || changed == 0 || changed >= fewest) continue;
    fewest = changed;
    base = &other;
  }
  return base;
}

}  // namespace ladder::bench
