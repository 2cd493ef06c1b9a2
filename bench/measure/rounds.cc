#include "bench/measure/rounds.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ladder/random.h"

namespace ladder::bench {
namespace {

constexpr int kMostRoundsOfALaunch = 16;
// A launch has fewer rounds if that is what it takes to afford so many.
constexpr int kFewLaunches = 3;
constexpr double kUsualSampleSeconds = 0.001;
constexpr double kUsualLaunchSeconds = 0.03;

// What costs 16 times the usual is done an eighth as often. Equal counts would leave the cheap
// nothing, and equal times the dear.
int StrideOf(double seconds, double usual) {
  return static_cast<int>(std::pow(std::max(1.0, seconds / usual), 0.75));
}

int RoundsBetweenSamples(const Rival& rival) {
  return StrideOf(rival.sample_seconds, kUsualSampleSeconds);
}

int PassesBetweenLaunches(const Field& field) {
  const Rival* const dearest = std::ranges::max(field, {}, &Rival::launch_seconds);
  return StrideOf(dearest->launch_seconds, kUsualLaunchSeconds);
}

double SecondsOfALaunch(const Rival& rival, int rounds) {
  return rival.launch_seconds +
         std::ceil(1.0 * rounds / RoundsBetweenSamples(rival)) * rival.sample_seconds;
}

int RoundsOfALaunch(const std::vector<Field>& fields, const RoundsBudget& budget) {
  const auto seconds_of_a_pass = [&](int rounds) {
    double seconds = 0;
    for (const Field& field : fields) {
      for (const Rival* rival : field)
        seconds += SecondsOfALaunch(*rival, rounds) / PassesBetweenLaunches(field);
    }
    return seconds;
  };
  int rounds = std::clamp(budget.most_rounds / 4, 1, kMostRoundsOfALaunch);
  while (rounds > 2 && kFewLaunches * seconds_of_a_pass(rounds) > budget.seconds_left()) --rounds;
  return rounds;
}

// Fields whose rivals are alive together.
class Group {
 public:
  Group(const RoundsBudget& budget, int rounds, Random& random)
      : budget_(budget), rounds_(rounds), random_(random) {}

  bool HasRoomFor(const Field& field) const {
    std::int64_t bytes = bytes_;
    for (const Rival* rival : field) bytes += rival->bytes;
    return fields_.empty() ||
           (alive_ + field.size() <= budget_.most_alive && bytes <= budget_.most_bytes);
  }

  // All of a field or none, so that its rivals meet the same noise. Checking a launch's answers may
  // take as long as the launch, so that much time is kept back.
  void Launch(const Field& field) {
    double seconds = 0;
    for (const Rival* rival : field) seconds += rival->stop ? 0 : SecondsOfALaunch(*rival, rounds_);
    if (seconds == 0 || 2 * (promised_seconds_ + seconds) > budget_.seconds_left()) return;
    promised_seconds_ += seconds;
    std::vector<Entry>& entries = fields_.emplace_back();
    for (Rival* rival : field) {
      Entry& entry = entries.emplace_back(rival);
      Attempt(entry, [&] { entry.runner = rival->launch(random_.Next()); });
      bytes_ += rival->bytes;
      ++alive_;
    }
  }

  void Run() && {
    for (int round = 0; round < rounds_; ++round) {
      random_.Shuffle(fields_);
      for (std::vector<Entry>& field : fields_) {
        random_.Shuffle(field);
        for (Entry& entry : field) {
          if (round % RoundsBetweenSamples(*entry.rival) == 0)
            Attempt(entry, [&] { entry.samples.Add(entry.runner->TakeSample()); });
        }
      }
    }
    for (std::vector<Entry>& field : fields_) {
      for (Entry& entry : field) {
        Attempt(entry, [&] {
          entry.runner->Finish();
          entry.rival->launches.push_back(std::move(entry.samples));
        });
      }
    }
  }

 private:
  struct Entry {
    explicit Entry(Rival* its_rival) : rival(its_rival) {}

    Rival* rival;
    std::unique_ptr<Runner> runner;
    Values samples;
  };

  static void Attempt(Entry& entry, const std::function<void()>& step) {
    try {
      if (!entry.rival->stop) step();
    } catch (const CaseStopped& stop) {
      entry.rival->stop = stop;
    }
  }

  const RoundsBudget& budget_;
  int rounds_;
  Random& random_;
  std::vector<std::vector<Entry>> fields_;
  std::size_t alive_ = 0;
  std::int64_t bytes_ = 0;
  double promised_seconds_ = 0;
};

}  // namespace

void TakeRounds(std::vector<Field> fields, const RoundsBudget& budget, std::uint64_t seed,
                const std::function<void(double)>& show) {
  const double seconds = budget.seconds_left();
  const int rounds = RoundsOfALaunch(fields, budget);
  const int passes = (budget.most_rounds + rounds - 1) / rounds;
  Random random(seed);
  random.Shuffle(fields);
  for (int pass = 0; pass < passes; ++pass) {
    for (std::size_t next = 0; next < fields.size();) {
      show(std::max(1.0 * pass / passes, 1 - budget.seconds_left() / seconds));
      Group group(budget, rounds, random);
      for (; next < fields.size() && group.HasRoomFor(fields[next]); ++next) {
        if (pass % PassesBetweenLaunches(fields[next]) == 0) group.Launch(fields[next]);
      }
      std::move(group).Run();
    }
  }
}

}  // namespace ladder::bench
