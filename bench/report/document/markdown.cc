#include "bench/report/document/markdown.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <variant>

#include <absl/strings/str_cat.h>

#include "bench/report/printable.h"

namespace ladder::bench {
namespace {

// GitHub takes comments of up to 65,536 characters.
constexpr std::size_t kMostBytesOfAComment = 55'000;

std::string MarkdownText(const std::string& text) {
  std::string escaped;
  for (const char c : Printable(text)) {
    const bool starts_block =
        escaped.empty() && text.size() > 1 && text[1] == ' ' && (c == '-' || c == '+');
    if (starts_block || std::string_view(R"(\`*_[]<>|&~$#!)").find(c) != std::string_view::npos) {
      absl::StrAppend(&escaped, "&#", static_cast<int>(c), ";");
    } else {
      escaped += c;
    }
    if (c == '@') escaped += "&#8203;";  // A space of no width, so that nobody is mentioned.
  }
  return escaped;
}

std::string MarkdownTitle(const Title& title, int depth) {
  const std::string text = MarkdownText(title.text);
  return absl::StrCat(std::string(depth + title.level, '#'), " ",
                      title.link.empty() ? text : absl::StrCat("[", text, "](", title.link, ")"),
                      "\n");
}

// It ends with the row that passes `room` bytes.
std::string MarkdownTable(const Table& table, std::size_t room) {
  const bool has_remarks = table.HasRemarks();
  std::string text = table.speaks_for_itself ? "|" : MarkdownText(table.caption) + "\n\n|";
  for (const Column& column : table.columns)
    absl::StrAppend(&text, " ", MarkdownText(column.heading), " |");
  text += has_remarks ? " remark |\n|" : "\n|";
  for (const Column& column : table.columns) text += column.numeric ? "--:|" : "---|";
  if (has_remarks) text += "---|";
  for (const GridRow& row : table.rows) {
    if (text.size() > room) break;
    text += "\n|";
    for (const char* mark = row.fails ? "**" : ""; const std::string& cell : row.cells) {
      absl::StrAppend(&text, " ", mark, MarkdownText(cell), mark, " |");
      mark = "";
    }
    if (has_remarks) absl::StrAppend(&text, " ", MarkdownText(row.remark), " |");
  }
  return text + '\n';
}

// Titles and tables end at `most_bytes`, with the sentence `rest`. Other sentences are few.
std::string WriteMarkdown(const Document& document, int depth, std::size_t most_bytes,
                          std::string rest) {
  std::string text;
  bool is_in_list = false;
  for (const DocumentPart& part : document.parts) {
    const auto* const sentence = std::get_if<Sentence>(&part);
    const bool is_item = sentence && sentence->tone > Tone::kOutcome;
    if (text.size() >= most_bytes && (!sentence || is_item)) continue;
    if (!(std::exchange(is_in_list, is_item) && is_item) && !text.empty()) text += '\n';
    if (sentence) {
      const char* const mark = sentence->tone == Tone::kOutcome ? "**" : "";
      absl::StrAppend(&text, is_item ? "- " : mark, MarkdownText(sentence->text), mark, "\n");
    } else if (const auto* const title = std::get_if<Title>(&part)) {
      text += MarkdownTitle(*title, depth);
    } else {
      text += MarkdownTable(std::get<Table>(part), most_bytes - std::min(most_bytes, text.size()));
    }
    if (text.size() >= most_bytes) text += std::exchange(rest, "");
  }
  return text;
}

}  // namespace

std::string AsMarkdown(const Document& document) {
  return WriteMarkdown(document, 1, std::string::npos, "");
}

std::string AsComment(const Document& document, const std::string& whole_file) {
  return WriteMarkdown(document, 2, kMostBytesOfAComment, "\nThe rest is in " + whole_file + ".\n");
}

}  // namespace ladder::bench
