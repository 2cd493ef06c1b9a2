#include "bench/report/page/approach_source.h"

#include <algorithm>
#include <span>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {

namespace {

// A hook stays if more code follows on its line; or if it is the body of a loop or a branch, since
// the next line would then pass for that body.
std::vector<std::string> WithoutHooks(std::span<const std::string> lines) {
  std::vector<std::string> code;
  bool in_hook = false;
  for (const std::string& line : lines) {
    const bool is_body =
        !code.empty() && (code.back().ends_with(')') || code.back().ends_with("else"));
    in_hook =
        in_hook || (absl::StartsWith(absl::StripLeadingAsciiWhitespace(line), "LADDER_TRACE") &&
                    !is_body && !absl::StrContains(line, "; "));
    if (!in_hook && line != "#include \"ladder/trace.h\"") code.push_back(line);
    in_hook = in_hook && !absl::StrContains(line, ';');
  }
  return code;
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
  parts.code = WithoutHooks({line, lines.end()});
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
  return before.empty() || after.empty() || before == after ? nullptr : base;
}

}  // namespace ladder::bench
