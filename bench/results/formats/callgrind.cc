#include "bench/results/formats/callgrind.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

constexpr std::string_view kStopClock = "benchmark::State::PauseTiming()";
constexpr std::string_view kStartClock = "benchmark::State::ResumeTiming()";

bool IsClock(std::string_view function) {
  return function == kStopClock || function == kStartClock ||
         function == "benchmark::State::StartKeepRunning()" ||
         function == "benchmark::State::FinishKeepRunning()";
}

bool IsMalloc(std::string_view function) {
  static const std::set<std::string_view> names = {"malloc",   "calloc",         "realloc",
                                                   "memalign", "posix_memalign", "aligned_alloc"};
  return names.contains(function);
}

bool IsNew(std::string_view function) { return function.starts_with("operator new"); }

std::optional<Event> EventOfColumn(const std::string& name) {
  static const std::map<std::string, Event> events = {
      {"Ir", Event::kInstructions},    {"I1mr", Event::kL1Misses},
      {"D1mr", Event::kL1Misses},      {"D1mw", Event::kL1Misses},
      {"ILmr", Event::kL2Misses},      {"DLmr", Event::kL2Misses},
      {"DLmw", Event::kL2Misses},      {"Bcm", Event::kMispredictions},
      {"Bim", Event::kMispredictions}, {"sysCount", Event::kSystemCalls}};
  const auto found = events.find(name);
  return found == events.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::string LastingName(std::string_view name) {
  if (name.starts_with("0x")) return "(code without symbols)";
  return std::string(name.substr(0, std::min(name.find(" [clone ."), name.find('@'))));
}

std::vector<std::string> CallgrindOptions(CountedPart part) {
  std::vector<std::string> options = {
      "--tool=callgrind",
      "--separate-recs=1",
      "--combine-dumps=yes",
      "--compress-strings=no",
      "--compress-pos=no",
      "--dump-line=no",
      part == CountedPart::kTimedLoopsBySite ? "--dump-instr=yes" : "--dump-instr=no"};
  if (part == CountedPart::kInstructionsOfProcess) {
    options.emplace_back("--main-stacksize=268435456");
    return options;
  }
  options.insert(options.end(),
                 {"--cache-sim=yes", "--I1=32768,8,64", "--D1=32768,8,64", "--LL=1048576,16,64",
                  "--branch-sim=yes", "--collect-systime=yes"});
  if (part != CountedPart::kWholeProcess)
    options.insert(options.end(), {"--zero-before=" + std::string(kStartClock),
                                   "--dump-after=" + std::string(kStopClock)});
  return options;
}

std::optional<Profile> CallgrindReader::Read(std::string_view line) {
  const auto take = [&line](std::string_view start) {
    if (!line.starts_with(start)) return false;
    line.remove_prefix(start.size());
    return true;
  };
  if (take("part: ")) {
    *this = CallgrindReader(part_);
    in_dump_ = true;
  } else if (!in_dump_) {
    return std::nullopt;
  } else if (take("desc: Trigger: ")) {
    is_timed_ = part_ == CountedPart::kWholeProcess ||
                part_ == CountedPart::kInstructionsOfProcess || line.ends_with(kStopClock);
  } else if (take("events: ")) {
    for (const std::string& name : std::vector<std::string>(absl::StrSplit(std::string(line), ' ')))
      columns_.push_back(EventOfColumn(name));
  } else if (take("ob=")) {
    file_ = line;
  } else if (take("fn=")) {
    function_ =
        part_ == CountedPart::kInstructionsOfProcess ? std::string(line) : LastingName(line);
  } else if (take("cfn=")) {
    callee_ = LastingName(line);
  } else if (take("calls=")) {
    calls_ = std::strtod(std::string(line).c_str(), nullptr);
  } else if (take("totals:")) {
    in_dump_ = false;
    // The usual operator new calls malloc, but another allocator's need not.
    if (profile_.allocations == 0) profile_.allocations = calls_of_new_;
    if (is_timed_) return std::move(profile_);
  } else if (!line.empty() && line[0] >= '0' && line[0] <= '9') {
    ReadCosts(line);
  }
  return std::nullopt;
}

CountedRun ReadCallgrind(const std::string& text, CountedPart part) {
  CountedRun run;
  CallgrindReader reader(part);
  for (const auto line : absl::StrSplit(text, '\n')) {
    if (const std::optional<Profile> stretch = reader.Read({line.data(), line.size()})) {
      run.profile.Add(*stretch);
      ++run.stretches;
    }
  }
  return run;
}

// A position, and then a number for each column, but for zeros at the end.
void CallgrindReader::ReadCosts(std::string_view line) {
  const std::vector<std::string> numbers =
      absl::StrSplit(std::string(line), ' ', absl::SkipEmpty());
  EventCounts costs;
  for (std::size_t i = 0; i < columns_.size() && i + 1 < numbers.size(); ++i) {
    std::uint64_t count = 0;
    if (columns_[i] && absl::SimpleAtoi(numbers[i + 1], &count)) costs[*columns_[i]] += count;
  }
  const std::optional<double> calls = std::exchange(calls_, std::nullopt);
  if (line.starts_with("0x")) {
    const std::uint64_t address = std::strtoull(numbers[0].c_str(), nullptr, 16);
    profile_.sites[{file_, address, function_, calls ? callee_ : ""}].Add(costs);
  }
  if (!calls) {
    profile_.total.Add(costs);
    profile_.functions[function_].Add(costs);
    profile_.files[file_].insert(function_);
    return;
  }
  if (IsClock(callee_) && !IsClock(function_)) profile_.total.Add(costs, -1);
  if (IsMalloc(callee_) && !IsMalloc(function_)) profile_.allocations += *calls;
  if (IsNew(callee_) && !IsNew(function_)) calls_of_new_ += *calls;
}

}  // namespace ladder::bench
