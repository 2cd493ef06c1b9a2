// The gate, from its command line to its verdicts. A threshold of 50% settles timed cases soon.
// Their verdicts are looked at only where the sides are the same, or differ many times over.

#ifndef TESTS_BENCH_GATE_COMPARE_TEST_H_
#define TESTS_BENCH_GATE_COMPARE_TEST_H_

#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "bench/results/formats/json.h"
#include "tests/support/programs.h"

namespace ladder::bench {

class CompareTest : public testing::Test {
 protected:
  // Runs in the scratch folder, with a cache of its own.
  Finished Compare(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(),
                     {"-C", scratch_.path(), "XDG_CACHE_HOME=" + cache_.path().string(), kFixtures,
                      "compare", "--out", out_.path()});
    return Execute("env", arguments);
  }

  Json Result() const { return ParseJson(out_.Read("compare.json")); }

  Json Row(const std::string& name, const std::string& metric = "time") const {
    const Json result = Result();
    for (const Json& row : result.at("cases")) {
      if (row.at("name") == name && row.at("metric") == metric) return row;
    }
    ADD_FAILURE() << "no " << metric << " of " << name << " in " << result;
    return Json::object();
  }

  // By name, with the metric after it unless that is time.
  std::map<std::string, std::string> Verdicts() const {
    std::map<std::string, std::string> verdicts;
    const Json json = Result();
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

  Scratch scratch_;
  Scratch cache_;
  Scratch out_;
};

}  // namespace ladder::bench

#endif  // TESTS_BENCH_GATE_COMPARE_TEST_H_
