#include "ladder/text.h"

#include <gmock/gmock.h>

#include "tests/ladder/refusal.h"

namespace ladder {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string Refusal(const std::string& bytes) {
  return RefusalOf([&] { DecodeText(bytes); });
}

std::string Utf16(std::u16string_view units, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : units) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(DecodeText, LeavesPlainTextAndTypographyAlone) {
  for (const char* text : {"", "7", "a\tb\n", "é\u00A0\u2212\u2013名\U0001F600"}) {
    EXPECT_EQ(DecodeText(text), text);
  }
}

TEST(DecodeText, MakesEveryLineEndingANewline) {
  EXPECT_EQ(DecodeText("a\r\nb\rc\n\r\rd\u2028e\u2029f\r"), "a\nb\nc\n\n\nd\ne\nf\n");
}

TEST(DecodeText, DropsByteOrderMarksWhereverTheyAre) {
  EXPECT_EQ(DecodeText("\uFEFFone\n\uFEFFtwo"), "one\ntwo");
  EXPECT_EQ(DecodeText("\uFEFF"), "");
}

TEST(DecodeText, ReadsUtf16InEitherOrderByItsMark) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(DecodeText(Utf16(u"\uFEFF名é\r\n\U0001F600", big_endian)), "名é\n\U0001F600");
    EXPECT_THAT(Refusal(Utf16(u"8 3", big_endian)), HasSubstr("with a byte-order mark"));
  }
}

TEST(DecodeText, RefusesBrokenUtf8AtItsPlace) {
  // Latin-1, a stray continuation, cut short, overlong, a surrogate, past U+10FFFF, and NUL.
  for (const std::string& broken : {"\xE9 x"s, "\x80"s, "\xE2\x88"s, "\xC0\xAF"s, "\xED\xA0\x80"s,
                                    "\xF4\x90\x80\x80"s, "\0"s}) {
    EXPECT_EQ(Refusal("12\r\né " + broken),
              "line 2, column 3: this is not text in UTF-8, or in UTF-16 with a byte-order mark");
  }
}

TEST(DecodeText, RefusesBrokenUtf16AndUtf32) {
  EXPECT_THAT(Refusal(Utf16(u"\uFEFFxy", false) + "z"), HasSubstr("line 1, column 3"));
  EXPECT_THAT(Refusal(Utf16(u"\uFEFFx\xD800y", true)), HasSubstr("line 1, column 2"));
  EXPECT_THAT(Refusal(Utf16(u"\uFEFFx\xDC00", true)), HasSubstr("line 1, column 2"));
  EXPECT_THAT(Refusal("\xFF\xFE\0\0x\0\0\0"s), HasSubstr("line 1, column 1"));
}

TEST(Place, CountsCharactersFromOne) {
  EXPECT_EQ(Place("", 0), "line 1, column 1");
  EXPECT_EQ(Place("a\n\n名x", 6), "line 3, column 2");
}

TEST(Quote, IsShortAndSafeToPrint) {
  EXPECT_EQ(Quote("é\x1B[0m"), "\"é\\x1b[0m\"");
  EXPECT_EQ(Quote(std::string(1000, '7')), '"' + std::string(30, '7') + "...\"");
}

}  // namespace
}  // namespace ladder
