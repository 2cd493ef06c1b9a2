#include "bench/process/run_program.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>
#include <map>
#include <utility>

#include "bench/process/interrupt.h"
#include "bench/support/descriptor.h"

namespace ladder::bench {

ExitStatus RunInView(const Program& program, const Deadline& deadline,
                     const std::function<void(const std::string&)>& hear) {
  Collected said(1 << 20);
  const int out = hear ? said.theirs.get() : STDERR_FILENO;
  Child child(program, {{STDOUT_FILENO, out}, {STDERR_FILENO, out}});
  said.theirs = Descriptor();
  std::string line;
  const auto pass_on = [&](const Deadline& wait) {
    const bool has_come = Collect({&said}, wait);
    WriteAll(STDERR_FILENO, said.text);
    for (const char c : std::exchange(said.text, ""))
      c == '\n' ? hear(std::exchange(line, "")) : line.push_back(c);
    return has_come;
  };
  while (!child.HasEnded() && !deadline.Passed()) pass_on(deadline);
  const ExitStatus status = child.Finish();
  for (const Deadline rest(1); !rest.Passed() && pass_on(Deadline(0));) {
  }
  return status;
}

Finished RunProgram(const Program& program, std::string_view input, const Deadline& deadline,
                    std::optional<std::size_t> max_output) {
  // A file in memory, so that neither side can block the other.
  const MemoryFile in;
  if (!WriteAll(in.get(), input) || lseek(in.get(), 0, SEEK_SET) != 0) {
    ThrowErrno("cannot hold the input of " + program.argv[0]);
  }
  Collected out(max_output.value_or(64 << 20));
  Collected err(16 << 10);
  Collected report(sizeof(ResourceUse));
  std::map<int, int> descriptors = {{STDIN_FILENO, in.get()},
                                    {STDOUT_FILENO, out.theirs.get()},
                                    {STDERR_FILENO, err.theirs.get()}};
  const Descriptor nowhere(program.is_unheard ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1);
  if (program.is_unheard) descriptors[STDOUT_FILENO] = nowhere.get();
  if (program.supervised) descriptors[kReportDescriptor] = report.theirs.get();
  Child child(program, descriptors);
  for (Collected* pipe : {&out, &err, &report}) pipe->theirs = Descriptor();

  const auto flooded = [&] { return max_output && out.text.size() > *max_output; };
  for (const Stopwatch wait; !child.HasEnded() && !deadline.Passed() && !flooded();) {
    WaitLimit::Check(wait, program.Name());
    Collect({&out, &err}, deadline);
  }
  const bool timed_out = !child.HasEnded();
  const bool had_threads = child.HadThreads();
  const ExitStatus status = child.Finish();
  for (const Deadline rest(1); !rest.Passed() && Collect({&out, &err, &report}, Deadline(0));) {
  }
  Finished finished{.status = status,
                    .timed_out = timed_out,
                    .out = {},
                    .err = std::move(err.text),
                    .flooded = flooded(),
                    .max_output = max_output.value_or(0),
                    .had_threads = had_threads};
  finished.out = std::move(out.text);
  if (report.text.size() == sizeof(ResourceUse))
    std::memcpy(&finished.use, report.text.data(), sizeof(ResourceUse));
  return finished;
}

}  // namespace ladder::bench
