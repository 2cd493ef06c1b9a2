#include "tests/support/programs.h"

#include <cstdlib>
#include <utility>

#include "bench/support/files.h"

namespace ladder::bench {

const std::filesystem::path kLadder = ThisExecutable().replace_filename("ladder");
const std::filesystem::path kFixtures = ThisExecutable().replace_filename("fixtures");
const std::filesystem::path kTold = ThisExecutable().replace_filename("told");
const std::filesystem::path kAwkward = ThisExecutable().replace_filename("awkward");
const std::filesystem::path kCounted = ThisExecutable().replace_filename("counted");
const std::filesystem::path kSourceRoot = LADDER_SOURCE_DIR;

Finished Execute(const std::filesystem::path& program, std::vector<std::string> arguments,
                 const std::string& input) {
  arguments.insert(arguments.begin(), program);
  return RunProgram({.argv = std::move(arguments)}, input, Deadline(500));
}

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "ladder-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) ThrowErrno("cannot make a folder");
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::Write(const std::string& name, const std::string& text) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  WriteFile(path_ / name, text);
  return path_ / name;
}

std::string Scratch::LaterBuildOf(const std::filesystem::path& program) const {
  std::filesystem::copy_file(program, path_ / "after");
  if (const std::string probe = program.string() + "-probe"; std::filesystem::exists(probe)) {
    std::filesystem::copy_file(probe, path_ / "after-probe");
  }
  return path_ / "after";
}

std::string Scratch::Read(const std::string& name) const { return ReadTextFile(path_ / name); }

}  // namespace ladder::bench
