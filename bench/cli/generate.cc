#include <algorithm>
#include <iostream>

#include "bench/cli/flags.h"
#include "bench/jobs/read_input.h"
#include "bench/jobs/selection.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "bench/support/quantities.h"

namespace ladder::bench {
namespace {

class GenerateCommand final : public Command {
 public:
  Help Describe() const override {
    return {"generate", "Print an input", "generate stone-game-iii --size 10 --shape negative"};
  }

  std::vector<Flag> Flags() override {
    return {ProblemFlag(problem_),
            {"--size", "N", "The input's size, such as 1e6 or 100x5000",
             Store(size_, ParseArguments), /*required=*/true},
            {"--shape", "S", "The input's shape (default: the problem's first)", Store(shape_)},
            SeedFlag(seed_)};
  }

  int Run(const Environment& environment) override {
    const ProblemInfo& problem = SelectProblem(environment.suite.Describe().catalogue, problem_);
    const auto fitting = std::ranges::find(problem.shapes, size_.size(), &ShapeInfo::parameters);
    const ShapeInfo& usual =
        size_.size() > 1 && fitting != problem.shapes.end() ? *fitting : problem.shapes.front();
    const ShapeInfo& shape = shape_ ? SelectShape(problem, *shape_) : usual;
    const Arguments size = SelectSize(problem, shape.name, size_, "--size: ");
    std::cout << environment.suite.OpenText(RoomyLaunch())
                     ->Generate(problem.name, shape.name, size, seed_, Deadline())
                     .text;
    return kAllWell;
  }

 private:
  std::string problem_;
  Arguments size_;
  std::optional<std::string> shape_;
  std::uint64_t seed_ = 1;
};

}  // namespace

std::unique_ptr<Command> NewGenerateCommand() { return std::make_unique<GenerateCommand>(); }

}  // namespace ladder::bench
