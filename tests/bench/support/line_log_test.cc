#include "bench/support/line_log.h"

#include <gmock/gmock.h>

#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

TEST(LineLogTest, ALineThatWasCutShortIsDroppedAndJoinedToNoOther) {
  const Scratch scratch;
  LineLog log(scratch.Write("log", "one\n\ntwo\nthr"));
  EXPECT_THAT(log.Lines(), testing::ElementsAre("one", "two"));
  EXPECT_EQ(log.Add("four"), "");
  EXPECT_EQ(scratch.Read("log"), "one\n\ntwo\nfour\n");
}

TEST(LineLogTest, AnEarlierLogStaysUntilThereIsSomethingToAdd) {
  const Scratch scratch;
  LineLog log(scratch.Write("log", "earlier\n"));
  log.StartAgain({"head"});
  EXPECT_EQ(scratch.Read("log"), "earlier\n");
  log.Add("one");
  log.Add("two");
  EXPECT_EQ(scratch.Read("log"), "head\none\ntwo\n");
}

}  // namespace
}  // namespace ladder::bench
