// What a command has to say, as plain text with a structure. It is built once, and written for a
// terminal, as Markdown, or into a page. Any bytes are safe in it: each writer escapes its own way.

#ifndef BENCH_REPORT_DOCUMENT_DOCUMENT_H_
#define BENCH_REPORT_DOCUMENT_DOCUMENT_H_

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

namespace ladder::bench {

struct Title {
  int level = 1;  // From 1 to 3.
  std::string text{};
  std::string link{};
};

enum class Tone {
  kPlain,
  kOutcome,  // What it all comes to. A terminal has it last, where it cannot scroll out of sight.
  // These are items of a list.
  kFault,
  kAdvice,
  kForecast,
  kNote,
};

struct Sentence {
  Tone tone = Tone::kPlain;
  std::string text{};
};

struct Column {
  std::string heading;
  bool numeric = false;
};

struct GridRow {
  std::vector<std::string> cells;
  std::string remark{};  // Follows the cells.
  bool fails = false;    // It is made to stand out.
};

struct Table {
  std::string caption{};
  std::vector<Column> columns{};
  std::vector<GridRow> rows{};     // With none, the table is left out.
  bool speaks_for_itself = false;  // Only a page, which has many, shows its caption.
  bool is_wide = false;            // It has long names that only their full length tells apart.

  bool HasRemarks() const {
    return !std::ranges::all_of(rows, &std::string::empty, &GridRow::remark);
  }
};

using DocumentPart = std::variant<Title, Sentence, Table>;

struct Document {
  std::vector<DocumentPart> parts{};

  void Add(Tone tone, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      if (!text.empty()) parts.emplace_back(Sentence{tone, text});
    }
  }
  void Add(const Title& title) { parts.emplace_back(title); }
  void Add(const Table& table) {
    if (!table.rows.empty()) parts.emplace_back(table);
  }
  void Add(const Document& more) {
    parts.insert(parts.end(), more.parts.begin(), more.parts.end());
  }
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_DOCUMENT_DOCUMENT_H_
