// Which inputs an assignment asks about: those of Assignment::MakeTests.

#include <algorithm>
#include <cmath>
#include <span>
#include <system_error>

#include <absl/strings/ascii.h>

#include "bench/harness/programs/language.h"
#include "bench/jobs/grade/assignment.h"
#include "bench/jobs/read_input.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"
#include "ladder/hash.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kCornerTests = 40;
constexpr int kSmallTests = 80;
constexpr double kSmallTestSize = 12;
constexpr int kLargerTests = 16;

}  // namespace

// A suite's own corner cases go beyond what a statement of the problem would lead anyone to expect,
// with empty strings, or blanks and accents in them.
bool Assignment::IsFair(const TextInput& input) const {
  const auto is_usual = [&](char c) {
    return absl::ascii_isdigit(c) || usual_characters_.contains(c);
  };
  return commands_
             ? commands_->IsValid(input.text)
             : input.count == 1 && IsWithin({1}, input.size) && IsWithin(input.size, max_size()) &&
                   std::ranges::all_of(input.text, is_usual);
}

void Assignment::AddFolder(const std::filesystem::path& folder, std::vector<Question>& tests) {
  std::error_code error;
  std::map<std::filesystem::path, std::map<std::string, std::filesystem::path>> by_stem;
  for (const std::filesystem::path& file :
       std::filesystem::recursive_directory_iterator(folder, error))
    by_stem[file.parent_path() / file.stem()][EndingOf(file)] = file;
  std::erase_if(by_stem, [](const auto& entry) { return !entry.second.contains(".in"); });
  if (by_stem.empty())
    throw UsageError("--tests: " + folder.string() +
                     (error ? ": " + error.message() : " has no file that ends in .in"));
  for (auto& [stem, files] : by_stem) {
    const std::filesystem::path& file = files[".in"];
    TextInput input =
        commands_ ? TextInput{ReadTextFile(file)} : ReadInput(harness_, problem_, file);
    if (!commands_)
      input.text = harness_.OpenText(RoomyLaunch())->Rewrite(problem_.name, input.text);
    const std::filesystem::path answer = files.contains(".ans") ? files[".ans"] : files[".out"];
    if (answer.empty() && commands_ && commands_->reference.empty())
      throw UsageError(file.string() +
                       " has no .ans beside it, and there is no --reference to answer it");
    tests.push_back(answer.empty() ? Asked(std::move(input))
                                   : Question{std::move(input), ReadTextFile(answer)});
  }
}

std::vector<Question> Assignment::MakeTests(Progress& progress) {
  std::vector<TextInput> inputs;
  const std::int64_t least = problem_.parameters[0].least;
  for (const ShapeInfo& shape : max_size().empty() ? std::vector<ShapeInfo>() : problem_.shapes) {
    const Line line = MainLine(shape.name);
    inputs.push_back(InputAt(shape.name, line.At(LargestOn(shape.name, line, HUGE_VAL, HUGE_VAL))));
    usual_characters_.insert(inputs.back().text.begin(), inputs.back().text.end());
  }
  Random random(options_.seed);
  if (!commands_) {
    const std::unique_ptr<TextSession> texts = harness_.OpenText(RoomyLaunch());
    inputs.push_back(texts->Read(
        problem_.name, texts->Rewrite(problem_.name, ReadExample(*texts, problem_).text)));
    std::vector<TextInput> corners = texts->SmallInputs(problem_.name);
    std::erase_if(corners, [&](const TextInput& input) { return !IsFair(input); });
    std::span others = std::span(corners).subspan(std::min(corners.size(), kCornerTests / 4));
    random.Shuffle(others);
    corners.resize(std::min(corners.size(), kCornerTests));
    inputs.insert(inputs.end(), corners.begin(), corners.end());
  }
  for (int i = 0; !max_size().empty() && i < kSmallTests + kLargerTests; ++i) {
    progress.Show(0, "making the inputs");
    // Evenly up to a small size, and from there evenly on a log scale.
    const double share = (i - kSmallTests + random.Fraction()) / kLargerTests;
    const double wanted = i < kSmallTests
                              ? 1 + kSmallTestSize * i / kSmallTests
                              : kSmallTestSize * std::pow(max_size()[0] / kSmallTestSize, share);
    const std::int64_t size =
        std::clamp<std::int64_t>(wanted, least, std::max(least, max_size()[0]));
    const ShapeInfo& shape = problem_.shapes[random.Below(problem_.shapes.size())];
    Arguments sizes = problem_.AllNear(size, shape.parameters);
    for (std::size_t p = 1; p < sizes.size(); ++p)
      sizes[p] = random.Between(1, std::min(2 * sizes[p], max_size()[p]));
    if (!commands_ && i % 3 != 0) {
      inputs.push_back(Generate(std::nullopt, {size}, i + 1));
    } else if (problem_.WhyNot(shape.name, sizes).empty()) {
      inputs.push_back(Generate(shape.name, sizes, i + 1));
    }
  }

  std::vector<Question> tests;
  const auto length = [](const TextInput& input) { return input.text.size(); };
  std::ranges::stable_sort(inputs, {}, length);
  for (std::set<std::uint64_t> seen; TextInput & input : inputs) {
    progress.Show(0, "answering the inputs");
    if (commands_ && !IsFair(input))
      throw UsageError("the validator refuses an input of the generator: " +
                       OneLine(input.text, 200));
    if (seen.insert(Hash(input.text)).second && (commands_ || IsFair(input)))
      tests.push_back(Asked(std::move(input)));
  }
  for (const std::filesystem::path& folder : options_.test_folders) AddFolder(folder, tests);
  std::ranges::stable_sort(tests, {}, [&](const Question& test) { return length(test.input); });
  if (too_long_to_answer_ != SIZE_MAX)
    progress.Note("The reference meets a limit on " + FormatBytes(too_long_to_answer_) +
                  " of input, so from there on answers are not checked.");

  // A checker that is broken must not fail the class.
  for (const Question& test : std::span(tests).first(std::min<std::size_t>(tests.size(), 3))) {
    if (!commands_ || !commands_->checker || !test.answer) continue;
    if (const auto objection =
            commands_->checker->Object(test.input.text, *test.answer, *test.answer))
      throw UsageError("the checker rejects the reference's own answer: " + objection->words);
  }
  return tests;
}

}  // namespace ladder::bench
