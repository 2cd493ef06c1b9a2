#include "bench/results/formats/history_store.h"

#include <cstddef>
#include <filesystem>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/results/formats/change_json.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class HistoryStoreTest : public testing::Test {
 protected:
  HistoryStore Open(const std::string& cpu = "x", const std::string& machine = "here") const {
    return {folder_.path(), {{"CPU", cpu}, {"seed", "1"}}, machine};
  }

  std::filesystem::path File() const {
    return *std::filesystem::directory_iterator(folder_.path());
  }

  Scratch folder_;
};

TEST_F(HistoryStoreTest, AChangeAndItsNameComeBackWhole) {
  const Change change = {.name = "caf\xe9 \\x41\n",
                         .verdict = Verdict::kSlower,
                         .old_value = 1,
                         .new_value = 2,
                         .ratio = 2,
                         .interval = Interval{1.5, 3},
                         .pairs = 9,
                         .advisory = true,
                         .lost = true,
                         .clock = Clock::kWall,
                         .event = Event::kL2Misses,
                         .functions = {{"f", 1, 2}},
                         .all_functions = {"", 3, 4},
                         .detail = "why"};
  Open().AddCase({"p", "q"}, change.name, {{change}, 60, true});
  const HistoryStore store = Open();
  ASSERT_TRUE(store.CaseOf({"p", "q"}, change.name));
  EXPECT_EQ(ToWholeJson(store.CaseOf({"p", "q"}, change.name)->changes.at(0)), ToWholeJson(change));
  EXPECT_FALSE(store.CaseOf({"q", "p"}, change.name));
  EXPECT_THAT(store.notes(), testing::IsEmpty());
}

TEST_F(HistoryStoreTest, CutShortAnywhereItKeepsItsWholeLinesAndGoesOn) {
  Open().AddSample("one");
  const std::size_t first_end = Contents(File()).size();
  Open().AddSample("two");
  const std::string whole = Contents(File());
  for (std::size_t size = 0; size < whole.size(); ++size) {
    WriteFile(File(), whole.substr(0, size));
    Open().AddSample("three");
    const HistoryStore store = Open();
    EXPECT_EQ(store.IsSample("one"), size >= first_end);
    EXPECT_TRUE(!store.IsSample("two") && store.IsSample("three") && store.notes().empty()) << size;
  }
}

TEST_F(HistoryStoreTest, ADamagedLineCostsOnlyItself) {
  Open().AddSample("one");
  WriteFile(File(), Contents(File()) + "{\"commit\": 7}\n" + std::string(9, '\0') +
                        "\n{\"sample\": \"two\"}\n");
  const HistoryStore store = Open();
  EXPECT_TRUE(store.IsSample("one") && store.IsSample("two"));
  EXPECT_THAT(store.notes(), ElementsAre(HasSubstr("2 lines")));
}

TEST_F(HistoryStoreTest, OtherConditionsAndMachinesAreNamed) {
  Open().AddSample("one");
  EXPECT_FALSE(Open("y").IsSample("one"));
  EXPECT_THAT(Open("y").notes(), ElementsAre(HasSubstr("differs in: CPU.")));
  EXPECT_THAT(Open("x", "there").notes(), ElementsAre(HasSubstr("another machine")));
}

TEST_F(HistoryStoreTest, ALaterFormatIsRefusedAndLeftAlone) {
  Open().AddSample("one");
  const std::string later = "{\"history_format\": 2}\nno line's end";
  WriteFile(File(), later);
  EXPECT_THAT([&] { Open(); }, testing::ThrowsMessage<UsageError>(HasSubstr("it has format 2")));
  EXPECT_EQ(Contents(File()), later);
}

TEST_F(HistoryStoreTest, AStoreWithItsCommandInFullIsKeptWithoutIt) {
  const auto open = [&] {
    return HistoryStore(folder_.path(), {{"build command", "make"}}, "here");
  };
  open().AddSample("one");
  WriteFile(File(), Contents(kSourceRoot / "tests/formats/history-1.jsonl") +
                        R"({"commit":"c4","program":"same","failure":""})"
                        "\n"
                        R"({"commit":"c5","program":"same","failure":""})"
                        "\n");
  open();
  EXPECT_THAT(Contents(File()), testing::Not(HasSubstr("make")));
  const HistoryStore store = open();
  EXPECT_NE(store.CaseOf({store.ProgramOf("c1"), store.ProgramOf("c3")}, "chain"), nullptr);
  EXPECT_NE(store.ProgramOf("c4"), store.ProgramOf("c5"));
}

TEST_F(HistoryStoreTest, Format1Opens) {
  const HistoryStore store(Contents(kSourceRoot / "tests/formats/history-1.jsonl"));
  EXPECT_THAT(store.notes(), testing::IsEmpty());
  EXPECT_EQ(store.ProgramOf("c1"), "p1");
  EXPECT_EQ(store.ProgramOf("c2"), "");
  EXPECT_TRUE(store.IsSample("c1"));
  EXPECT_THAT(*store.NamesOf({"p1", "p3"}, ""), ElementsAre("chain"));
  const Change& time = store.CaseOf({"p1", "p3"}, "chain")->changes.at(0);
  EXPECT_EQ(time.verdict, Verdict::kSlower);
  EXPECT_EQ(time.ratio, 1.1);
  EXPECT_EQ(time.functions.at(0).new_count, 902'220);
}

}  // namespace
}  // namespace ladder::bench
