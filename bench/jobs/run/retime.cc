#include "bench/jobs/run/retime.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <tuple>
#include <utility>

#include "bench/measure/quiet_time.h"
#include "bench/measure/schedule.h"
#include "bench/support/container.h"

namespace ladder::bench {
namespace {

// Each process has its own luck, so a rival is launched a few times beside its trial: as often as
// that leaves most of the time for samples.
constexpr double kLeastLaunches = 1;
constexpr double kMostLaunches = 6;
constexpr double kShareForLaunches = 0.25;
constexpr int kLeastRoundsOfALaunch = 3;
constexpr double kUsualSampleSeconds = 0.001;
constexpr double kUsualLaunchSeconds = 0.012;
// The more are alive together, the more alike are the spells that they meet. But each has cost an
// exec, and holds descriptors and memory.
constexpr double kWorkersASecond = 15;
constexpr double kSecondsOfAnExec = 0.012;
constexpr int kMostWorkers = 600;
constexpr int kDescriptorsOfAWorker = 3;
constexpr int kOtherDescriptors = 100;
constexpr double kBytesOfAWorker = 3 << 20;

// Its launch costs at least 4 to this power times the usual.
int DearnessOf(const Rival& rival) {
  return static_cast<int>(
      std::log2(std::max(1.0, rival.trial.launch_seconds / kUsualLaunchSeconds)) / 2);
}

// It holds its input, and may consume a copy.
double BytesOf(const Field& field) {
  double bytes = 0;
  for (const Rival* rival : field) {
    const Values& values = rival->trial.reading.point.values;
    bytes +=
        kBytesOfAWorker + 2 * values.Of(Metric::kData).value_or(0) + values.Memory().value_or(0);
  }
  return bytes;
}

// Fields whose rivals are alive together, and take turns.
struct Group {
  int dearness = 0;
  std::vector<Field> fields{};
  std::size_t alive = 0;
  double bytes = 0;
  int launches = 0;

  double rarity() const { return Rarity(std::pow(4, dearness)); }

  double SecondsFor(int rounds) const {
    double seconds = 0;
    for (const Field& field : fields) {
      for (const Rival* rival : field) {
        seconds += rival->trial.launch_seconds + SecondsToCheck(*rival) +
                   std::ceil(1.0 * rounds / rival->stride) * rival->trial.sample_seconds;
      }
    }
    return seconds;
  }
};

// A field is the approaches on one input, but those that are far dearer are launched apart and less
// often. So is one with threads, which may spin while they wait, and slow whoever is being sampled.
std::vector<Group> GroupsOf(std::map<CaseId, Rival>& rivals, double most_alive, double most_bytes,
                            Random& random) {
  std::vector<Group> alone;
  std::map<std::pair<int, CaseId>, Field> by_input;
  for (auto& [id, rival] : rivals) {
    if (rival.trial.reading.point.threads) {
      alone.push_back({DearnessOf(rival), {{&rival}}});
    } else {
      by_input[{DearnessOf(rival), id.input()}].push_back(&rival);
    }
  }
  std::vector<Field> fields;
  fields.reserve(by_input.size());
  for (const auto& [input, field] : by_input) fields.push_back(field);
  random.Shuffle(fields);
  std::vector<Group> groups;
  for (const Field& field : fields) {
    const int dearness = DearnessOf(*field[0]);
    auto group = std::ranges::find_if(groups, [&](const Group& each) {
      return each.dearness == dearness && each.alive + field.size() <= most_alive / each.rarity() &&
             each.bytes + BytesOf(field) <= most_bytes;
    });
    if (group == groups.end()) group = groups.insert(group, {dearness});
    group->fields.push_back(field);
    group->alive += field.size();
    group->bytes += BytesOf(field);
  }
  groups.insert(groups.end(), alone.begin(), alone.end());
  return groups;
}

int RoundsOfALaunch(const std::vector<Group>& groups, int most_rounds, double seconds) {
  constexpr int kMany = 100;
  double launch = 0;
  double round = 0;
  for (const Group& group : groups) {
    launch += group.SecondsFor(0) / group.rarity();
    round += (group.SecondsFor(kMany) - group.SecondsFor(0)) / kMany / group.rarity();
  }
  const double launches =
      std::clamp(std::floor(kShareForLaunches * seconds / launch), kLeastLaunches, kMostLaunches);
  const double rounds =
      std::max<double>(kLeastRoundsOfALaunch, (seconds / launches - launch) / round);
  return static_cast<int>(std::ceil(std::min(rounds, most_rounds / launches)));
}

// Costs are guesses, and a launch must leave time for the groups that have had none.
double ShareOfWhatIsLeft(const Group& next, const std::vector<Group>& groups, int rounds) {
  double seconds = 0;
  for (const Group& group : groups) {
    if (&group == &next) {
      seconds += group.SecondsFor(rounds);
    } else if (group.launches == 0) {
      seconds += group.SecondsFor(rounds) / group.rarity();
    }
  }
  return next.SecondsFor(rounds) / seconds;
}

}  // namespace

void Retimer::Run(const Deadline& deadline, Progress& progress) {
  for (const Climb& climb : climbs_) {
    if (climb.series().HasFault()) continue;
    for (const Point& point : climb.series().points) {
      const Trial& trial = climb.TrialAt(point.at);
      const Case c = climb.CaseAt(point.at);
      rivals_[c.id] = {
          .harness = &harness_,
          .c = c,
          .trial = trial,
          .launch = settings_.launch,
          .call_seconds = climb.LimitOfColdCall({point.at}) + trial.first_call_seconds,
          .stride = static_cast<int>(Rarity(trial.sample_seconds / kUsualSampleSeconds))};
    }
  }
  Random random(settings_.order_seed);
  const int descriptors =
      AllowDescriptors(kOtherDescriptors + kDescriptorsOfAWorker * kMostWorkers);
  const double most_alive =
      std::min(kWorkersASecond * deadline.SecondsLeft(),
               1.0 * (descriptors - kOtherDescriptors) / kDescriptorsOfAWorker);
  std::vector<Group> groups = GroupsOf(rivals_, most_alive, UsableMemory() / 8.0, random);
  if (groups.empty()) return;
  const double starting = kSecondsOfAnExec * std::min<double>(most_alive, rivals_.size());
  const int rounds =
      RoundsOfALaunch(groups, settings_.most_rounds, deadline.SecondsLeft() - starting);
  const Deadline least(settings_.least_sampling_seconds);

  std::vector<Task> tasks;
  for (Group& group : groups) {
    const auto bid = [&]() -> std::optional<Bid> {
      if (group.launches * rounds >= settings_.most_rounds && least.Passed()) return std::nullopt;
      return Bid{(group.launches + 0.5) * group.rarity(), group.SecondsFor(kLeastRoundsOfALaunch)};
    };
    const auto step = [&] {
      progress.Show(deadline.ShareUsed(), "sampling in rounds");
      const double share = ShareOfWhatIsLeft(group, groups, rounds);
      TakeRounds(
          group.fields,
          {rounds, share * deadline.SecondsLeft(), settings_.gauge ? &settings_.gauge : nullptr},
          random, deadline);
      ++group.launches;
    };
    tasks.push_back({bid, step});
  }
  ShareOut(tasks, deadline);

  // A limit that is met only now is the machine's doing, and the earlier samples stand.
  for (const auto& [id, rival] : rivals_) {
    if (!rival.stop || !IsFault(rival.stop->reason())) continue;
    const Stop fault = {id.size, rival.stop->reason(), rival.stop->what()};
    std::ranges::find(climbs_, id.series(), [](const Climb& climb) {
      return climb.series().id;
    })->Fail(fault);
    if (settings_.journal) settings_.journal->Add(id.series(), fault);
  }
}

std::vector<Series> Retimer::QuietSeries() const {
  std::vector<Series> all;
  std::vector<SampledCase> cases;
  for (const Climb& climb : climbs_) {
    for (const Point& point : all.emplace_back(climb.series()).points) {
      SampledCase& own = cases.emplace_back(SampledCase{{point.values}});
      const auto rival = rivals_.find(climb.CaseAt(point.at).id);
      if (rival == rivals_.end()) continue;
      own.loads = rival->second.loads;
      for (const std::vector<Sample>& launch : rival->second.launches) {
        Values& values = own.launches.emplace_back();
        for (const Sample& sample : launch) values.Add(sample.values);
      }
    }
  }
  const RunNoise noise = NoiseOf(cases);
  auto own = cases.begin();
  for (Series& series : all) {
    for (Point& point : series.points) SetQuietTime(*own++, settings_.repetitions, noise, point);
  }
  return all;
}

}  // namespace ladder::bench
