#include "bench/analyze/lines.h"

#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ladder::bench {
namespace {

TEST(LinesTest, CostsFlowUpToTheUsersLinesThroughRecursionAndNoFurther) {
  Profile profile;
  const auto add = [&](const CodeSite& site, double count) {
    profile.sites[site][Event::kInstructions] = count;
  };
  add({"app", 1, "Own"}, 5);
  add({"app", 1, "Own", "Even"}, 300);
  add({"app", 2, "Own", "Even"}, 100);
  add({"lib", 1, "Even"}, 150);
  add({"lib", 2, "Even", "Odd"}, 5000);
  add({"lib", 3, "Odd"}, 250);
  add({"lib", 4, "Odd", "Even"}, 4000);
  add({"app", 9, "Harness"}, 77);
  const std::vector<LineCost> lines =
      CostsByLine(profile, "app", {{1, {"a.cc", 10}}, {2, {"a.cc", 20}}});
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0].at.line, 10);
  EXPECT_NEAR(lines[0].counts[Event::kInstructions], 305, 0.1);
  EXPECT_NEAR(lines[1].calls.at("Even"), 100, 0.1);
}

}  // namespace

}  // namespace ladder::bench
