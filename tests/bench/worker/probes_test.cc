// The meters, held against approaches whose use is known.

#include <gmock/gmock.h>

#include "bench/harness/suite/suite.h"
#include "bench/worker/sanitizer.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

class ProbesTest : public testing::Test {
 protected:
  Point Try(const std::string& problem, const std::string& approach, std::int64_t size,
            const TrialPlan& plan = {}, std::uint64_t seed = 1) {
    const Case c = {.id = {problem, approach, "random", {size}}, .seed = seed, .is_timed = true};
    return suite_.Try(c, plan, Deadline()).reading.point;
  }

  Values Measure(const std::string& problem, const std::string& approach, std::int64_t size) {
    return Try(problem, approach, size, {.meters_memory = true}).values;
  }

  Suite suite_{kFixtures};
};

TEST_F(ProbesTest, TheInputIsLeftOut) {
  const Values use = Measure("known", "nothing", 100'000);
  EXPECT_EQ(use.Of(Metric::kHeap).value(), 0);
  EXPECT_EQ(use.Of(Metric::kAllocations), 0);
  EXPECT_LT(use.Of(Metric::kStack).value(), 1024);
}

TEST_F(ProbesTest, HeapIsThePeakToTheByte) {
  for (const std::int64_t size : {1, 1001, 300'007}) {
    const Values use = Measure("known", "vectors", size);
    EXPECT_EQ(use.Of(Metric::kHeap).value(), 7 * size);
    EXPECT_EQ(use.Of(Metric::kAllocations), 3);
  }
}

TEST_F(ProbesTest, MallocAndItsKinAreCounted) {
  const Values use = Measure("known", "malloc", 101);
  EXPECT_EQ(use.Of(Metric::kHeap).value(), 5 * 101 + 256 + 192 + 128);
  EXPECT_EQ(use.Of(Metric::kAllocations), 5);
}

TEST_F(ProbesTest, TheAnswerIsLeftOut) {
  EXPECT_EQ(Measure("echo", "copy", 1000).Of(Metric::kHeap).value(), 0);
  const Values use = Measure("echo", "scratch-first", 1000);
  EXPECT_EQ(use.Of(Metric::kHeap).value(), 1000);
  EXPECT_EQ(use.Of(Metric::kAllocations), 1);
}

TEST_F(ProbesTest, StackIsRightToWithinAFewFrames) {
  const std::int64_t one = Measure("known", "frames", 1).Of(Metric::kStack).value();
  const std::int64_t frame = Measure("known", "frames", 2).Of(Metric::kStack).value() - one;
#ifdef LADDER_ADDRESS_SANITIZER
  EXPECT_THAT(frame,
              testing::AllOf(testing::Ge(1024), testing::Le(1024 + 512)));  // With red zones.
#else
  EXPECT_THAT(frame, testing::AllOf(testing::Ge(1024), testing::Le(1024 + 64)));
#endif
  for (const std::int64_t depth : {10, 100'000}) {
    EXPECT_NEAR(Measure("known", "frames", depth).Of(Metric::kStack).value(), depth * frame,
                2 * frame);
  }
}

TEST_F(ProbesTest, TheHeapAndWorkOfOtherThreadsAreCountedAndTheirStackIsUnknown) {
  for (const char* approach : {"thread", "pthread", "pool"}) {
    EXPECT_TRUE(Try("elsewhere", approach, 10'000).threads) << approach;
    const Values use = Measure("elsewhere", approach, 10'000);
    EXPECT_NEAR(use.Of(Metric::kHeap).value(), 40'000, 100) << approach;
    EXPECT_EQ(use.Of(Metric::kStack), std::nullopt) << approach;
    const Case c{{"elsewhere", approach, "random", {10'000}}};
    EXPECT_GT(suite_.CountWork(c, kAnyWork, {}, Deadline()).value().work, 10'000) << approach;
    EXPECT_THROW(suite_.CountWork(c, 5'000, {}, Deadline()), CaseStopped) << approach;
  }
  EXPECT_FALSE(Try("elsewhere", "plain", 10).threads);
}

TEST_F(ProbesTest, TheStacksOfManyThreadsAreNoPartOfTheLimitOnMemory) {
  EXPECT_TRUE(Try("elsewhere", "crowd", 200).threads);
}

TEST_F(ProbesTest, AThreadThatRunsOutOfMemoryHasNotCrashed) {
  try {
    Try("elsewhere", "thread", 10'000'000, {.launch = {.limits = {.memory_bytes = 60 << 20}}});
    ADD_FAILURE() << "40 MB and a copy fit in 60 MiB";
  } catch (const CaseStopped& stop) {
    EXPECT_EQ(stop.reason(), StopReason::kMemory) << stop.what();
    EXPECT_FALSE(stop.in_generator());
  }
}

TEST_F(ProbesTest, MappingsCountAsHeap) {
  EXPECT_EQ(Measure("elsewhere", "mapped", 5).Of(Metric::kHeap).value(), 15 << 16);
}

TEST_F(ProbesTest, LargeStaticStorageIsSeenAsFarAsItIsTouched) {
  EXPECT_THAT(Measure("elsewhere", "static", 1'000'000).Of(Metric::kStatic),
              testing::AllOf(testing::Ge(3'900'000), testing::Le((4 << 20) + (128 << 10))));
  EXPECT_EQ(Measure("elsewhere", "plain", 1'000'000).Of(Metric::kStatic), std::nullopt);
}

TEST_F(ProbesTest, AConsumedInputIsRefilledOutsideTheHeap) {
  for (const std::int64_t size : {3, 1000, 200'000}) {
    EXPECT_EQ(Measure("known", "consuming", size).Of(Metric::kHeap).value(), 0);
    // Round the pool, and again.
    EXPECT_THAT(Try("known", "consuming", size, {.samples = 450}).values.Samples(Metric::kTime),
                testing::SizeIs(450));
  }
}

TEST_F(ProbesTest, TimedCallsRotateThroughManyInputs) {
  EXPECT_THAT(Try("known", "watchful", 1000, {.samples = 2000, .sample_seconds = 0})
                  .values.Samples(Metric::kTime),
              testing::SizeIs(2000));
}

TEST_F(ProbesTest, AWorkerNeedsNothingElseOfTheInstrument) {
  Suite alone(kFixtures.parent_path() / "lone_worker");
  const Trial trial = alone.Try({{"known", "vectors", "random", {1000}}},
                                {.samples = 1, .meters_memory = true}, Deadline());
  EXPECT_EQ(trial.reading.point.values.Of(Metric::kHeap), 7000);
  EXPECT_TRUE(trial.reading.point.values.Has(Metric::kTime));
}

TEST_F(ProbesTest, HashesDependOnTheInputAndNotOnTheApproach) {
  const Point first = Try("known", "nothing", 50);
  const Point second = Try("known", "vectors", 50);
  EXPECT_EQ(first.input_hash, second.input_hash);
  EXPECT_EQ(first.answer_hash, second.answer_hash);
  const Point other = Try("known", "nothing", 50, {}, /*seed=*/2);
  EXPECT_NE(first.input_hash, other.input_hash);
  EXPECT_NE(first.answer_hash, other.answer_hash);
}

}  // namespace

}  // namespace ladder::bench
