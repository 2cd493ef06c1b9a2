#include <iostream>

#include "bench/cli/flags.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/selection.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/quantities.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

class GenerateCommand final : public Command {
 public:
  Help Describe() const override {
    return {"generate", "Print an input", "generate stone-game-iii --size 10 --shape negative"};
  }

  std::vector<Flag> Flags() override {
    return {ProblemFlag(problem_),
            {"--size", "N", "The input's size", Store(size_, ParseSize), /*required=*/true},
            {"--shape", "S", "The input's shape (default: the problem's first)", Store(shape_)},
            SeedFlag(seed_)};
  }

  int Run(const Environment& environment) override {
    const ProblemInfo& problem = SelectProblem(environment.suite.Describe().catalogue, problem_);
    const ShapeInfo& shape = shape_ ? SelectShape(problem, *shape_) : problem.shapes.front();
    if (size_ > problem.max_size)
      throw UsageError("--size: " + problem.name + " takes sizes up to " +
                       FormatCount(problem.max_size));
    std::cout << environment.suite.OpenText(RoomyLaunch())
                     ->Generate(problem.name, shape.name, size_, seed_, Deadline())
                     .text;
    return kAllWell;
  }

 private:
  std::string problem_;
  std::int64_t size_ = 0;
  std::optional<std::string> shape_;
  std::uint64_t seed_ = 1;
};

}  // namespace

std::unique_ptr<Command> NewGenerateCommand() { return std::make_unique<GenerateCommand>(); }

}  // namespace ladder::bench
