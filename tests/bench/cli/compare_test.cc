// The gate, from its command line to its verdicts. A threshold of 50% settles timed cases soon.
// Their verdicts are looked at only where the sides are the same, or differ many times over.

#include <map>
#include <tuple>

#include <absl/strings/str_cat.h>
#include <gmock/gmock.h>

#include "bench/process/child.h"
#include "bench/results/formats/json.h"
#include "tests/support/harness.h"

namespace ladder::bench {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Pair;
using testing::UnorderedElementsAre;

class CompareTest : public testing::Test {
 protected:
  // Runs in the scratch folder, with a cache of its own.
  Finished Compare(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(),
                     {"-C", scratch_.path(), "XDG_CACHE_HOME=" + cache_.path().string(), kFixtures,
                      "compare", "--out", out_.path()});
    return Execute("env", arguments);
  }

  // By name, with the metric after it unless that is time.
  std::map<std::string, std::string> Verdicts() const {
    std::map<std::string, std::string> verdicts;
    const Json json = ParseJson(out_.Read("compare.json"));
    for (const Json& row : json.at("cases")) {
      const std::string metric = row.at("metric");
      verdicts[row.at("name").get<std::string>() + (metric == "time" ? "" : " " + metric)] =
          row.at("verdict");
    }
    return verdicts;
  }

  std::string Shell(const std::string& command) const {
    const Finished run = Execute("env", {"-C", scratch_.path(), "sh", "-ec", command});
    EXPECT_TRUE(run.ok()) << command << run.err;
    return run.out;
  }

  // A project whose build copies a program under the name in its one file.
  void CommitProject(const std::string& name) const {
    scratch_.Write("build.sh", "mkdir -p bin; cp '" + kAwkward.string() + "' bin/" + name + "\n" +
                                   R"(printf '#!/bin/sh\nexec "${0%%/*}/)" + name +
                                   R"(" "$@"\n' >bin/run; chmod +x bin/run)" + "\n");
    Shell(
        "git init -q; git add .; git -c user.name=test -c user.email=test@example.invalid commit "
        "-qm " +
        name);
  }

  Scratch scratch_;
  Scratch cache_;
  Scratch out_;
};

TEST_F(CompareTest, BetweenSuitesMoreThanTimeIsCompared) {
  const Finished run = Compare({kFixtures, scratch_.LaterBuildOf(kFixtures), "--filter",
                                "^(changed|reshaped)/", "--sizes", "10", "--threshold", "50%"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  const std::map<std::string, std::string> expected = {
      {"changed/steady/random/10 heap", "same"},
      {"changed/steady/random/10 stack", "same"},
      {"changed/heap/random/10 heap", "more"},
      {"changed/stack/random/10 stack", "more"},
      {"changed/allocations/random/10 allocations", "less"},
      {"changed/steady/random/10", "same"},
      {"changed/slow/random/10", "slower"},
      {"changed/answer/random/10", "broken"},
      {"changed/crash/random/10", "broken"},
      {"changed/hang/random/10", "broken"},
      {"changed/old/random/10", "removed"},
      {"changed/new/random/10", "added"},
      {"reshaped/forward/random/10", "incomparable"}};
  EXPECT_THAT(Verdicts(), IsSupersetOf(expected));
  EXPECT_THAT(run.out, AllOf(HasSubstr("its answer has changed"), HasSubstr("SIGABRT"),
                             HasSubstr("did not finish"), HasSubstr("its input has changed")));
  EXPECT_LT(run.out.find("broken"), run.out.find("more"));
  EXPECT_THAT(out_.Read("compare.svg"), HasSubstr("changed/heap/random/10 (heap)"));
  EXPECT_THAT(out_.Read("compare.md"), HasSubstr("| **broken** |"));
}

TEST_F(CompareTest, ASlowerSuiteFailsAndAFasterOnePasses) {
  const std::string later = scratch_.LaterBuildOf(kFixtures);
  for (const auto& [before, after, verdict, code] :
       {std::tuple(kFixtures.string(), later, "slower", 1),
        {later, kFixtures.string(), "faster", 0}}) {
    EXPECT_EQ(Compare({before, after, "--filter", "^changed/slow", "--sizes", "10"}).status.code,
              code);
    EXPECT_EQ(Verdicts().at("changed/slow/random/10"), verdict);
  }
}

TEST_F(CompareTest, AllowAcceptsGrowthButNoBrokenCase) {
  const std::string later = scratch_.LaterBuildOf(kFixtures);
  const auto code = [&](const std::string& filter) {
    return Compare({kFixtures, later, "--filter", filter, "--sizes", "10", "--threshold", "50%",
                    "--allow", "changed"})
        .status.code;
  };
  EXPECT_EQ(code("^changed/heap"), 0);
  EXPECT_EQ(code("^changed/answer"), 1);
  EXPECT_EQ(code("^reshaped"), 3);
  EXPECT_EQ(code("nothing at all"), 3);
}

TEST_F(CompareTest, SavedResultsMeetALiveSuiteAtTheirOwnSizes) {
  ASSERT_TRUE(Execute(kFixtures, {"run", "changed", "--approach", "heap", "--sizes", "7", "--seed",
                                  "5", "--out", scratch_.path()})
                  .ok());
  const Finished run =
      Compare({"results.json", scratch_.LaterBuildOf(kFixtures), "--filter", "^changed/heap"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  EXPECT_EQ(Verdicts().at("changed/heap/random/7 heap"), "more");
  EXPECT_THAT(run.out, HasSubstr("cannot be paired"));
}

TEST_F(CompareTest, TwoApproachesOfOneBuild) {
  Compare({"--approach", "steady,heap", "changed", "--sizes", "10", "--threshold", "50%"});
  EXPECT_EQ(Verdicts().at("changed/steady vs heap/random/10 heap"), "more");
}

TEST_F(CompareTest, AnApproachWithThreadsOnEitherSideIsNotPinned) {
  if (AllowedCpus().size() == 1) GTEST_SKIP() << "there is only one CPU";
  for (const auto& [pair, name, verdict] :
       {std::tuple("plain,unpinned", "plain vs unpinned", "slower"),
        {"unpinned,plain", "unpinned vs plain", "faster"}}) {
    Compare({"--approach", pair, "elsewhere", "--sizes", "10", "--threshold", "50%"});
    EXPECT_EQ(Verdicts().at(absl::StrCat("elsewhere/", name, "/random/10")), verdict);
  }
}

TEST_F(CompareTest, AnyGoogleBenchmarkProgram) {
  const std::string later = scratch_.LaterBuildOf(kAwkward);
  const Finished run = Compare({kAwkward, later, "--filter", "told|fails|crashes|banner"});
  EXPECT_EQ(run.status.code, 1) << run.err;
  const std::map<std::string, std::string> expected = {
      {"told<int, a*> [x]+(y|z){2}?^$.\\/manual_time", "same"},
      {"told slower/manual_time", "slower"},
      {"told faster/iterations:3/manual_time", "faster"},
      {"told twin/manual_time", "same"},
      {"told twin/manual_time #2", "slower"},
      {"told aggregates/repeats:2/manual_time", "same"},
      {"told old/manual_time", "removed"},
      {"told new/manual_time", "added"},
      {"fails", "incomparable"},
      {"now fails", "broken"},
      {"now crashes", "broken"}};
  EXPECT_EQ(Verdicts(), expected);

  Compare({kAwkward, later, "--filter", "^timed", "--threshold", "90%", "--budget", "20s"});
  const auto timed = testing::AnyOf("same", "unsure");
  EXPECT_THAT(Verdicts(),
              UnorderedElementsAre(Pair("timed threads/threads:2", timed),
                                   Pair("timed_mean/8", timed), Pair("timed_mean/80", timed)));
}

TEST_F(CompareTest, UnsurePassesUnlessStrictAndOtherMachinesArePointedOut) {
  for (const std::string host : {"here", "there"}) {
    scratch_.Write(host, R"({"context": {"host_name": ")" + host +
                             R"("}, "benchmarks": [{"name": "a", "cpu_time": 5}]})");
  }
  const Finished run = Compare({"here", "there"});
  EXPECT_EQ(run.status.code, 0);
  EXPECT_THAT(run.out, AllOf(HasSubstr("unsure"), HasSubstr("different machines")));
  EXPECT_EQ(Compare({"here", "there", "--strict"}).status.code, 1);
}

TEST_F(CompareTest, RefsAndTheWorkingTreeAreBuiltElsewhere) {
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

}  // namespace
}  // namespace ladder::bench
