// Builds HTML and SVG in which text can only ever be text.

#ifndef BENCH_REPORT_MARKUP_H_
#define BENCH_REPORT_MARKUP_H_

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace ladder::bench {

// Plain text converts to markup by being escaped, so escaping cannot be forgotten.
class Markup {
 public:
  struct Attribute {
    std::string_view name;
    std::string value;  // Plain text. If it is empty, the attribute is left out.
  };

  Markup() = default;
  Markup(const std::string& text);  // Implicit.
  Markup(const char* text) : Markup(std::string(text)) {}

  // `markup` and `tag` must be the program's own, never a user's.
  static Markup FromTemplate(std::string_view markup,
                             const std::map<std::string, Markup>& values = {});
  static Markup Element(std::string_view tag, std::initializer_list<Attribute> attributes,
                        const Markup& content = {});

  // In SVG's short form, which HTML allows only inside an image.
  static Markup EmptyElement(std::string_view tag, std::initializer_list<Attribute> attributes);

  // A script element that holds data and never runs. `json` must be valid, and may hold any text.
  static Markup JsonScript(const std::string& json);

  Markup& operator+=(const Markup& other) {
    markup_ += other.markup_;
    return *this;
  }
  friend Markup operator+(Markup left, const Markup& right) { return std::move(left += right); }

  const std::string& markup() const { return markup_; }

 private:
  static Markup Opening(std::string_view tag, std::initializer_list<Attribute> attributes);

  std::string markup_;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_MARKUP_H_
