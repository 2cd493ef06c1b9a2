// One rule for --out: a command replaces only what ladder wrote, and holds the folder's lock.

#include <filesystem>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "bench/support/folder.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;

class OwnFilesTest : public testing::Test {
 protected:
  Finished Ladder(const std::string& words) const {
    return Execute("env", {"-C", scratch_.path(), "sh", "-c", "\"$0\" " + words, kLadder});
  }

  Scratch scratch_;
  std::string times_ = scratch_.Write("times.csv", "n,time (ms)\n10,1\n20,2\n40,4\n");
};

TEST_F(OwnFilesTest, NoCommandReplacesAFileOfTheUsers) {
  const std::string run = "run divisor-game --sizes 5";
  for (const auto& [command, file] : {std::pair<std::string, std::string>(run, "index.html"),
                                      {run, "results.json"},
                                      {run, "unfinished.jsonl"},
                                      {run, "divisor-game.plain.svg"},
                                      {"run '" + kAwkward.string() + "'", "results.json"},
                                      {"report times.csv", "index.html"},
                                      {"report times.csv --format markdown", "tables.md"},
                                      {"compare times.csv times.csv", "compare.md"},
                                      {"history HEAD~..", "history.md"},
                                      {"explain divisor-game", "explain.html"}}) {
    std::filesystem::remove_all(scratch_ / "site");
    scratch_.Write("site/" + file, "mine\n");
    const Finished refused = Ladder(command + " --out site");
    EXPECT_EQ(refused.status.code, 2) << command;
    EXPECT_THAT(refused.err, HasSubstr("site/" + file)) << command;
    EXPECT_EQ(scratch_.Read("site/" + file), "mine\n") << command;
  }
}

TEST_F(OwnFilesTest, ItsOwnAreReplacedUntilTheUserChangesOne) {
  for (int i = 0; i < 2; ++i) EXPECT_TRUE(Ladder("compare times.csv times.csv").ok());
  scratch_.Write("out/compare.md", scratch_.Read("out/compare.md") + "My remarks.\n");
  EXPECT_EQ(Ladder("compare times.csv times.csv").status.code, 2);
  EXPECT_THAT(scratch_.Read("out/compare.md"), HasSubstr("My remarks."));
}

TEST_F(OwnFilesTest, AnInputIsNotReplaced) {
  const std::string table = scratch_.Read("times.csv");
  scratch_.Write("e/compare.json", table);
  EXPECT_EQ(Ladder("compare times.csv e/compare.json --out e").status.code, 2);
  EXPECT_EQ(scratch_.Read("e/compare.json"), table);
  ASSERT_TRUE(Ladder("report times.csv --format markdown").ok());
  EXPECT_EQ(Ladder("report out/tables.md --format markdown").status.code, 2);
}

TEST_F(OwnFilesTest, AFileThatOneCommandReadsIsStillTheNextOnesToReplace) {
  for (const char* command :
       {"run divisor-game --sizes 5", "report out/results.json",
        "compare out/results.json out/results.json", "run divisor-game --sizes 6"})
    EXPECT_TRUE(Ladder(command).ok()) << command;
}

TEST_F(OwnFilesTest, AFailingInputIsReportedEvenIfItCannotBeSaved) {
  scratch_.Write("out/failing-input.txt", "mine\n");
  const Finished check =
      Ladder("check --generator 'seq {size}' --program 'a=echo 1' --program 'b=echo 2'");
  EXPECT_EQ(check.status.code, 1);
  EXPECT_THAT(check.out, HasSubstr("(seq 1) | "));
  EXPECT_EQ(scratch_.Read("out/failing-input.txt"), "mine\n");
}

TEST_F(OwnFilesTest, EveryCommandKeepsOutOfAFolderThatIsInUse) {
  const OutFolder held(scratch_ / "out", {});
  for (const char* command : {"compare times.csv times.csv", "explain divisor-game",
                              "history HEAD~..", "worst build-heap --approach naive --out out"})
    EXPECT_THAT(Ladder(command).err, HasSubstr("another run is writing")) << command;
}

TEST_F(OwnFilesTest, ASearchReplacesAllOfItsOwnEarlierInputsAndNoOthers) {
  const auto search = [&](const std::string& flags) {
    EXPECT_TRUE(Ladder("worst build-heap --shape random --tries 2000 " + flags).ok());
  };
  const auto files = [&](const std::string& pattern) {
    return Execute("env", {"-C", scratch_ / "out/worst", "sh", "-c", "ls " + pattern + " | wc -l"})
        .out;
  };
  search("--approach naive --max-work 2e3");
  const std::string fewer = files("*.naive.*");
  search("--approach naive --max-work 2e6");
  EXPECT_NE(files("*.naive.*"), fewer);
  search("--approach bottom-up --max-work 2e3");
  search("--approach naive --max-work 2e3");
  EXPECT_EQ(files("*.naive.*"), fewer);
  EXPECT_NE(files("*.bottom-up.*"), "0\n");
}

TEST_F(OwnFilesTest, AFolderWithOnlyAListOfPicturesIsTakenOver) {
  ASSERT_TRUE(Ladder("run divisor-game --sizes 5").ok());
  std::filesystem::remove(scratch_ / "out/.ladder-files");
  scratch_.Write("out/.ladder-report", "divisor-game.plain.svg\n");
  scratch_.Write("out/compare.md", "mine\n");
  EXPECT_TRUE(Ladder("run count-game --sizes 5").ok());
  EXPECT_FALSE(std::filesystem::exists(scratch_ / "out/divisor-game.plain.svg"));
  EXPECT_EQ(Ladder("compare times.csv times.csv").status.code, 2);
}

}  // namespace
}  // namespace ladder::bench
