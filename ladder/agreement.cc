#include "ladder/agreement.h"

namespace ladder {

std::optional<bool> AnswersAgree(const KnownAnswer& one, const KnownAnswer& other,
                                 const Judge& judge) {
  const bool both_hashed = !one.hash.empty() && !other.hash.empty();
  if (both_hashed && one.hash == other.hash) return true;
  const bool same_words = !one.words.empty() && one.words == other.words;
  if (one.judged || other.judged) {
    if (same_words) return true;
    if (!one.printed || !other.printed || !judge) return std::nullopt;
    return one.printed == other.printed || judge(*one.printed, *other.printed);
  }
  if (both_hashed) return false;
  if (one.words.empty() || other.words.empty()) return std::nullopt;
  return same_words;
}

bool AnswersAgree(const AnyProblem& problem, const std::any& input, const std::any& one,
                  const std::any& other) {
  const auto known = [&](const std::any& answer) {
    const bool judged = problem.facts().judged;
    return KnownAnswer{.judged = judged,
                       .hash = std::to_string(problem.HashAnswer(answer)),
                       .printed = judged ? std::optional(problem.Print(answer)) : std::nullopt};
  };
  const auto judge = [&](const std::string& a, const std::string& b) {
    return problem.Agree(input, a, b);
  };
  return AnswersAgree(known(one), known(other), judge).value();
}

}  // namespace ladder
