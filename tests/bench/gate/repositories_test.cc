#include <string>
#include <vector>

#include "tests/bench/gate/compare_test.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;

class RepositoryTest : public CompareTest {
 protected:
  // A project whose build copies a program under the name in its one file.
  void CommitProject(const std::string& name) const {
    scratch_.Write("build.sh", "mkdir -p bin; cp '" + kAwkward.string() + "' bin/" + name + "\n" +
                                   R"(printf '#!/bin/sh\nexec "${0%%/*}/)" + name +
                                   R"(" "$@"\n' >bin/run; chmod +x bin/run)" + "\n");
    Git("git init -q; commit " + name);
  }

  // With `commit MESSAGE`, and with submodules allowed to come from a folder.
  std::string Git(const std::string& command) const {
    return Shell(
        "git() { command git -c user.name=test -c user.email=test@example.invalid -c "
        "protocol.file.allow=always \"$@\"; }\n"
        "commit() { git add -A; git commit -qm \"$1\"; }\n" +
        command);
  }

  // In origin/, with a submodule that has one of its own, and the tag v1 one commit back. Its build
  // needs all of them, and writes to `seen` what it was given.
  void MakeOrigin(const std::string& options = "") const {
    scratch_.Write(
        "build.sh",
        "echo \"$(git describe --tags --always --dirty) $(cat file lib/deep/file | xargs)\" >>'" +
            (scratch_ / "seen") + "'; cp '" + kAwkward.string() + "' program\n");
    Git("for name in deep lib origin; do git init -q " + options + " $name; done\n" + R"(
      (cd deep; echo a >file; commit a)
      (cd lib; git submodule -q add ../deep deep; commit a)
      cd origin; git config uploadpack.allowFilter true; cp ../build.sh .; echo program >.gitignore
      git submodule -q add ../lib lib; git submodule -q update --init --recursive
      echo 1 >file; commit 1; git tag v1
      (cd ../deep; echo b >file; commit b)
      (cd ../lib/deep; git pull -q; cd ..; commit b)
      git submodule -q update --remote; (cd lib; git submodule -q update)
      echo 2 >file; commit 2; git tag v2)");
  }

  Finished CompareIn(const std::string& folder, const std::string& ref,
                     const std::string& variable = "A=") const {
    scratch_.Write("seen", "");
    return Execute("env", {"-C", scratch_ / folder, "XDG_CACHE_HOME=" + cache_.path().string(),
                           variable, kFixtures, "compare", ref, "--build", "sh -e build.sh",
                           "--binary", "program", "--filter", "told faster", "--out", out_.path()});
  }

  // What the builds of the ref and of the working tree saw.
  std::string Seen(const std::string& folder, const std::string& ref) const {
    const Finished run = CompareIn(folder, ref);
    EXPECT_TRUE(run.ok()) << run.err;
    return scratch_.Read("seen");
  }
};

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

}  // namespace

}  // namespace ladder::bench
