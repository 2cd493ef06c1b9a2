// Calls what each released header declares, and holds it to the released results.

#include <any>
#include <cstdint>
#include <iostream>
#include <source_location>
#include <string>
#include <tuple>
#include <vector>

#include "ladder/any_problem.h"
#include "ladder/claim.h"
#include "ladder/hash.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/number.h"
#include "ladder/random.h"
#include "ladder/read.h"
#include "ladder/registry.h"
#include "ladder/rung.h"
#include "ladder/scanner.h"
#include "ladder/text.h"
#include "ladder/typed_batch.h"
#include "ladder/value_reader.h"
#include "ladder/values.h"

namespace ladder {
namespace {

using List = std::vector<std::int32_t>;

int failures = 0;

void Expect(bool holds, std::source_location place = std::source_location::current()) {
  if (holds) return;
  std::cerr << place.file_name() << ':' << place.line() << ": this no longer holds\n";
  ++failures;
}

void ExpectClaimsAndRungs() {
  const Claim claim = ParseClaim("<= n^2 log n 2^n");
  Expect(claim == Claim{.growth = {.power = 2, .log_power = 1, .base = 2, .factorial = false},
                        .upper_bound = true});
  Expect(claim.growth.IsExponential() && Growth().LogAt(9) == 0);
  Expect(ToString(ParseClaim("n log n")) == "n log n" && ToString(Growth()) == "1");
  Expect(RungName(Rung::kProgram) == "program" && RungNamed(kRungNames[2]) == Rung::kBottomUp);
}

void ExpectChanceAndHashes() {
  Random random(1, 2);
  List values = {1, 2, 3, 4};
  random.Shuffle(values);
  Expect(values == List{4, 3, 1, 2} && Hash(values) == 17921485274098130395U);
  Expect(random.Next() == 17979004199835599087U && random.Below(1000) == 292);
  Expect(random.Between(-500, 500) == 294 && Mix(1) == 6238072747940578789U);
  Expect(RandomText(3, "a", random) == "aaa" && random.Fraction() < 1);
  Expect(HashValueOrText(1.5, WriteReal) == Hash(std::string("1.5")));
}

void ExpectListsAndValues() {
  Expect(JoinValues({1, -2}) == "1 -2" && WriteList({5}) == "1\n5\n");
  Expect(CutsOf(2).size() == 2 && kShortList == 32);
  Expect(ShrinkNumber(4, 0) == std::vector<std::int64_t>{0, 2, 3});
  using Words = std::tuple<std::vector<std::string>, int>;
  static_assert(PlainValue<Words>);
  const Words words = ReadValue<Words>(R"(words = ["a", "b c"], k = 2)");
  Expect(WriteValue(words) == "2\na\n\"b c\"\n2\n" && SizeOfValue(words) == 2);
  Expect(!ShrinkValue(words).empty());
  Expect(PrintValue(List{1, 2}) == "1 2" && ReadPrinted<List>("1 2\n") == List{1, 2});
  Expect(ReadValue<std::vector<double>>("2\n0.5 1e3") == std::vector{0.5, 1e3});
  Expect(ReadValue<std::vector<List>>("2\n[1, 2]\n1\n3") == std::vector<List>{{1, 2}, {3}});
  Expect(WriteText("a b") == "\"a b\"" && WordsAreNear("x 1.0", "x 1.01", 0.1));
}

void ExpectReaders() {
  Expect(DecodeText("a\r\n") == "a\n" && Place("a\nb", 2) == "line 2, column 1");
  Expect(FirstCharacter("éa") == "é" && Quote("a") == "\"a\"");
  Expect(StartsLikeNumber("-1") && ParseWholeNumber("1e3") == WideNumber{1000});
  Expect(IsThousandsMark(",") && CouldBeThousands("12", "500") && BlankLength(" a") == 1);
  Expect(ReadList("3\n4 -2 9") == List{4, -2, 9});

  const std::vector<Field> fields = {{.name = "a", .aliases = {"first"}, .min = 0, .max = 9},
                                     {.name = "b", .min = 0, .max = 9}};
  const std::string_view text = "b = 2, first = 1\nrest";
  Expect(ReadFieldsIn(text, text.substr(0, 16), fields) == ReadFields("1 2", fields));

  Scanner scanner("Title\nv = [1, 2]");
  Expect(scanner.TakeHeading() == "Title" && scanner.TakeBlanks() == "\n");
  Expect(scanner.TakeLabel() == "v" && !scanner.TakeBlanks().empty() && scanner.TakeOpening());
  Expect(scanner.InBrackets() && scanner.TakeWord() == "1" && scanner.TakeSeparator());
  scanner.Skip(2);
  Expect(scanner.rest() == "]" && scanner.TakeClosing() && scanner.AtEnd());
  scanner.Finish();
  try {
    Scanner(text, text, Scanner::Quotes::kKept).Fail(text.substr(4), "why");
  } catch (const InputError& error) {
    Expect(std::string(error.what()) == "line 1, column 5: why");
  }

  ValueReader reader("(7, 0.5, true, word, [1, 2])");
  int items = 0;
  reader.Group(false, [&] {
    Expect(reader.WholeIn(0, 9) == 7 && reader.Real() == 0.5 && reader.Truth());
    Expect(reader.Text() == "word");
    reader.List([&] { items += static_cast<int>(reader.WholeIn(0, 9)); });
  });
  Expect(items == 3 && reader.AtEnd());
  reader.Finish();
}

void ExpectRegistry() {
  const Registered& entry = FindProblem("peak");
  const AnyProblem& problem = *entry.problem;
  const ProblemFacts& facts = problem.facts();
  Expect(Registry().size() == 3 && entry.approaches.size() == 4 && problem.MissingField().empty());
  Expect(facts.name == "peak" && facts.judged && facts.reads_all && facts.usual_limit == 100);
  Expect(facts.shapes[1].name == "level" && facts.shapes[1].summary == "one value");

  const AnyApproach& approach = entry.FindApproach("naive");
  const std::any input = problem.Read(facts.example).at(0);
  const std::any answer = problem.Solve(approach, input);
  Expect(approach.rung == Rung::kNaive && approach.time == "n" && !approach.prebuilt);
  Expect(problem.Write(input) == "4\n3 9 9 1\n" && !problem.Declines(approach, input));
  Expect(problem.Size(input) == 4 && problem.Items(input) == 8);
  Expect(problem.Print(answer) == "1" && problem.Detail(answer) == "at 1");
  Expect(problem.HashAnswer(answer) == Hash(std::string("at 1")));
  Expect(problem.HashInput(input) == Hash(problem.Write(input)));
  Expect(problem.Agree(input, "1", "2") && !problem.Agree(input, "1", "3"));
  Expect(problem.SmallInputs().size() == 14 && !problem.Shrink(input).empty());
  Expect(problem.NameState(std::vector<std::int64_t>{3, 7}) == "from 3, 7");

  Random random(1);
  const auto batch = problem.NewBatch(approach);
  batch->Add(problem.Generate(1, 5, random));
  batch->Add(problem.Arbitrary(5, random));
  batch->Refill(0, batch->size());
  batch->Run(0, 2);
  batch->Skim(0, 2);
  batch->SolveFirst();
  Expect(problem.Print(batch->TakeAnswer()) == "0");
}

}  // namespace
}  // namespace ladder

int main() {
  ladder::ExpectClaimsAndRungs();
  ladder::ExpectChanceAndHashes();
  ladder::ExpectListsAndValues();
  ladder::ExpectReaders();
  ladder::ExpectRegistry();
  return ladder::failures == 0 ? 0 : 1;
}
