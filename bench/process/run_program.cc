#include "bench/process/run_program.h"

#include <sys/mman.h>
#include <unistd.h>

#include <utility>

namespace ladder::bench {

ExitStatus RunInView(const Program& program) {
  Child child(program, {{STDOUT_FILENO, STDERR_FILENO}});
  while (!child.HasEnded()) Collect({}, Deadline());
  return child.Finish();
}

Finished RunProgram(const Program& program, std::string_view input, const Deadline& deadline) {
  // A file in memory, so that neither side can block the other.
  const Descriptor in(memfd_create("input", MFD_CLOEXEC));
  if (!in.is_open() || !WriteAll(in.get(), input) || lseek(in.get(), 0, SEEK_SET) != 0) {
    ThrowErrno("cannot hold the input of " + program.argv[0]);
  }
  Collected out(64 << 20);
  Collected err(16 << 10);
  Child child(program, {{STDIN_FILENO, in.get()},
                        {STDOUT_FILENO, out.theirs.get()},
                        {STDERR_FILENO, err.theirs.get()}});
  out.theirs = Descriptor();
  err.theirs = Descriptor();

  while (!child.HasEnded() && !deadline.Passed()) Collect({&out, &err}, deadline);
  const bool timed_out = !child.HasEnded();
  const ExitStatus status = child.Finish();
  for (const Deadline rest(1); !rest.Passed() && Collect({&out, &err}, Deadline(0));) {
  }
  return {.status = status,
          .timed_out = timed_out,
          .out = std::move(out.text),
          .err = std::move(err.text)};
}

}  // namespace ladder::bench
