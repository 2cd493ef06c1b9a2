#ifndef BENCH_JOBS_READ_INPUT_H_
#define BENCH_JOBS_READ_INPUT_H_

#include <filesystem>

#include "bench/harness/harness.h"
#include "bench/results/catalogue.h"
#include "bench/support/errors.h"
#include "ladder/input_error.h"

namespace ladder::bench {

// A user's input from a file, or from standard input for "-". Throws UsageError with the file, the
// place, the cause and an example.
TextInput ReadInput(Harness& harness, const ProblemInfo& problem,
                    const std::filesystem::path& path);

// That error, for a text that some other request found to be bad.
UsageError BadInput(const ProblemInfo& problem, const std::filesystem::path& path,
                    const InputError& error);

// Throws JobError, which names the problem's own field, since the user typed none of it.
TextInput ReadExample(TextSession& session, const ProblemInfo& problem);

// For commands that give an answer and measure nothing: as much of the machine as is safe.
LaunchOptions RoomyLaunch();

}  // namespace ladder::bench

#endif  // BENCH_JOBS_READ_INPUT_H_
