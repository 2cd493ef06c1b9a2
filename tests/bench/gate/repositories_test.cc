#include <string>
#include <vector>

#include "tests/bench/gate/repository_test.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;

TEST_F(RepositoryTest, RefsAndTheWorkingTreeAreBuiltElsewhere) {
  CommitProject("before");
  Shell("git tag 'v$(1)'");
  CommitProject("after");
  const auto code = [&](std::vector<std::string> sides) {
    sides.insert(sides.end(),
                 {"--build", "sh -e build.sh", "--binary", "bin/run", "--filter", "told slower"});
    return Compare(sides).status.code;
  };
  EXPECT_EQ(code({"v$(1)", "HEAD"}), 1);
  EXPECT_EQ(code({"HEAD", "HEAD"}), 0);
  EXPECT_EQ(code({"HEAD~"}), 1);
  Shell("git show HEAD~:build.sh >build.sh");
  EXPECT_EQ(code({"HEAD~"}), 0);
  scratch_.Write("build.sh", "false\n");
  EXPECT_EQ(code({"HEAD"}), 3);
  EXPECT_EQ(code({"no-such-ref"}), 2);
  EXPECT_EQ(Shell("git status --porcelain --ignored; git worktree list | wc -l"),
            " M build.sh\n1\n");
}

TEST_F(RepositoryTest, SubmodulesAndTagsAreThereForARefAndTheWorkingTree) {
  MakeOrigin();
  EXPECT_EQ(Seen("origin", "v1"), "v1 1 a\nv2 2 b\n");
  Git("cd origin; echo c >lib/deep/file; git tag -d v1; git tag v0 HEAD~");
  EXPECT_EQ(Seen("origin", "v0"), "v0 1 a\nv2-dirty 2 c\n");
  EXPECT_EQ(Git("cd origin; git status --porcelain"), " M lib\n");
}

TEST_F(RepositoryTest, Sha256) {
  MakeOrigin("--object-format=sha256");
  EXPECT_EQ(Seen("origin", "v1"), "v1 1 a\nv2 2 b\n");
}

TEST_F(RepositoryTest, AFolderWhoseNameIsNotUtf8) {
  MakeOrigin();
  Shell("mv origin caf\xe9");
  for (int run = 0; run < 2; ++run) EXPECT_EQ(Seen("caf\xe9", "v1"), "v1 1 a\nv2 2 b\n");
}

TEST_F(RepositoryTest, ALinkedWorktreeAndASparseCheckout) {
  MakeOrigin();
  Git("cd origin; git worktree add -q ../linked v2; git sparse-checkout set --no-cone /file\n"
      "cd ../linked; git submodule -q update --init --recursive");
  EXPECT_EQ(Seen("linked", "v1"), "v1 1 a\nv2 2 b\n");
}

TEST_F(RepositoryTest, AShallowClone) {
  MakeOrigin();
  Git("git clone -q --depth 1 --recurse-submodules \"file://$PWD/origin\" clone");
  EXPECT_THAT(CompareIn("clone", "v1").err, HasSubstr("This clone is shallow"));
  Git("cd clone; git fetch -q --depth 1 origin tag v1");
  EXPECT_EQ(Seen("clone", "v1"), "v1 1 a\nv2 2 b\n");
}

TEST_F(RepositoryTest, APartialCloneFetchesAndAFailureIsNotKept) {
  MakeOrigin();
  Git("git clone -q --filter=blob:none --recurse-submodules \"file://$PWD/origin\" clone; mv "
      "origin away");
  const Finished offline = CompareIn("clone", "v1");
  EXPECT_EQ(offline.status.code, 3);
  EXPECT_THAT(offline.err, HasSubstr("does not appear to be a git repository"));
  Shell("mv away origin");
  EXPECT_EQ(Seen("clone", "v1"), "v1 1 a\nv2 2 b\n");
}

TEST_F(RepositoryTest, ASubmoduleThatCannotBeHadIsNamedAndTriedAgain) {
  MakeOrigin();
  Git("git clone -q origin clone; mv lib away");
  EXPECT_THAT(CompareIn("clone", "v1").err, HasSubstr("The submodule lib is missing"));
  Git("mv away lib; cd clone; git submodule -q update --init --recursive");
  EXPECT_EQ(Seen("clone", "v1"), "v1 1 a\nv2 2 b\n");
}

TEST_F(RepositoryTest, AFolderThatHasBecomeALinkIsNotFollowed) {
  MakeOrigin();
  Git("cd origin; mkdir data; echo kept >data/file; commit data; mv data ..; ln -s "
      "\"$PWD/../data\" .");
  Seen("origin", "v1");
  Git("cd origin; commit link");
  Seen("origin", "v1");
  EXPECT_EQ(scratch_.Read("data/file"), "kept\n");
}

TEST_F(RepositoryTest, GitsOwnComplaintReachesTheUser) {
  MakeOrigin();
  scratch_.Write("origin/.git/config", "[broken\n");
  const Finished run = CompareIn("origin", "v1");
  EXPECT_EQ(run.status.code, 2);
  EXPECT_THAT(run.err, HasSubstr("bad config line 1"));
}

// The program sleeps for longer where two objects lie side by side, as they do unless padded.
TEST_F(RepositoryTest, ATimeThatMovesAloneIsTriedOverOtherLayouts) {
  scratch_.Write("main.cc", R"(
    #include <benchmark/benchmark.h>
    #include <unistd.h>
    extern "C" const char first[], second[];
    extern "C" const int packed_us, padded_us;
    void Sleeps(benchmark::State& state) {
      const int microseconds = second - first < 16 ? packed_us : padded_us;
      for (auto _ : state) usleep(microseconds);
    }
    BENCHMARK(Sleeps);
    BENCHMARK_MAIN();)");
  scratch_.Write("build.sh", "g++ main.o first.o second.o times.o -lbenchmark -o program");
  Git(R"(git init -q; g++ -O1 -c main.cc
    for name in first second; do echo ".globl $name; $name: .byte 0" | as --noexecstack -o $name.o; done
    sleeps() {
      echo "const int packed_us = $1, padded_us = $2;" | gcc -x c -c - -o times.o; commit $3; git tag $3
    }
    sleeps 300 300 quick; sleeps 6000 300 unlucky; sleeps 6000 6000 slow)");
  const auto row_of = [&](const std::string& ref) {
    Compare({"quick", ref, "--build", "sh build.sh", "--binary", "program", "--threshold", "90%"});
    return Row("Sleeps");
  };
  const Json unlucky = row_of("unlucky");
  EXPECT_EQ(unlucky.at("verdict"), "same");
  EXPECT_THAT(unlucky.at("detail"), HasSubstr("as built, but no count moved"));
  const Json slow = row_of("slow");
  EXPECT_EQ(slow.at("verdict"), "slower");
  EXPECT_THAT(slow.at("detail"), HasSubstr("slower over other layouts too"));
}

TEST_F(RepositoryTest, TheActionsScriptFetchesItsBaseAndWritesTheSummary) {
  CommitProject("before");
  const std::string base = Git("git rev-parse HEAD | tr -d '\\n'");
  CommitProject("after");
  Git("git clone -q --depth 1 \"file://$PWD\" clone");
  const auto gate = [&](const std::string& ref, const std::string& filter) {
    return Execute("env",
                   {"-C", scratch_ / "clone", "XDG_CACHE_HOME=" + cache_.path().string(),
                    "RUNNER_TEMP=" + out_.path().string(), "LADDER=" + kFixtures.string(),
                    "GITHUB_STEP_SUMMARY=" + (out_ / "summary"),
                    "GITHUB_OUTPUT=" + (out_ / "output"), "GATE_BASE=" + ref, "GATE_BINARY=bin/run",
                    "GATE_BUILD=sh -e build.sh", "GATE_FLAGS=--filter\n" + filter + "\n",
                    "GATE_ARGUMENTS=$(touch harm)", kSourceRoot / "scripts/gate"})
        .status.code;
  };
  EXPECT_EQ(gate(base, "told slower"), 1);
  EXPECT_THAT(out_.Read("summary"), HasSubstr("| **slower** | told slower"));
  EXPECT_THAT(out_.Read("output"), HasSubstr("outcome=failed\nresults="));
  EXPECT_EQ(gate(base, "told faster"), 0);
  EXPECT_THAT(out_.Read("output"), HasSubstr("outcome=passed\n"));
  EXPECT_EQ(gate("0000000", "told"), 2);
  EXPECT_EQ(gate("no-such-ref", "told"), 2);
  EXPECT_EQ(Git("cd clone; git status --porcelain"), "");
}

// `echo` stands in for ladder, and shows the base that it was given.
TEST_F(RepositoryTest, TheActionTakesTheCommitThatTheCheckoutBuildsOn) {
  Git(R"(git init -q -b main origin; cd origin; git config uploadpack.allowAnySHA1InWant true
      for name in event latest; do echo >$name; commit $name; git tag $name; done
      git checkout -qb pull event; echo >pull; commit pull
      git checkout -qb merge main; git merge -q --no-edit pull; cd ..
      for name in merge pull main; do git clone -q --depth 1 -b $name "file://$PWD/origin" $name; done)");
  const auto id = [&](const std::string& ref) {
    return Git("git -C origin rev-parse " + ref + " | tr -d '\\n'");
  };
  const auto gate = [&](const std::string& checkout, const std::string& pull,
                        const std::string& before) {
    return Execute(
        "env", {"-C", scratch_ / checkout, "GIT_TEST_ASSUME_DIFFERENT_OWNER=1",
                "GIT_CONFIG_GLOBAL=" + (scratch_ / "config"), "LADDER=echo", "GATE_BINARY=a",
                "GATE_TIMINGS=go test", "RUNNER_TEMP=" + out_.path().string(),
                "GATE_PULL_HEAD=" + pull, "GATE_BEFORE=" + before, kSourceRoot / "scripts/gate"});
  };
  scratch_.Write("config", "[safe]\ndirectory = " + (scratch_ / "origin/.git") + "\n");
  EXPECT_THAT(gate("merge", id("pull"), id("event")).out, HasSubstr("compare " + id("latest")));
  EXPECT_THAT(gate("pull", id("pull"), id("latest")).out, HasSubstr("compare " + id("event")));
  EXPECT_THAT(gate("main", "", id("event")).out, HasSubstr("compare " + id("event")));
  EXPECT_THAT(gate("main", "", id("event")).out, HasSubstr("--binary a --timings go test"));
  const Finished target = gate("main", id("pull"), id("latest"));
  EXPECT_EQ(target.status.code, 2);
  EXPECT_THAT(target.err, HasSubstr("pull_request_target"));
}

}  // namespace

}  // namespace ladder::bench
