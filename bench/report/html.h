// Builds markup in which text can only ever be text.

#ifndef BENCH_REPORT_HTML_H_
#define BENCH_REPORT_HTML_H_

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace ladder::bench {

// Markup. Plain text converts to it by being escaped, so escaping cannot be forgotten.
class Html {
 public:
  struct Attribute {
    std::string_view name;
    std::string value;  // Plain text. If it is empty, the attribute is left out.
  };

  Html() = default;
  Html(const std::string& text);  // Implicit.
  Html(const char* text) : Html(std::string(text)) {}

  // `markup` and `tag` must be the program's own, never a user's.
  static Html FromTemplate(std::string_view markup, const std::map<std::string, Html>& values = {});
  static Html Element(std::string_view tag, std::initializer_list<Attribute> attributes,
                      const Html& content = {});

  // A script element that holds data and never runs. `json` must be valid, and may hold any text.
  static Html JsonScript(const std::string& json);

  Html& operator+=(const Html& other) {
    markup_ += other.markup_;
    return *this;
  }
  friend Html operator+(Html left, const Html& right) { return std::move(left += right); }

  const std::string& markup() const { return markup_; }

 private:
  std::string markup_;
};

}  // namespace ladder::bench

#endif  // BENCH_REPORT_HTML_H_
