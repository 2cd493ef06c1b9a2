#include "bench/jobs/pattern.h"

#include <regex.h>

#include <array>

#include "bench/support/errors.h"

namespace ladder::bench {

struct Pattern::Compiled {
  explicit Compiled(const std::string& expression) {
    if (const int error = regcomp(&regex, expression.c_str(), REG_EXTENDED | REG_NOSUB)) {
      std::array<char, 200> message{};
      regerror(error, &regex, message.data(), message.size());
      throw UsageError("\"" + expression + "\" is not a regular expression: " + message.data());
    }
  }
  Compiled(const Compiled&) = delete;
  Compiled& operator=(const Compiled&) = delete;
  ~Compiled() { regfree(&regex); }

  regex_t regex{};
};

Pattern::Pattern(const std::string& expression)
    : expression_(expression), compiled_(std::make_shared<Compiled>(expression)) {}

bool Pattern::Matches(const std::string& name) const {
  return regexec(&compiled_->regex, name.c_str(), 0, nullptr, 0) == 0;
}

}  // namespace ladder::bench
