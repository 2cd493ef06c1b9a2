#include "ladder/agreement.h"

#include <optional>
#include <string>

#include <gtest/gtest.h>

namespace ladder {
namespace {

TEST(AgreementTest, WholeValuesDecideWhereBothAreKnown) {
  EXPECT_EQ(AnswersAgree({.hash = "1", .words = "a"}, {.hash = "2", .words = "a"}), false);
  EXPECT_EQ(AnswersAgree({.hash = "1"}, {.hash = "1"}), true);
}

TEST(AgreementTest, ElseThePrintedWordsDo) {
  EXPECT_EQ(AnswersAgree({.hash = "1", .words = "a"}, {.words = "a"}), true);
  EXPECT_EQ(AnswersAgree({.hash = "1", .words = "a"}, {.words = "b"}), false);
  EXPECT_EQ(AnswersAgree({.hash = "1"}, {.words = "b"}), std::nullopt);
}

TEST(AgreementTest, OnlyTheJudgeCanTellJudgedAnswersApart) {
  const Judge as_long = [](const std::string& a, const std::string& b) {
    return a.size() == b.size();
  };
  const KnownAnswer one{.judged = true, .hash = "1", .printed = "ab"};
  EXPECT_EQ(AnswersAgree(one, {.judged = true, .hash = "2", .printed = "cd"}, as_long), true);
  EXPECT_EQ(AnswersAgree(one, {.judged = true, .hash = "2", .printed = "c"}, as_long), false);
  EXPECT_EQ(AnswersAgree(one, {.judged = true, .hash = "2"}, as_long), std::nullopt);
}

}  // namespace

}  // namespace ladder
