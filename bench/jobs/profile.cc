#include "bench/jobs/profile.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <set>

#include "bench/analyze/lines.h"
#include "bench/harness/code/places.h"
#include "bench/jobs/read_input.h"
#include "bench/results/protocol.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

Trial TryOnce(Harness& harness, const Case& c, int samples, const Deadline& deadline) {
  try {
    return harness.Try(c, {.launch = RoomyLaunch(), .samples = samples}, deadline);
  } catch (const CaseStopped& stop) {
    throw JobError(c.Name() + ": " + stop.what());
  }
}

// The innermost of the user's lines that each address was compiled from.
std::map<std::uint64_t, SourceLine> OwnLinesAt(const std::filesystem::path& program,
                                               const std::set<std::uint64_t>& addresses,
                                               const std::vector<OwnSource>& sources) {
  std::map<std::string, const OwnSource*> known;
  const auto source_of = [&](const std::string& file) {
    const auto [entry, is_new] = known.try_emplace(file, nullptr);
    const std::string path = is_new ? "/" + std::filesystem::weakly_canonical(file).string() : "";
    for (const OwnSource& source : sources) {
      if (path.ends_with("/" + source.path)) entry->second = &source;
    }
    return entry->second;
  };
  std::map<std::uint64_t, SourceLine> lines;
  std::map<const OwnSource*, int> latest;  // Stands in where the compiler has given no line.
  for (const auto& [address, frames] : LinesAt(program, addresses)) {
    for (const auto& [file, line] : frames) {
      const OwnSource* const source = source_of(file);
      if (!source) continue;
      if (line > 0) latest[source] = line;
      if (latest[source] > 0) lines[address] = {source->name, latest[source]};
      break;
    }
  }
  return lines;
}

}  // namespace

double LoopCase(Harness& harness, const Case& c, double seconds) {
  const Deadline deadline(seconds);
  Trial trial = TryOnce(harness, c, 1, Deadline());
  trial.pace = {.run_seconds = std::min(seconds / 10, 0.1)};
  const std::unique_ptr<Runner> runner =
      harness.Launch(c, trial, RoomyLaunch(), kForever, Deadline());
  Point& point = trial.reading.point;
  while (!deadline.Passed()) point.values.Add(runner->TakeSample(Deadline()).values);
  return point.time();
}

LineProfile ProfileByLine(Harness& harness, const Case& c, const std::filesystem::path& program,
                          const std::vector<OwnSource>& sources, const Deadline& deadline) {
  TryOnce(harness, c, 0, deadline);  // So that a crash is not put down to valgrind.
  const CountedCases counted = harness.CountInstructions(
      {.cases = {c}, .counted = CountedPart::kTimedLoopsBySite}, deadline);
  if (counted.runs.empty()) {
    const std::string why =
        counted.troubles.empty() ? counted.trouble : counted.troubles.begin()->second;
    throw JobError(c.Name() + " cannot be counted: " +
                   (why.empty()
                        ? "valgrind needs more time. Give a larger --budget, or a smaller --size"
                        : why));
  }
  const Profile profile = OneIteration(counted.runs.begin()->second);

  const auto file = std::ranges::find_if(
      profile.files, [&](const auto& entry) { return IsSameFile(entry.first, program); });
  const std::string own_file = file == profile.files.end() ? "" : file->first;
  std::set<std::uint64_t> addresses;
  for (const auto& [site, counts] : profile.sites) {
    if (site.file == own_file) addresses.insert(site.address);
  }
  LineProfile result = {
      .name = c.Name(),
      .approach = c.id.approach,
      .lines = CostsByLine(profile, own_file, OwnLinesAt(program, addresses, sources))};
  if (result.lines.empty())
    throw JobError(c.Name() +
                   " runs no line that is known. It must be built with -g, and binutils installed");

  addresses.clear();
  for (const LineCost& line : result.lines) {
    result.sources[line.at.file] = std::ranges::find(sources, line.at.file, &OwnSource::name)->text;
    for (const auto& [address, count] : line.instructions) addresses.insert(address);
  }
  result.assembly = InstructionsAt(program, addresses);
  return result;
}

}  // namespace ladder::bench
