#include <gmock/gmock.h>

#include "bench/results/formats/results_csv.h"
#include "tests/bench/analyze/made_up_results.h"

namespace ladder::bench {
namespace {

using ::testing::HasSubstr;

TEST(RenderCsv, HasARowForEachCase) {
  MadeUpResults run;
  run.StopAt("a", 20, StopReason::kStack, "too deep");
  run.Measure("a", 10, {1, 2, 3}, {.heap_bytes = 80, .stack_bytes = 64, .allocations = 1});
  EXPECT_EQ(RenderCsv(run.results),
            "problem,approach,rung,shape,size,time_claim,heap_claim,stack_claim,status,detail,"
            "median_ns,q1_ns,q3_ns,cpu_ns,repetitions,iterations,items,heap_bytes,stack_bytes,"
            "allocations,work,checked_against\r\n"
            "game,a,naive,random,10,n,1,1,ok,,2.000,1.500,2.500,,3,1,10,80,64,1,,other\r\n"
            "game,a,naive,random,20,n,1,1,stack,too deep,,,,,,,,,,,,\r\n");
}

TEST(RenderCsv, QuotesSeparators) {
  MadeUpResults run;
  run.StopAt("a", 1, StopReason::kWrong, "said \"1,2\"\nand more");
  EXPECT_THAT(RenderCsv(run.results), HasSubstr(",\"said \"\"1,2\"\"\nand more\","));
}

TEST(RenderCsv, KeepsFormulasAsText) {
  for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", "  =1"}) {
    MadeUpResults run;
    run.shape = formula;
    run.Measure("a", 1, {1});
    EXPECT_THAT(RenderCsv(run.results), HasSubstr(",'" + formula + ","));
  }
}

}  // namespace
}  // namespace ladder::bench
