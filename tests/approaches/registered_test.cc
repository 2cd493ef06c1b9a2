// What must hold for every registered problem. A new approach is covered with no change here; a new
// shape needs only its line in kPinned.

#include <algorithm>
#include <any>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <ostream>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "ladder/agreement.h"
#include "ladder/random.h"
#include "ladder/registry.h"
#include "tests/approaches/affordable.h"

namespace ladder::test {
namespace {

constexpr std::uint64_t kSeed = 1;
constexpr Budget kRandomBudget = {.steps = 3e5};
constexpr std::int64_t kMaxRandomSize = 300;

struct Pinned {
  std::string_view problem;
  std::string_view shape;
  std::uint64_t hash;
};

// Saved results name an input by its shape, size and seed, so a shape must never change.
constexpr Pinned kPinned[] = {
    {"build-heap", "random", 0x8f973c7bf735291c},
    {"build-heap", "increasing", 0x9fc58ff82a73ac14},
    {"build-heap", "decreasing", 0x92758a203e2378dd},
    {"build-heap", "equal", 0xad29aa8ec5f2267},
    {"build-heap", "almost-sorted", 0x5c677fb8690b1d85},
    {"build-heap", "pairs", 0xa585f41e7db1580b},
    {"can-i-win", "hard", 0x872d5efb816169b5},
    {"can-i-win", "early", 0x8eb74935658018e9},
    {"common-ancestor", "random", 0xa52db9ce2c918100},
    {"common-ancestor", "path", 0xf6e9a55e43f243a},
    {"common-ancestor", "caterpillar", 0xb731de6182cfc0f},
    {"common-subsequence", "26-letters", 0xca7f2b8906a70a8f},
    {"common-subsequence", "4-letters", 0x4c193f8246dc55a6},
    {"common-subsequence", "similar", 0xee267f973c6481ea},
    {"common-subsequence", "one-letter", 0x35facffd15c24b53},
    {"common-subsequence", "disjoint", 0xfd64182ef4f07dc6},
    {"common-subsequence", "sorted", 0x60615f552510a011},
    {"count-game", "narrow", 0x410c5ae1f0550ac1},
    {"count-game", "wide", 0x4326cc0f84fc5b85},
    {"count-game", "turns", 0xe56515a4bcf4447d},
    {"divisor-game", "plain", 0xf756af8ee6c304ab},
    {"edit-distance", "random", 0xca7f2b8906a70a8f},
    {"edit-distance", "similar", 0xb407fd1da256d9b4},
    {"edit-distance", "near-copy", 0x5610ee2b21c0f67e},
    {"guess-number", "plain", 0xf756af8ee6c304ab},
    {"increasing-subsequence", "random", 0x8f973c7bf735291c},
    {"increasing-subsequence", "increasing", 0x9fc58ff82a73ac14},
    {"increasing-subsequence", "decreasing", 0x92758a203e2378dd},
    {"increasing-subsequence", "few-values", 0xf648c2f6b311dd01},
    {"increasing-subsequence", "jittered", 0x661e20b99f762f5d},
    {"knapsack", "uncorrelated", 0xd382a6dd256d7a7d},
    {"knapsack", "correlated", 0x2caa0c6303d6dd34},
    {"knapsack", "few-large", 0xf3f349a4315bce3c},
    {"linear-recurrence", "fibonacci", 0x66b3be00e3127575},
    {"linear-recurrence", "random", 0xb3c2de46321c0d78},
    {"linear-recurrence", "composite", 0xc2070ce60b8b0dc0},
    {"linear-recurrence", "binary", 0xcc1b0cab2032b82a},
    {"m-in-a-row", "sparse", 0xee6e5c8fcb1e361c},
    {"m-in-a-row", "near-miss", 0x6851ea9af7f79956},
    {"m-in-a-row", "short-runs", 0xed433ded97269912},
    {"merge-piles", "random", 0xe56e803071421d8d},
    {"merge-piles", "increasing", 0x9fc58ff82a73ac14},
    {"merge-piles", "decreasing", 0x92758a203e2378dd},
    {"merge-piles", "equal", 0xad29aa8ec5f2267},
    {"range-minimum", "wide", 0x1d9656f73f7d46a9},
    {"range-minimum", "narrow", 0x93114bd205d624e1},
    {"range-minimum", "increasing", 0xf87f615ae88b2ba1},
    {"stone-game-iii", "random", 0xd5d9c2c715659478},
    {"stone-game-iii", "negative", 0x28b23b78a08bb6f6},
    {"stone-game-iii", "wide", 0x8f973c7bf735291c},
    {"subset-sum", "unreachable", 0x3683dd12868adfd1},
    {"subset-sum", "random", 0x780009fd5671ad1f},
    {"subset-sum", "few-large", 0xbd02478bb85bd0aa},
    {"subset-sum", "consecutive", 0xe34024f9b5d0ca83},
};

// Who answered what, or "" if all of `approaches` agree on `input`.
std::string Disagreement(const AnyProblem& problem,
                         const std::vector<const AnyApproach*>& approaches, const std::any& input) {
  std::vector<std::any> answers;
  answers.reserve(approaches.size());
  for (const AnyApproach* approach : approaches) answers.push_back(problem.Solve(*approach, input));
  const auto agrees = [&](const std::any& answer) {
    return AnswersAgree(problem, input, answers.front(), answer);
  };
  if (std::ranges::all_of(answers, agrees)) return "";

  constexpr std::size_t kShown = 200;
  std::ostringstream report;
  for (std::size_t i = 0; i < approaches.size(); ++i) {
    report << approaches[i]->name << ": " << problem.Detail(answers[i]).substr(0, kShown) << '\n';
  }
  return report.str();
}

// The largest size that `approach` affords, or 0. Claims do not fall as the size grows.
std::int64_t LargestSize(const Registered& entry, const AnyApproach& approach,
                         const Budget& budget) {
  const std::int64_t max_size = entry.problem->facts().max_size;
  std::int64_t size = 0;
  for (std::int64_t step = std::int64_t{1} << 62; step > 0; step /= 2) {
    if (step <= max_size - size && Affords(entry, approach, {size + step}, budget)) size += step;
  }
  return size;
}

// Each approach's largest size, rising. The last is left out: no other is there to check it.
std::vector<std::int64_t> CheckableSizes(const Registered& entry, const Budget& budget) {
  std::vector<std::int64_t> sizes;
  sizes.reserve(entry.approaches.size());
  for (const AnyApproach& approach : entry.approaches) {
    sizes.push_back(LargestSize(entry, approach, budget));
  }
  std::ranges::sort(sizes);
  sizes.pop_back();
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  return sizes;
}

// An input as RapidCheck shrinks and shows it.
struct Sample {
  const AnyProblem* problem;
  std::any input;
};

std::ostream& operator<<(std::ostream& out, const Sample& sample) {
  return out << sample.problem->Write(sample.input);
}

rc::Seq<Sample> Simpler(const Sample& sample) {
  std::vector<Sample> simpler;
  for (std::any& input : sample.problem->Shrink(sample.input)) {
    simpler.push_back({sample.problem, std::move(input)});
  }
  return rc::seq::fromContainer(std::move(simpler));
}

using Generator = std::function<std::any(std::int64_t size, Random& random)>;

class RegisteredProblem : public ::testing::TestWithParam<std::string> {
 protected:
  // RapidCheck is set up through the environment. A setting that is already there is kept, so that
  // other seeds and longer runs need no rebuild.
  static void SetUpTestSuite() { setenv("RC_PARAMS", "seed=1 max_success=300", /*replace=*/0); }

  const Registered& entry() const { return FindProblem(GetParam()); }
  const AnyProblem& problem() const { return *entry().problem; }
  const ProblemFacts& facts() const { return problem().facts(); }

  // Inputs of each kind: small, arbitrary, and of every shape.
  std::vector<std::any> Assorted() const {
    std::vector<std::any> inputs = problem().SmallInputs();
    Random random(kSeed);
    for (std::int64_t size = 1; size <= std::min<std::int64_t>(40, facts().max_size); ++size) {
      inputs.push_back(problem().Arbitrary(size, random));
      for (std::size_t shape = 0; shape < facts().shapes.size(); ++shape) {
        inputs.push_back(problem().Generate(shape, size, random));
      }
    }
    return inputs;
  }

  void ExpectRoundTrip(const std::any& input) const {
    const std::string text = problem().Write(input);
    EXPECT_TRUE(text.ends_with('\n')) << text;
    const std::vector<std::any> read = problem().Read(text);
    ASSERT_EQ(read.size(), 1) << text;
    EXPECT_EQ(problem().HashInput(read[0]), problem().HashInput(input)) << text;
  }

  // Each approach's limit is the top of a range of sizes, so that the slow ones get their share.
  void ExpectAgreementOn(const Generator& generate) const {
    const std::vector<std::int64_t> limits = CheckableSizes(entry(), kRandomBudget);
    const rc::Gen<Sample> samples = [&](rc::Random source, int /*size*/) {
      Random random(source.next());
      const std::int64_t limit = std::min(limits[random.Below(limits.size())], kMaxRandomSize);
      const std::int64_t size = random.Between(1, limit);
      return rc::shrinkable::shrinkRecur(Sample{&problem(), generate(size, random)}, &Simpler);
    };
    const auto agree = [&] {
      const std::any input = (*samples).input;
      const std::vector<const AnyApproach*> takers = Takers(entry(), input, kRandomBudget);
      RC_PRE(takers.size() >= std::size_t{2});
      const std::string disagreement = Disagreement(problem(), takers, input);
      if (!disagreement.empty()) RC_FAIL(disagreement);
    };
    EXPECT_TRUE(rc::check(agree));
  }
};

TEST_P(RegisteredProblem, ApproachesAgreeOnEverySmallInput) {
  const std::vector<std::any> inputs = problem().SmallInputs();
  ASSERT_FALSE(inputs.empty());
  ASSERT_GE(entry().approaches.size(), 2);

  for (const std::any& input : inputs) {
    std::vector<const AnyApproach*> takers;
    for (const AnyApproach& approach : entry().approaches) {
      // This one alone is for a special case, and its own test says which.
      const bool is_special = facts().name == "linear-recurrence" && approach.name == "bitset";
      const bool declines = problem().Declines(approach, input).has_value();
      ASSERT_TRUE(!declines || is_special) << approach.name;
      if (!declines) takers.push_back(&approach);
    }
    ASSERT_EQ(Disagreement(problem(), takers, input), "") << problem().Write(input);
  }
}

TEST_P(RegisteredProblem, ApproachesAgreeOnArbitraryInputs) {
  ExpectAgreementOn(
      [&](std::int64_t size, Random& random) { return problem().Arbitrary(size, random); });
}

TEST_P(RegisteredProblem, ApproachesAgreeOnRandomInputsOfEachShape) {
  for (std::size_t shape = 0; shape < facts().shapes.size(); ++shape) {
    SCOPED_TRACE(facts().shapes[shape].name);
    ExpectAgreementOn(
        [&](std::int64_t size, Random& random) { return problem().Generate(shape, size, random); });
  }
}

TEST_P(RegisteredProblem, ApproachesAgreeOnTheLargestInputsThatTheyAfford) {
  for (std::size_t shape = 0; shape < facts().shapes.size(); ++shape) {
    const Budget budget = {.shape = facts().shapes[shape].name};
    for (const std::int64_t limit : CheckableSizes(entry(), budget)) {
      // Two sizes in a row, since some answers turn on parity.
      for (const std::int64_t size : {limit - 1, limit}) {
        SCOPED_TRACE(std::string(budget.shape) + ", size " + std::to_string(size));
        Random random(kSeed);
        const std::any input = problem().Generate(shape, size, random);
        const std::vector<const AnyApproach*> takers = Takers(entry(), input, budget);
        EXPECT_GE(takers.size(), 2);
        EXPECT_EQ(Disagreement(problem(), takers, input), "");
      }
    }
  }
}

TEST_P(RegisteredProblem, TheExampleReadsAndApproachesAgreeOnIt) {
  const std::vector<std::any> inputs = problem().Read(facts().example);
  ASSERT_FALSE(inputs.empty());
  for (const std::any& input : inputs) {
    const std::vector<const AnyApproach*> takers = Takers(entry(), input, {});
    EXPECT_GE(takers.size(), 2);
    EXPECT_EQ(Disagreement(problem(), takers, input), "");
  }
}

TEST_P(RegisteredProblem, WhatIsWrittenReadsBack) {
  for (const std::any& input : Assorted()) ExpectRoundTrip(input);
}

TEST_P(RegisteredProblem, ShrinkingEndsAndKeepsInputsValid) {
  constexpr int kMaxSteps = 10'000;
  Random random(kSeed);
  for (const std::int64_t size : {1, 2, 3, 5, 8, 13, 21}) {
    std::any input = problem().Arbitrary(std::min(size, facts().max_size), random);
    std::set<std::uint64_t> seen = {problem().HashInput(input)};
    for (int step = 0;; ++step) {
      const std::vector<std::any> simpler = problem().Shrink(input);
      if (simpler.empty()) break;
      ASSERT_LT(step, kMaxSteps);
      for (const std::any& candidate : simpler) {
        ExpectRoundTrip(candidate);
        ASSERT_LE(problem().Size(candidate), problem().Size(input));
        ASSERT_FALSE(seen.contains(problem().HashInput(candidate)))
            << "shrinking returns to " << problem().Write(candidate);
      }
      input = simpler[random.Below(simpler.size())];
      seen.insert(problem().HashInput(input));
    }
    EXPECT_LE(problem().Size(input), 1) << "shrinking stops at " << problem().Write(input);
  }
}

TEST_P(RegisteredProblem, ShapesMakeTheSizeAskedFor) {
  EXPECT_LE(facts().usual_limit, facts().max_size);
  Random random(kSeed);
  for (std::size_t shape = 0; shape < facts().shapes.size(); ++shape) {
    for (std::int64_t size = 1; size <= std::min<std::int64_t>(130, facts().max_size); ++size) {
      EXPECT_EQ(problem().Size(problem().Generate(shape, size, random)), size)
          << facts().shapes[shape].name;
    }
  }
}

TEST_P(RegisteredProblem, ApproachesAgreeWhereTheParametersDiffer) {
  Random random(kSeed);
  for (std::size_t shape = 0; shape < facts().shapes.size(); ++shape) {
    if (facts().shapes[shape].parameters < 2) continue;
    for (const std::int64_t first : {1, 2, 9, 70, 300}) {
      for (const std::int64_t second : {1, 3, 64, 129, 2000}) {
        if (!facts().parameters[1].at_most.empty() && second > first) continue;
        const std::vector<std::int64_t> size = {first, second};
        const std::any input = problem().GenerateAt(shape, size, random);
        EXPECT_EQ(problem().Sizes(input), size) << facts().shapes[shape].name;
        EXPECT_EQ(Disagreement(problem(), Takers(entry(), input, {}), input), "")
            << problem().Write(input);
      }
    }
  }
}

TEST_P(RegisteredProblem, ShapesMakeThePinnedInputs) {
  for (std::size_t shape = 0; shape < facts().shapes.size(); ++shape) {
    std::uint64_t hash = 0;
    for (const std::int64_t size : {1, 7, 50, 333}) {
      Random random(kSeed);
      const std::any input = problem().Generate(shape, std::min(size, facts().max_size), random);
      hash = Mix(hash + problem().HashInput(input));
    }

    const std::string_view name = facts().shapes[shape].name;
    const Pinned* const pinned = std::ranges::find_if(kPinned, [&](const Pinned& row) {
      return row.problem == facts().name && row.shape == name;
    });
    if (pinned == std::end(kPinned)) {
      ADD_FAILURE() << "Add this line to kPinned:\n    {\"" << facts().name << "\", \"" << name
                    << "\", 0x" << std::hex << hash << "},";
    } else {
      EXPECT_EQ(hash, pinned->hash) << "the shape " << name << " has changed";
    }
  }
}

std::vector<std::string> ProblemNames() {
  std::vector<std::string> names;
  for (const Registered& entry : Registry()) names.emplace_back(entry.problem->facts().name);
  return names;
}

std::string TestName(const ::testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, RegisteredProblem, ::testing::ValuesIn(ProblemNames()),
                         TestName);

}  // namespace
}  // namespace ladder::test
