// What a command works on: this program's own suite, or one that is built from source files.

#ifndef BENCH_CLI_SUBJECT_H_
#define BENCH_CLI_SUBJECT_H_

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/cli/command.h"
#include "bench/harness/harness.h"
#include "bench/harness/suite/suite.h"
#include "bench/jobs/sources/build_sources.h"

namespace ladder::bench {

struct Subject {
  // FILE.cc, which must come before any other positional argument; --compiler; and "--".
  std::vector<Flag> SourceFlags();

  Flag CompilerFlag();

  // Those, `flags`, and --vector-target.
  std::vector<Flag> Around(const std::vector<Flag>& flags);

  bool HasSources() const { return !order.files.empty() || !order.compilers.empty(); }

  // `problems` are those that the user has named. It may be a Google Benchmark program, which has
  // no catalogue. All of these throw UsageError.
  Harness& Open(Suite& own, const std::vector<std::string>& problems);
  Harness& OpenSuite(Suite& own, const std::vector<std::string>& problems);

  // For a command that takes one PROBLEM, which a file may stand for. If one does, what was taken
  // for that `name` is the `input`.
  const ProblemInfo& OpenProblem(Suite& own, std::optional<std::string> name,
                                 std::optional<std::filesystem::path>* input = nullptr);

  // Of what is open: the one of that name, or the only one.
  const ProblemInfo& OnlyProblem(const std::optional<std::string>& name) const;

  // All of it again, each word after a space. It must come last in a command.
  std::string ForShell() const;

  SourceOrder order;
  std::string vector_target;

  // Once it is open.
  Harness* harness = nullptr;
  std::vector<SourceBuild> builds;

 private:
  std::shared_ptr<Harness> built_;
};

// PROBLEM, for OpenProblem.
Flag ProblemOrFileFlag(std::optional<std::string>& name);

}  // namespace ladder::bench

#endif  // BENCH_CLI_SUBJECT_H_
