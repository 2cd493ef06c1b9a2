// Runs the real programs, as a user would.

#ifndef TESTS_SUPPORT_PROGRAMS_H_
#define TESTS_SUPPORT_PROGRAMS_H_

#include <filesystem>
#include <string>
#include <vector>

#include "bench/process/run_program.h"

namespace ladder::bench {

// The catalogue, and the suite of tests/suites/.
extern const std::filesystem::path kLadder;
extern const std::filesystem::path kFixtures;
// A plain Google Benchmark program: tests/programs/awkward.cc.
extern const std::filesystem::path kAwkward;

// Another, whose cases are for counting: tests/programs/counted.cc.
extern const std::filesystem::path kCounted;
// And one that reports what it is told to: tests/programs/told.cc.
extern const std::filesystem::path kTold;
extern const std::filesystem::path kSourceRoot;

Finished Execute(const std::filesystem::path& program, std::vector<std::string> arguments,
                 const std::string& input = "");

// A folder that is removed with its owner.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(const std::string& name) const { return path_ / name; }

  // Returns the file's path.
  std::string Write(const std::string& name, const std::string& text) const;
  std::string Read(const std::string& name) const;
  // Copies a program under the name "after", by which the test programs know to play a later build.
  std::string LaterBuildOf(const std::filesystem::path& program) const;

 private:
  std::filesystem::path path_;
};

}  // namespace ladder::bench

#endif  // TESTS_SUPPORT_PROGRAMS_H_
