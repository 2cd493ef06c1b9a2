#include "bench/harness/programs/problem_commands.h"

#include <algorithm>

#include "bench/process/run_program.h"
#include "bench/results/catalogue.h"
#include "bench/support/arguments.h"
#include "bench/support/words.h"

namespace ladder::bench {
namespace {

constexpr double kMostGeneratorSeconds = 10;
constexpr std::size_t kMostKeptBytes = 256 << 20;
constexpr std::int64_t kUsualGeneratedSize = 10'000;
constexpr std::int64_t kLargestGeneratedSize = 1'000'000'000'000'000'000;

std::string ShapeOf(std::size_t generator) {
  return generator == 0 ? "generated" : "generated-" + std::to_string(generator + 1);
}

}  // namespace

class GeneratedProblem::Texts final : public TextSession {
 public:
  explicit Texts(GeneratedProblem& problem) : problem_(problem) {}

  TextInput Generate(const std::string& /*problem*/, const std::optional<std::string>& shape,
                     const Arguments& size, std::uint64_t seed, const Deadline& deadline) override {
    return {.text = problem_.InputAt(shape.value_or(""), size[0], seed, deadline),
            .size = size,
            .items = size[0]};
  }

  bool Agree(const Case& c, const std::string& one, const std::string& other) override {
    if (!problem_.commands_.checker)
      return AnswersAreNear(one, other, problem_.commands_.tolerance);
    return !Object(c, one, other) && !Object(c, other, one);
  }

  std::optional<Objection> Object(const Case& c, const std::string& answer,
                                  const std::string& reference) override {
    const std::optional<CheckerCommand>& checker = problem_.commands_.checker;
    if (!checker) return std::nullopt;
    return checker->Object(
        c.input ? c.input->text : problem_.InputAt(c.id.shape, c.id.size[0], c.seed, Deadline()),
        answer, reference);
  }

 private:
  GeneratedProblem& problem_;
};

// Kattis's validators exit with 42 for a valid input.
bool ProblemCommands::IsValid(const std::string& input) const {
  if (validator.empty()) return true;
  const Finished finished = RunProgram({.argv = {"sh", "-c", "--", validator}, .supervised = true},
                                       input, Deadline(kMostGeneratorSeconds));
  return finished.ok() || (!finished.timed_out && finished.status.code == 42);
}

ProblemInfo GeneratedProblem::Describe(std::int64_t least_size) const {
  std::vector<ShapeInfo> shapes(std::max<std::size_t>(1, commands_.generators.size()));
  for (std::size_t i = 0; i < shapes.size(); ++i) shapes[i] = {ShapeOf(i), "made by a generator"};
  return {.name = kGeneratedProblem,
          .parameters = {{.usual = kUsualGeneratedSize,
                          .max = kLargestGeneratedSize,
                          .least = least_size}},
          .shapes = shapes,
          .judged = commands_.IsJudged(),
          .reference = commands_.reference};
}

std::string GeneratedProblem::InputAt(const std::string& shape, std::int64_t size,
                                      std::uint64_t seed, const Deadline& deadline) {
  if (const auto kept = inputs_.find({shape, size, seed}); kept != inputs_.end())
    return kept->second;
  if (failure_ && size >= failure_->first) throw failure_->second;
  std::size_t which = commands_.generators.size() - 1;
  while (which > 0 && ShapeOf(which) != shape) --which;
  std::string text;
  try {
    text = commands_.generators.at(which).Make(
        size, seed, std::min(kMostGeneratorSeconds, deadline.SecondsLeft()));
  } catch (const CaseStopped& stop) {
    if (!deadline.Passed()) failure_.emplace(size, stop);
    throw;
  }
  if (kept_bytes_ + text.size() > kMostKeptBytes) return text;
  kept_bytes_ += text.size();
  return inputs_[{shape, size, seed}] = std::move(text);
}

std::unique_ptr<TextSession> GeneratedProblem::OpenText() { return std::make_unique<Texts>(*this); }

}  // namespace ladder::bench
