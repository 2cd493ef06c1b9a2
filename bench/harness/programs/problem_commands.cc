#include "bench/harness/programs/problem_commands.h"

#include <algorithm>

#include "bench/results/catalogue.h"
#include "bench/support/arguments.h"
#include "bench/support/words.h"

namespace ladder::bench {
namespace {

constexpr double kMostGeneratorSeconds = 10;
constexpr std::size_t kMostKeptBytes = 256 << 20;
constexpr std::int64_t kUsualGeneratedSize = 10'000;
constexpr std::int64_t kLargestGeneratedSize = 1'000'000'000'000'000'000;

}  // namespace

class GeneratedProblem::Texts final : public TextSession {
 public:
  explicit Texts(GeneratedProblem& problem) : problem_(problem) {}

  TextInput Generate(const std::string& /*problem*/, const std::optional<std::string>& /*shape*/,
                     const Arguments& size, std::uint64_t seed, const Deadline& deadline) override {
    return {.text = problem_.InputAt(size[0], seed, deadline), .size = size, .items = size[0]};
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
        c.input ? c.input->text : problem_.InputAt(c.id.size[0], c.seed, Deadline()), answer,
        reference);
  }

 private:
  GeneratedProblem& problem_;
};

ProblemInfo GeneratedProblem::Describe(std::int64_t least_size) const {
  return {.name = kGeneratedProblem,
          .parameters = {{.usual = kUsualGeneratedSize,
                          .max = kLargestGeneratedSize,
                          .least = least_size}},
          .shapes = {{"generated", "made by a generator"}},
          .judged = commands_.IsJudged(),
          .reference = commands_.reference};
}

std::string GeneratedProblem::InputAt(std::int64_t size, std::uint64_t seed,
                                      const Deadline& deadline) {
  if (const auto kept = inputs_.find({size, seed}); kept != inputs_.end()) return kept->second;
  if (failure_ && size >= failure_->first) throw failure_->second;
  std::string text;
  try {
    text = commands_.generator->Make(size, seed,
                                     std::min(kMostGeneratorSeconds, deadline.SecondsLeft()));
  } catch (const CaseStopped& stop) {
    if (!deadline.Passed()) failure_.emplace(size, stop);
    throw;
  }
  if (kept_bytes_ + text.size() > kMostKeptBytes) return text;
  kept_bytes_ += text.size();
  return inputs_[{size, seed}] = std::move(text);
}

std::unique_ptr<TextSession> GeneratedProblem::OpenText() { return std::make_unique<Texts>(*this); }

}  // namespace ladder::bench
