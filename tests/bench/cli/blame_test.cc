// What goes wrong is put down to its cause.

#include <string>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/file.h"
#include "tests/support/harness.h"

namespace ladder::bench {
namespace {

TEST(BlameTest, AProblemsOwnTextIsNotTheUsers) {
  const Scratch scratch;
  for (const Finished& run :
       {Execute(kFixtures, {"check", "bad-example"}),
        Execute(kFixtures, {"run", "bad-example", "--out", scratch.path()}),
        Execute(kFixtures, {"explain", "bad-example", "--out", scratch.path()})}) {
    EXPECT_EQ(run.status.code, 3);
    EXPECT_THAT(run.err,
                testing::HasSubstr("problem \"bad-example\": its .read refuses its .example"));
  }
  EXPECT_THAT(Execute(kFixtures, {"check", "bad-writer"}).err,
              testing::HasSubstr("refuses what its .write made"));
}

TEST(BlameTest, AGeneratorIsNotTheApproach) {
  const Scratch scratch;
  const Finished run =
      Execute(kFixtures, {"run", "bad-shapes", "--shape", "all", "--sizes", "10,20000",
                          "--time-limit", "0.2s", "--out", scratch.path()});
  EXPECT_EQ(run.status.code, 1);
  EXPECT_THAT(run.out,
              testing::AllOf(testing::HasSubstr("the shape's generator did not finish"),
                             testing::HasSubstr("the shape's generator was killed by SIGABRT"),
                             testing::Not(testing::HasSubstr("CRASH"))));
  EXPECT_THAT(
      LoadResults(scratch / "results.json").stops,
      testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Stop::in_generator, true))));
  const Finished verify = Execute(kFixtures, {"verify", "bad-shapes", "--shape", "crashing"});
  EXPECT_EQ(verify.status.code, 3);
  EXPECT_THAT(verify.err, testing::HasSubstr("the shape's generator"));
}

}  // namespace
}  // namespace ladder::bench
