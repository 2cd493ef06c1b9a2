#include <filesystem>
#include <fstream>
#include <string>

#include <gtest/gtest.h>

#include "tests/fuzz/targets.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

TEST(FuzzCorpusTest, EveryFileIsReadOrRefused) {
  for (const auto& [name, target] : FuzzTargets()) {
    int files = 0;
    for (const std::filesystem::path& path :
         std::filesystem::directory_iterator(kSourceRoot / "tests/fuzz/corpus" / name)) {
      std::ifstream file(path, std::ios::binary);
      const std::string bytes(std::istreambuf_iterator<char>(file), {});
      EXPECT_NO_THROW(target(bytes)) << path;
      ++files;
    }
    EXPECT_GT(files, 0) << name;
  }
}

}  // namespace
}  // namespace ladder::bench
