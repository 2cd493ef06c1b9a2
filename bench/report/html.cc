#include "bench/report/html.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/report/templates.h"
#include "bench/report/text.h"

namespace ladder::bench {

Html::Html(const std::string& text)
    : markup_(absl::StrReplaceAll(
          Printable(text),
          {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}})) {}

Html Html::FromTemplate(std::string_view markup, const std::map<std::string, Html>& values) {
  std::map<std::string, std::string> markups;
  for (const auto& [name, value] : values) markups.emplace(name, value.markup_);
  Html html;
  html.markup_ = FillTemplate(markup, markups);
  return html;
}

Html Html::Element(std::string_view tag, std::initializer_list<Attribute> attributes,
                   const Html& content) {
  Html html;
  html.markup_.append("<").append(tag);
  for (const auto& [name, value] : attributes) {
    if (value.empty()) continue;
    absl::StrAppend(&html.markup_, " ", std::string(name), "=\"", Html(value).markup_, "\"");
  }
  html.markup_.append(">").append(content.markup_).append("</").append(tag).append(">");
  return html;
}

Html Html::JsonScript(const std::string& json) {
  // Entities mean nothing in a script. These characters occur only in JSON's strings, where its own
  // escapes serve.
  Html content;
  content.markup_ =
      absl::StrReplaceAll(json, {{"<", "\\u003c"}, {">", "\\u003e"}, {"&", "\\u0026"}});
  return Element("script", {{"type", "application/json"}}, content);
}

}  // namespace ladder::bench
