// The gate builds what the user has, and nothing of the user's comes to harm or to light.

#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "tests/bench/gate/repository_test.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;
using testing::Not;

class TreesTest : public RepositoryTest {
 protected:
  void SetUp() override { Git("git init -q project"); }

  // A line for a build: it makes `program` a benchmark whose one case takes `time`.
  static std::string Makes(const std::string& program, const std::string& time) {
    return R"(printf '#!/bin/sh\nTOLD=a=%s exec "%s" "$$@"\n' )" + time + " '" + kTold.string() +
           "' >" + program + "; chmod +x " + program;
  }

  std::string Gate(const std::string& words) const {
    return "XDG_CACHE_HOME='" + cache_.path().string() + "' '" + kFixtures.string() + "' compare " +
           words;
  }

  Finished InProject(const std::string& script) const {
    return Execute("env", {"-C", scratch_ / "project", "sh", "-c", script});
  }

  int CodeOfGate(const std::string& binary) const {
    return InProject(Gate("HEAD --build make --binary " + binary + " --out '" +
                          out_.path().string() + "'"))
        .status.code;
  }
};

TEST_F(TreesTest, ASettingThatTheBuildHasCachedIsNotKept) {
  scratch_.Write("project/Makefile", "bench: cached\n\t" + Makes("bench", "`cat cached`") +
                                         "\ncached:\n\tcp setting cached\n");
  Git("cd project; echo 100 >setting; commit start");
  EXPECT_EQ(CodeOfGate("bench"), 0);
  scratch_.Write("project/setting", "900");
  EXPECT_EQ(CodeOfGate("bench"), 1);
}

TEST_F(TreesTest, AnUnchangedTreeIsNotBuiltAgain) {
  scratch_.Write("project/Makefile", "bench:\n\techo >>'" + (scratch_ / "builds") + "'; " +
                                         Makes("bench", "100") + "\n");
  Git("cd project; commit start");
  for (int run = 0; run < 2; ++run) EXPECT_EQ(CodeOfGate("bench"), 0);
  EXPECT_EQ(scratch_.Read("builds"), "\n\n");
}

TEST_F(TreesTest, WhatAnEarlierBuildLeftIsNotTakenForFresh) {
  scratch_.Write("project/Makefile",
                 "out/bench: out/object\n\t" + Makes("out/bench", "`cat out/object`") +
                     "\nout/object: a-source\n\tmkdir -p out; cp a-source out/object\n");
  Git("cd project; echo 100 >a-source; commit start; make -s; touch -d yesterday out/*; echo 900 "
      ">a-source");
  EXPECT_EQ(CodeOfGate("out/bench"), 1);
  scratch_.Write("project/Makefile", "nothing:\n");
  EXPECT_EQ(CodeOfGate("out/bench"), 3);
}

TEST_F(TreesTest, ABuildDoesNotReachTheUsersFoldersThroughLinks) {
  scratch_.Write("project/Makefile", "all:\n\trm -f out/* objects/*; touch out/new objects/new; " +
                                         Makes("out/bench", "`cat data/time`") + "\n");
  Git(R"(mkdir disk objects data; echo kept | tee disk/file >objects/file; echo 100 >data/time
      cd project; ln -s "$PWD/../disk" out; ln -s ../objects ../data .; commit start)");
  EXPECT_EQ(CodeOfGate("out/bench"), 0);
  EXPECT_EQ(Shell("ls disk objects | xargs; cat disk/file objects/file"),
            "disk: file objects: file\nkept\nkept\n");
}

TEST_F(TreesTest, ALinkToTheProjectItselfLeadsToTheTree) {
  scratch_.Write("project/Makefile",
                 "bench:\n\t" + Makes("bench", "`cat include/project/time`") + "\n");
  Git(R"(cd project; mkdir include; ln -s "$PWD" include/project; echo 100 >time; commit start; echo 900 >time)");
  EXPECT_EQ(CodeOfGate("bench"), 1);
}

// Each build waits for the other's, so both comparisons hold a tree when they ask for their second.
TEST_F(TreesTest, TwoComparisonsOfTheSameCommitsDoNotWaitForEachOther) {
  const std::string begun = scratch_ / "begun";
  scratch_.Write("project/Makefile", "bench:\n\techo >>'" + begun + "'; until [ `wc -l <'" + begun +
                                         "'` -ge 2 ]; do sleep 0.02; done; " +
                                         Makes("bench", "100") + "\n");
  Git("cd project; commit a; echo >file; commit b");
  const std::string flags = " --build make --binary bench --out ../";
  EXPECT_TRUE(InProject(Gate("HEAD HEAD~" + flags + "one & ") +
                        Gate("HEAD~ HEAD" + flags + "two && wait $!"))
                  .ok());
}

// A script stands in for the helper by which git would reach a server, and notes what it is asked.
TEST_F(TreesTest, OriginsPasswordReachesGitAndNoFileOrMessage) {
  MakeOrigin();
  scratch_.Write("bin/git-remote-https", "#!/bin/sh\necho \"$2\" >>'" + (scratch_ / "asked") +
                                             "'; echo \"no $2\" >&2; exit 1\n");
  Git(R"(git clone -q origin clone; git -C clone remote set-url origin https://me:hush@example.invalid/origin
      chmod +x bin/*; for file in $(git --exec-path)/*; do ln -s "$file" bin 2>/dev/null || true; done)");
  const Finished run = CompareIn("clone", "v1", "GIT_EXEC_PATH=" + (scratch_ / "bin"));
  EXPECT_THAT(scratch_.Read("asked"), HasSubstr("https://me:hush@example.invalid/lib"));
  EXPECT_THAT(run.err,
              testing::AllOf(HasSubstr("The submodule lib is missing"), Not(HasSubstr("hush"))));
  EXPECT_EQ(Execute("grep", {"-rl", "hush", cache_.path()}).out, "");
  EXPECT_EQ(std::filesystem::status(cache_ / "ladder/trees").permissions(),
            std::filesystem::perms::owner_all);
}

}  // namespace
}  // namespace ladder::bench
