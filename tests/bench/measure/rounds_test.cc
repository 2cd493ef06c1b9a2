// Rounds on a made-up machine, whose clock moves only as samples are taken.

#include "bench/measure/rounds.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <list>
#include <memory>
#include <vector>

#include <gmock/gmock.h>

#include "bench/measure/quiet_time.h"
#include "bench/support/quantile.h"
#include "ladder/random.h"

namespace ladder::bench {
namespace {

// It is slow for two fifths of the time, in spells of up to 1.5 s.
class SpellMachine {
 public:
  explicit SpellMachine(std::uint64_t seed) : random_(seed) {}

  double now() const { return now_; }
  Random& random() { return random_; }

  // Returns how long it took. `touchiness` is how much slower the code is in a spell.
  double Work(double seconds, double touchiness = 0) {
    if (now_ >= change_at_) {
      is_slow_ = !is_slow_;
      change_at_ = now_ + random_.Fraction() * (is_slow_ ? 1.5 : 2.25);
    }
    seconds *= (1 + (is_slow_ ? touchiness : 0)) * (1 + 0.03 * random_.Fraction());
    now_ += seconds;
    return seconds;
  }

  int alive = 0;
  int most_alive = 0;

 private:
  Random random_;
  double now_ = 0;
  double change_at_ = 0;
  bool is_slow_ = true;
};

class MadeUpRunner final : public Runner {
 public:
  MadeUpRunner(SpellMachine& machine, double touchiness, bool is_wrong)
      : machine_(machine),
        touchiness_(touchiness),
        luck_(1 + 0.02 * machine.random().Fraction()),
        is_wrong_(is_wrong) {
    machine.Work(0.006);
    machine.most_alive = std::max(machine.most_alive, ++machine.alive);
  }
  ~MadeUpRunner() override { --machine_.alive; }

  Values TakeSample() override {
    return {{Metric::kTime, 1e9 * machine_.Work(0.002 * luck_, touchiness_)}};
  }

  void Finish() override {
    machine_.Work(0.002);
    if (is_wrong_) throw CaseStopped(StopReason::kWrong, "wrong");
  }

 private:
  SpellMachine& machine_;
  double touchiness_;
  double luck_;
  bool is_wrong_;
};

// Fields of six rivals that are equally quick on the quiet machine, and unequally slow in a spell.
struct MadeUpRace {
  MadeUpRace(std::uint64_t seed, int field_count, double seconds, int wrong_rival = -1)
      : machine(seed) {
    std::vector<Field> fields(field_count);
    for (Field& field : fields) {
      for (int i = 0; i < 6; ++i) {
        const auto launch = [this, i, wrong_rival](std::uint64_t /*layout*/) {
          return std::make_unique<MadeUpRunner>(machine, 0.18 * i, i == wrong_rival);
        };
        field.push_back(&rivals.emplace_back(
            Rival{.launch = launch, .launch_seconds = 0.008, .sample_seconds = 0.002}));
      }
    }
    const RoundsBudget budget = {.seconds_left = [&] { return seconds - machine.now(); },
                                 .most_rounds = 96,
                                 .most_alive = 128,
                                 .most_bytes = 1};
    TakeRounds(fields, budget, seed, [](double) {});
  }

  std::vector<Point> Points() const {
    std::vector<std::vector<Values>> cases;
    cases.reserve(rivals.size());
    for (const Rival& rival : rivals) cases.push_back(rival.launches);
    const double slowdown = UsualSlowdown(cases);
    std::vector<Point> points;
    for (const std::vector<Values>& launches : cases)
      SetQuietTime(launches, 3, slowdown, points.emplace_back());
    return points;
  }

  SpellMachine machine;
  std::list<Rival> rivals;
};

TEST(Rounds, RatiosRepeatThroughSlowSpellsAndIntervalsHold) {
  int ratios = 0;
  int right = 0;
  int held = 0;
  std::vector<double> widths;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const std::vector<Point> points = MadeUpRace(seed, 45, 27).Points();
    for (std::size_t first = 0; first < points.size(); first += 6) {
      const Point& steady = points[first];
      const Point& touchy = points[first + 5];
      ++ratios;
      right += std::abs(touchy.time() / steady.time() - 1) < 0.025;
      held += touchy.interval->low <= steady.time() && steady.time() <= touchy.interval->high;
      widths.push_back(touchy.interval->high / touchy.interval->low);
    }
  }
  EXPECT_GE(right, 0.97 * ratios);
  EXPECT_GE(held, 0.97 * ratios);
  EXPECT_LT(Median(widths), 1.25);
}

TEST(Rounds, KeepToTheBudgetAndToTheWorkersAllowed) {
  for (const double seconds : {0.001, 0.5, 3.0, 27.0}) {
    const MadeUpRace race(1, 45, seconds);
    EXPECT_LE(race.machine.now(), seconds);
    EXPECT_GE(race.machine.now(), 0.8 * seconds - 0.2);
    EXPECT_LE(race.machine.most_alive, 128);
  }
}

TEST(Rounds, EndEarlyOnceThereAreEnough) {
  const MadeUpRace race(1, 1, 180);
  EXPECT_LT(race.machine.now(), 5);
  EXPECT_EQ(race.rivals.front().launches.size() *
                race.rivals.front().launches[0].Samples(Metric::kTime).size(),
            96);
}

TEST(Rounds, AFieldIsLaunchedWholeOrNotAtAll) {
  const MadeUpRace race(1, 45, 2);
  std::vector<std::size_t> launches;
  for (const Rival& rival : race.rivals) launches.push_back(rival.launches.size());
  for (std::size_t i = 0; i < launches.size(); ++i) EXPECT_EQ(launches[i], launches[i / 6 * 6]);
  EXPECT_THAT(launches, testing::Contains(0));
}

TEST(Rounds, NoSampleCountsOfALaunchWhoseAnswersAreWrong) {
  const MadeUpRace race(1, 1, 10, /*wrong_rival=*/0);
  EXPECT_EQ(race.rivals.front().stop.value().reason(), StopReason::kWrong);
  EXPECT_THAT(race.rivals.front().launches, testing::IsEmpty());
  EXPECT_THAT(race.rivals.back().launches, testing::Not(testing::IsEmpty()));
}

}  // namespace
}  // namespace ladder::bench
