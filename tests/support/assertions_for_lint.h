// What clang-tidy sees in place of GoogleTest's assertions; scripts/tidy puts it first in each
// test. The real ones fork the analyzer's path and then print values, which uses up its budget for
// a function within a few of them. With these, a failure ends the path, and it reaches the whole
// test.

#ifndef TESTS_SUPPORT_ASSERTIONS_FOR_LINT_H_
#define TESTS_SUPPORT_ASSERTIONS_FOR_LINT_H_

#pragma clang system_header

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ladder::lint {

struct Failure {
  template <class Text>
  const Failure& operator<<(const Text& text) const;
};

struct Stop {
  [[noreturn]] void operator=(const Failure& failure) const;
};

template <class... Values>
bool Holds(const Values&... values) {
  return testing::internal::AlwaysTrue();
}

}  // namespace ladder::lint

#define LADDER_ASSUME(condition) \
  GTEST_AMBIGUOUS_ELSE_BLOCKER_  \
  if (condition)                 \
    ;                            \
  else                           \
    ::ladder::lint::Stop() = ::ladder::lint::Failure()

#undef GTEST_TEST_BOOLEAN_
#undef GTEST_PRED_FORMAT2_
#undef GTEST_PRED_FORMAT3_
#undef EXPECT_THAT
#undef ASSERT_THAT
#define GTEST_TEST_BOOLEAN_(condition, ...) LADDER_ASSUME(condition)
#define GTEST_PRED_FORMAT2_(format, a, b, fail) LADDER_ASSUME(::ladder::lint::Holds(a, b))
#define GTEST_PRED_FORMAT3_(format, a, b, c, fail) LADDER_ASSUME(::ladder::lint::Holds(a, b, c))
#define EXPECT_THAT(value, matcher) LADDER_ASSUME(::ladder::lint::Holds(value, matcher))
#define ASSERT_THAT(value, matcher) LADDER_ASSUME(::ladder::lint::Holds(value, matcher))

#endif  // TESTS_SUPPORT_ASSERTIONS_FOR_LINT_H_
