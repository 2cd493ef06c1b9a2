#include "bench/process/answer_judge.h"

#include <array>
#include <cstddef>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/support/clock.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr double kCheckerSeconds = 20;

}  // namespace

std::optional<std::string> AnswerJudge::Objection(const std::string& input,
                                                  const std::string& output,
                                                  const std::string& reference) const {
  const std::array<MemoryFile, 3> files;
  for (std::size_t i = 0; const std::string* text : {&input, &output, &reference}) {
    if (!WriteAll(files[i++].get(), *text)) ThrowErrno("cannot hold an answer for the checker");
  }
  const auto fill = [&](const std::string& text) {
    return absl::StrReplaceAll(text, {{"{input}", files[0].Path()},
                                      {"{output}", files[1].Path()},
                                      {"{reference}", files[2].Path()}});
  };
  const std::string line =
      fill(fill(command_) == command_ ? command_ + " {input} {output} {reference}" : command_);
  const Finished finished = RunProgram({.argv = {"sh", "-c", "--", line}, .supervised = true},
                                       output, Deadline(kCheckerSeconds));
  if (finished.ok()) return std::nullopt;
  const std::string words = LastWords(finished.out + finished.err);
  // The shell's own codes start at 126. Python's 2 says that there is no such script.
  const bool is_broken =
      finished.timed_out || finished.status.signal != 0 || finished.status.code >= 126 ||
      absl::StrContains(words, "can't open file") || absl::StartsWith(words, "SyntaxError");
  if (!is_broken) return words.empty() ? "it " + finished.status.Describe() : words;
  throw UsageError(absl::StrCat("the checker, `", OneLine(command_, 200), "`, ",
                                finished.timed_out
                                    ? "did not finish in " + FormatSeconds(kCheckerSeconds)
                                    : finished.status.Describe(),
                                words.empty() ? "" : ": ", words));
}

}  // namespace ladder::bench
