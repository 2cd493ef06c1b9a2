#include "bench/process/generated_problem.h"

#include <algorithm>
#include <stdexcept>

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

bool ProblemCommands::Agree(const std::string& input, const std::string& one,
                            const std::string& other) const {
  if (!checker) return AnswersAreNear(one, other, tolerance);
  return !checker->Object(input, one, other) && !checker->Object(input, other, one);
}

class GeneratedProblem::Texts final : public TextSession {
 public:
  explicit Texts(GeneratedProblem& problem) : problem_(problem) {}

  TextInput Read(const std::string& /*problem*/, std::string text) override {
    return {std::move(text)};
  }
  TextInput Generate(const std::string& /*problem*/, const std::optional<std::string>& /*shape*/,
                     const Arguments& size, std::uint64_t seed, const Deadline& deadline) override {
    return {.text = problem_.InputAt(size[0], seed, deadline), .size = size, .items = size[0]};
  }
  std::vector<TextInput> SmallInputs(const std::string& /*problem*/) override { return {}; }
  std::vector<TextInput> Shrink(const std::string& /*problem*/,
                                const std::string& /*text*/) override {
    return {};
  }
  std::string Rewrite(const std::string& /*problem*/, const std::string& text) override {
    return text;
  }
  bool Agree(const Case& c, const std::string& one, const std::string& other) override {
    return problem_.commands_.Agree(InputOf(c), one, other);
  }

  std::optional<Objection> Object(const Case& c, const std::string& answer,
                                  const std::string& reference) override {
    const std::optional<AnswerJudge>& checker = problem_.commands_.checker;
    return checker ? checker->Object(InputOf(c), answer, reference) : std::nullopt;
  }

 private:
  std::string InputOf(const Case& c) { return problem_.InputAt(c.id.size[0], c.seed, Deadline()); }

  GeneratedProblem& problem_;
};

GeneratedProblem::GeneratedProblem(const ProblemCommands& commands, std::int64_t least_size,
                                   Platform platform)
    : commands_(commands) {
  // What ladder was built with says nothing of the programs.
  platform.commit = platform.compiler = platform.flags = platform.vector_target =
      platform.counted_target = "";
  const ProblemInfo problem = {.name = kGeneratedProblem,
                               .parameters = {{.usual = kUsualGeneratedSize,
                                               .max = kLargestGeneratedSize,
                                               .least = least_size}},
                               .shapes = {{"generated", "made by a generator"}},
                               .judged = commands.IsJudged(),
                               .reference = commands.reference};
  description_ = {{problem}, std::move(platform)};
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

std::unique_ptr<TextSession> GeneratedProblem::OpenText(const LaunchOptions& /*options*/) {
  return std::make_unique<Texts>(*this);
}

std::unique_ptr<Session> GeneratedProblem::Launch(const LaunchOptions& /*options*/) {
  throw std::logic_error("a generated problem has no approach to launch");
}

std::optional<WorkCount> GeneratedProblem::CountWork(const Case& /*c*/, std::int64_t /*limit*/,
                                                     const LaunchOptions& /*launch*/,
                                                     const Deadline& /*deadline*/) {
  return std::nullopt;
}

Trace GeneratedProblem::Record(const Case& /*c*/, int /*shown*/, const LaunchOptions& /*launch*/,
                               const Deadline& /*deadline*/) {
  throw std::logic_error("a generated problem has no approach to trace");
}

}  // namespace ladder::bench
