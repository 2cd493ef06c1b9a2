// Hashes by which two builds are known to be one program.

#ifndef BENCH_PROCESS_CODE_PROGRAM_HASH_H_
#define BENCH_PROCESS_CODE_PROGRAM_HASH_H_

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ladder::bench {

// Of the libraries that a program loads at its start. Empty if one cannot be read.
std::optional<std::vector<std::uint64_t>> LibrariesOf(const std::filesystem::path& program,
                                                      const std::vector<std::string>& ignored = {});

// Of the program, those libraries, and any others under `tree`, which it may load later. The path
// of the tree and the name of the commit count for nothing. Empty for a script.
std::optional<std::uint64_t> HashOfProgram(const std::filesystem::path& program,
                                           const std::filesystem::path& tree,
                                           const std::string& commit);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_CODE_PROGRAM_HASH_H_
