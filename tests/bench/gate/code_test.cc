#include <cstdint>
#include <string>

#include "bench/harness/code/code_comparison.h"
#include "tests/bench/gate/compare_test.h"

namespace ladder::bench {
namespace {

// Builds two programs from one source, each with macros of its own.
class CodeTest : public CompareTest {
 protected:
  void SetUp() override {
#ifndef __x86_64__
    GTEST_SKIP() << "code is followed only on x86-64";
#endif
  }

  CodeComparison Built(const std::string& later_flags) const {
    scratch_.Write("code.c", R"(
      #ifdef MOVED
      const char more[3000] = "constants";
      int Moves(int x) { return more[x] * 12345; }
      #endif
      static const int table[] = {1, 2, CONSTANT};
      __attribute__((noinline)) static int Callee(int x) { return table[x] * FACTOR; }
      int Caller(int x) { return Callee(x) + 1; }
      int Apart(int x) { return x * 3; }
      static int Narrow(int x) { return x + 2; }
      __attribute__((target("avx512f"))) static int Wide(int x) {
        __asm__ volatile("vpaddd %zmm0, %zmm0, %zmm0");
        return x + WIDE;
      }
      int (*choices[])(int) = {Narrow, Wide};
      int Chooses(int x) { return choices[x](x); }
      int main(void) { return 0; })");
    const std::string build =
        "gcc -Wl,--build-id -O1 -pie -fPIE -w code.c -DCONSTANT=3 -DFACTOR=7 -DWIDE=2 ";
    Shell(build + "-o old; " + build + later_flags + " -o new");
    return CodeComparison({scratch_ / "old", scratch_ / "new"}, 500);
  }

  CodeComparison::Entries EntriesOf(const std::string& function) const {
    const auto address = [&](const std::string& program) -> std::uint64_t {
      return std::stoull(Shell("nm " + program + " | grep ' " + function + "$'"), nullptr, 16);
    };
    return {address("old"), address("new")};
  }

  bool HiddenCodeAgrees(CodeComparison& code) const {
    return code.HiddenCodeAgrees({}, Ran("Chooses")).value();
  }

  CodeComparison::CountedCode Ran(const std::string& function) const {
    return {FunctionsByFile{{scratch_ / "old", {function}}}, {{scratch_ / "new", {function}}}};
  }
};

TEST_F(CodeTest, CodeThatOnlyMovesIsIdentical) {
  EXPECT_TRUE(Built("-Wl,--build-id=0x" + std::string(40, '1')).IsIdentical({}));
  CodeComparison code = Built("-DMOVED");
  EXPECT_FALSE(code.IsIdentical({}));
  EXPECT_NE(EntriesOf("Caller")[0], EntriesOf("Caller")[1]);
  for (const char* function : {"Caller", "Apart", "Chooses"})
    EXPECT_TRUE(code.IsIdentical(EntriesOf(function))) << function;
  EXPECT_TRUE(HiddenCodeAgrees(code));
  EXPECT_TRUE(code.IsOnlyRelinked());
}

TEST_F(CodeTest, AChangeIsSeenFromWhereItIsReached) {
  for (const char* flags : {"-DFACTOR=11", "-DCONSTANT=4"}) {
    CodeComparison code = Built(flags);
    EXPECT_FALSE(code.IsIdentical(EntriesOf("Caller"))) << flags;
    EXPECT_TRUE(code.IsIdentical(EntriesOf("Apart"))) << flags;
    EXPECT_FALSE(code.FunctionsAgree(Ran("Caller"))) << flags;
    EXPECT_TRUE(code.FunctionsAgree(Ran("Apart"))) << flags;
    EXPECT_FALSE(code.FunctionsAgree(Ran("(code without symbols)"))) << flags;
  }
}

TEST_F(CodeTest, CountsDoNotSpeakForChangedAvx512) {
  CodeComparison code = Built("-DWIDE=5");
  EXPECT_FALSE(code.IsIdentical(EntriesOf("Chooses")));
  EXPECT_FALSE(code.HiddenCodeAgrees(EntriesOf("Chooses"), {}).value());
  EXPECT_TRUE(code.HiddenCodeAgrees(EntriesOf("Caller"), {}).value());
  EXPECT_FALSE(HiddenCodeAgrees(code));
}

TEST_F(CodeTest, EqualCountsDoNotClearASlowerInstruction) {
  scratch_.Write("b.cc", R"(
    #include <benchmark/benchmark.h>
    void Changed(benchmark::State& state) {
      for (long x = 3; state.KeepRunning();) asm volatile(".rept 100\n" OP " %0, %0\n.endr" : "+r"(x));
    }
    void Steady(benchmark::State& state) {
      for (long x = 3; state.KeepRunning();) asm volatile(".rept 100\nimul %0, %0\n.endr" : "+r"(x));
    }
    BENCHMARK(Changed);
    BENCHMARK(Steady);
    BENCHMARK_MAIN();)");
  Shell(
      R"(g++ -O1 b.cc -DOP='"add"' -lbenchmark -o old; g++ -O1 b.cc -DOP='"imul"' -lbenchmark -o new)");
  Compare({"old", "new", "--threshold", "20%"});
  EXPECT_EQ(Row("Changed").at("verdict"), "slower");
  EXPECT_THAT(Row("Changed").at("detail"), testing::HasSubstr("slower instructions"));
  EXPECT_EQ(Row("Steady").at("verdict"), "same");
}

TEST_F(CodeTest, AnotherLibraryOrAScriptIsNotIdentical) {
  Shell(R"(for side in 1 2; do
      mkdir $side; echo "int F(void) { return $side; }" | gcc -x c -shared -fPIC - -o $side/libf.so
      echo 'int F(void); int main(void) { return F(); }' | gcc -x c - -L$side -lf '-Wl,-rpath,$ORIGIN' -o $side/program
      echo '#!/bin/sh' >$side/script
    done)");
  for (const std::string name : {"/program", "/script"})
    EXPECT_FALSE(
        CodeComparison({scratch_ / ("1" + name), scratch_ / ("2" + name)}, 500).IsIdentical({}));
  Shell("cp 1/libf.so 2");
  EXPECT_TRUE(
      CodeComparison({scratch_ / "1/program", scratch_ / "2/program"}, 500).IsIdentical({}));
}

}  // namespace

}  // namespace ladder::bench
