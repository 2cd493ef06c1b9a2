// The one rule by which two answers to an input agree.

#ifndef LADDER_AGREEMENT_H_
#define LADDER_AGREEMENT_H_

#include <any>
#include <functional>
#include <optional>
#include <string>

#include "ladder/any_problem.h"

namespace ladder {

// As much of an answer as has been told. An outside program only prints; saved results keep only a
// hash.
struct KnownAnswer {
  bool judged = false;  // Its problem has a `judge` or a `tolerance`.
  std::string hash{};   // Of the whole value.
  std::string words{};  // A hash of what is printed, in which spacing does not matter.
  std::optional<std::string> printed{};  // Needed only if it is judged.
};

// The problem's verdict on two printed answers.
using Judge = std::function<bool(const std::string&, const std::string&)>;

// Empty if too little is known of them.
std::optional<bool> AnswersAgree(const KnownAnswer& one, const KnownAnswer& other,
                                 const Judge& judge = {});

// The same rule, for answers that are at hand.
bool AnswersAgree(const AnyProblem& problem, const std::any& input, const std::any& one,
                  const std::any& other);

}  // namespace ladder

#endif  // LADDER_AGREEMENT_H_
