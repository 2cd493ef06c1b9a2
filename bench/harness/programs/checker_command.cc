#include "bench/harness/programs/checker_command.h"

#include <sys/inotify.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <filesystem>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "bench/process/child.h"
#include "bench/process/run_program.h"
#include "bench/support/clock.h"
#include "bench/support/descriptor.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

constexpr double kCheckerSeconds = 20;
constexpr int kTestlibFails = 3;
constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

struct CheckerRun {
  Finished finished;
  std::string words;
  bool has_looked;  // At any of its files.

  bool Is(int code) const {
    return !finished.timed_out && finished.status.signal == 0 && finished.status.code == code;
  }
  bool IsOfKattis() const { return Is(kKattisAccepts) || Is(kKattisRejects); }
};

CheckerRun AskChecker(const std::string& command, const std::string& input,
                      const std::string& output, const std::string& reference) {
  const std::array<MemoryFile, 3> files;
  for (std::size_t i = 0; const std::string* text : {&input, &output, &reference}) {
    if (!WriteAll(files[i++].get(), *text)) ThrowErrno("cannot hold an answer for the checker");
  }
  const Descriptor opens(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  const bool is_watched = std::ranges::all_of(files, [&](const MemoryFile& file) {
    return inotify_add_watch(opens.get(), file.Path().c_str(), IN_OPEN) >= 0;
  });
  const TemporaryFolder folder;
  const std::string feedback = folder.path();

  const std::string line =
      absl::StrReplaceAll(command, {{"{input}", files[0].Path()},
                                    {"{output}", files[1].Path()},
                                    {"{reference}", files[2].Path()},
                                    {"{feedback}", ShellWord(feedback + '/')}});
  Finished finished = RunProgram({.argv = {"sh", "-c", "--", line}, .supervised = true}, output,
                                 Deadline(kCheckerSeconds));
  std::string words = LastWords(absl::StrCat(finished.out, "\n", finished.err, "\n",
                                             Contents(feedback + "/teammessage.txt"), "\n",
                                             Contents(feedback + "/judgemessage.txt")));
  int events = 0;
  const bool has_looked = !is_watched || ioctl(opens.get(), FIONREAD, &events) != 0 || events > 0;
  return {std::move(finished), std::move(words), has_looked};
}

}  // namespace

std::optional<Objection> CheckerCommand::Object(const std::string& input, const std::string& output,
                                                const std::string& reference) const {
  const auto names = [&](const char* file) { return absl::StrContains(command_, file); };
  const bool is_bare =
      std::ranges::none_of(std::array{"{input}", "{output}", "{reference}", "{feedback}"}, names);
  const auto ask = [&](bool as_kattis) {
    const char* const files =
        as_kattis ? " {input} {reference} {feedback}" : " {input} {output} {reference}";
    return AskChecker(is_bare ? command_ + files : command_, input, output, reference);
  };
  CheckerRun run = ask(is_of_kattis_.value_or(false));
  if (!is_of_kattis_) {
    // Given testlib's files, a validator of Kattis's fails, or holds the answer against itself.
    CheckerRun as_kattis = is_bare && !run.Is(0) && !run.finished.timed_out ? ask(true) : run;
    is_of_kattis_ = as_kattis.IsOfKattis();
    if (*is_of_kattis_) run = std::move(as_kattis);
  }

  const Finished& finished = run.finished;
  const std::string& words = run.words;
  if (run.Is(*is_of_kattis_ ? kKattisAccepts : 0)) return std::nullopt;
  // The shell's own codes start at 126. A script that is missing, or does not compile, exits as a
  // rejection does, but has opened nothing.
  const bool is_broken = *is_of_kattis_ ? !run.Is(kKattisRejects)
                                        : finished.timed_out || finished.status.signal != 0 ||
                                              finished.status.code >= 126 || !run.has_looked;
  if (!is_broken)
    return Objection{words.empty() ? "it " + finished.status.Describe() : words,
                     run.Is(kTestlibFails)};
  throw UsageError(absl::StrCat("the checker, `", OneLine(command_, 200), "`, ",
                                finished.timed_out
                                    ? "did not finish in " + FormatSeconds(kCheckerSeconds)
                                    : finished.status.Describe(),
                                words.empty() ? "" : ": ", words));
}

}  // namespace ladder::bench
