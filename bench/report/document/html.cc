#include "bench/report/document/html.h"

#include <algorithm>
#include <utility>
#include <variant>

#include <absl/strings/str_cat.h>

#include "bench/report/printable.h"

namespace ladder::bench {
namespace {

// A table wider than the screen scrolls by itself, by keyboard too.
Markup HtmlTable(const Table& table, const TableLook& look) {
  const bool has_remarks = table.HasRemarks();
  const auto cell = [&](const char* tag, std::size_t column, const Markup& content) {
    const bool is_numeric = column < table.columns.size() && table.columns[column].numeric;
    return Markup::Element(tag, {{"class", is_numeric ? "" : "words"}}, content);
  };
  Markup headings;
  for (std::size_t i = 0; i < table.columns.size(); ++i)
    headings += cell("th", i, Printable(table.columns[i].heading));
  if (has_remarks) headings += cell("th", table.columns.size(), "remark");
  Markup rows;
  for (std::size_t number = 0; const GridRow& row : table.rows) {
    Markup cells = cell("th", 0,
                        look.first_cell ? look.first_cell(number++, row.cells[0])
                                        : Markup(Printable(row.cells[0])));
    for (std::size_t i = 1; i < row.cells.size(); ++i)
      cells += cell("td", i, Printable(row.cells[i]));
    if (has_remarks) cells += cell("td", table.columns.size(), Printable(row.remark));
    rows += Markup::Element("tr", {{"class", row.fails ? "fault" : ""}}, cells);
  }
  const Markup content =
      (table.caption.empty() ? Markup()
                             : Markup::Element("caption", {}, Printable(table.caption))) +
      Markup::Element("thead", {}, Markup::Element("tr", {}, headings)) +
      Markup::Element("tbody", {}, rows);
  return Markup::Element("div", {{"class", "scroll"}, {"tabindex", "0"}},
                         Markup::Element("table", {{"class", look.style}}, content));
}

Markup HtmlTitle(const Title& title) {
  const Markup text = Printable(title.text);
  return Markup::Element(
      absl::StrCat("h", title.level), {},
      title.link.empty() ? text : Markup::Element("a", {{"href", title.link}}, text));
}

}  // namespace

Markup AsHtml(const Document& document, const TableLook& look) {
  Markup html;
  Markup items;
  const auto end_list = [&] {
    if (!items.markup().empty()) html += Markup::Element("ul", {}, std::exchange(items, {}));
  };
  for (const DocumentPart& part : document.parts) {
    const auto* const sentence = std::get_if<Sentence>(&part);
    if (sentence && sentence->tone > Tone::kOutcome) {
      const char* const style =
          sentence->tone == Tone::kFault ? "fault" : (sentence->tone == Tone::kNote ? "muted" : "");
      items += Markup::Element("li", {{"class", style}}, Printable(sentence->text));
      continue;
    }
    end_list();
    if (sentence) {
      html += Markup::Element("p", {}, Printable(sentence->text));
    } else if (const auto* const title = std::get_if<Title>(&part)) {
      html += HtmlTitle(*title);
    } else {
      html += HtmlTable(std::get<Table>(part), look);
    }
  }
  end_list();
  return html;
}

}  // namespace ladder::bench
