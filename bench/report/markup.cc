#include "bench/report/markup.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/report/printable.h"
#include "bench/report/templates.h"

namespace ladder::bench {

Markup::Markup(const std::string& text)
    : markup_(absl::StrReplaceAll(
          Printable(text),
          {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}})) {}

Markup Markup::FromTemplate(std::string_view markup, const std::map<std::string, Markup>& values) {
  std::map<std::string, std::string> markups;
  for (const auto& [name, value] : values) markups.emplace(name, value.markup_);
  Markup result;
  result.markup_ = FillTemplate(markup, markups);
  return result;
}

Markup Markup::Opening(std::string_view tag, std::initializer_list<Attribute> attributes) {
  Markup result;
  result.markup_.append("<").append(tag);
  for (const auto& [name, value] : attributes) {
    if (value.empty()) continue;
    absl::StrAppend(&result.markup_, " ", std::string(name), "=\"", Markup(value).markup_, "\"");
  }
  return result;
}

Markup Markup::Element(std::string_view tag, std::initializer_list<Attribute> attributes,
                       const Markup& content) {
  Markup result = Opening(tag, attributes);
  result.markup_.append(">").append(content.markup_).append("</").append(tag).append(">");
  return result;
}

Markup Markup::EmptyElement(std::string_view tag, std::initializer_list<Attribute> attributes) {
  Markup result = Opening(tag, attributes);
  result.markup_.append("/>");
  return result;
}

Markup Markup::JsonScript(const std::string& json) {
  // Entities mean nothing in a script. These characters occur only in JSON's strings, where its own
  // escapes serve.
  Markup content;
  content.markup_ =
      absl::StrReplaceAll(json, {{"<", "\\u003c"}, {">", "\\u003e"}, {"&", "\\u0026"}});
  return Element("script", {{"type", "application/json"}}, content);
}

}  // namespace ladder::bench
