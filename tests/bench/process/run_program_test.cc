#include "bench/process/run_program.h"

#include <csignal>

#include <gmock/gmock.h>

#include "bench/harness/suite/suite.h"
#include "bench/support/errors.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;

TEST(RunProgramTest, CarriesMoreThanAPipeHolds) {
  const std::string text(1 << 20, 'x');
  EXPECT_EQ(Execute("cat", {}, text).out, text);
}

TEST(RunProgramTest, SaysHowItEnded) {
  const Finished failed = Execute("sh", {"-c", "echo why >&2; exit 4"});
  EXPECT_EQ(failed.status.Describe(), "exited with code 4");
  EXPECT_EQ(LastWords(failed.err), "why");
  EXPECT_EQ(Execute("sh", {"-c", "kill -TERM $$"}).status.signal, SIGTERM);
  EXPECT_THAT([] { Execute("/no/such/program", {}); },
              testing::ThrowsMessage<JobError>(HasSubstr("No such file")));
}

TEST(RunProgramTest, EndsAHang) {
  EXPECT_TRUE(RunProgram({.argv = {"sleep", "1000"}}, "", Deadline(0.05)).timed_out);
}

TEST(RunProgramTest, EndsChildrenLeftBehind) {
  // The lock is held for as long as the child in the background lives.
  const Scratch scratch;
  ASSERT_TRUE(
      Execute("sh", {"-c", R"(exec 9>"$0"; flock 9; sleep 1000 &)", scratch / "lock"}).ok());
  EXPECT_TRUE(Execute("flock", {"--wait", "60", scratch / "lock", "true"}).ok());
}

TEST(SuiteTest, AProgramThatIsNoWorkerIsNamed) {
  EXPECT_THAT([] { Suite("false").Describe(); },
              testing::ThrowsMessage<JobError>(HasSubstr("false does not start as a worker")));
}

}  // namespace

}  // namespace ladder::bench
