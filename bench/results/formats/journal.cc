#include "bench/results/formats/journal.h"

#include <exception>
#include <span>
#include <system_error>

#include <absl/strings/str_cat.h>

#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/folder.h"
#include "bench/support/privacy.h"
#include "ladder/hash.h"

namespace ladder::bench {

namespace {

// Empty if there is no cache. The commands must then be typed again.
std::filesystem::path PathOfCommands(const Results& run) {
  try {
    return CacheFolder("runs") / absl::StrCat(absl::Hex(Hash(run.context.run_id)));
  } catch (const JobError&) {
    return {};
  }
}

Json ToPairs(const GivenFlags& flags) {
  Json pairs = Json::array();
  for (const auto& [name, value] : flags) pairs.push_back(Json::array({name, value}));
  return pairs;
}

}  // namespace

std::optional<UnfinishedRun> Journal::Load(const std::filesystem::path& folder) {
  const std::filesystem::path path = PathIn(folder);
  const std::vector<std::string> lines = LineLog(path).Lines();
  if (lines.empty()) return std::nullopt;
  UnfinishedRun run;
  Json json;
  try {
    json = ParseJson(lines[0]);
    run.flags.settings = json.at("flags").get<GivenFlags>();
    run.identity = {.build = json.value("build", ""), .input = json.value("input", "")};
    for (const std::string& line : std::span(lines).subspan(1)) {
      Json row = ParseJson(line);
      // An answer may be found wrong after it was measured, and a stop be passed on resuming.
      const bool is_stop = row.contains("reason");
      const bool is_fault =
          is_stop && IsFault(ReasonNamed(row["reason"].get<std::string>()).value());
      const CaseId latest = CaseId::FromName(row.at("name")).value();
      const auto is_void = [&](const Json& earlier) {
        const CaseId id = CaseId::FromName(earlier.at("name")).value();
        return id.series() == latest.series() &&
               (is_stop ? IsWithin(latest.size, id.size) : IsWithin(id.size, latest.size));
      };
      std::erase_if(json.at("stopped").get_ref<Json::array_t&>(), is_void);
      if (is_fault) std::erase_if(json.at("benchmarks").get_ref<Json::array_t&>(), is_void);
      json.at(is_stop ? "stopped" : "benchmarks").push_back(std::move(row));
    }
  } catch (const std::exception& error) {
    throw UsageError(path.string() + " is damaged: " + MessageOf(error) +
                     ". Move it, or choose another --out");
  }
  run.results = ParseResults(Dump(json), path);
  if (const std::string commands = Contents(PathOfCommands(run.results)); !commands.empty())
    run.flags.commands = ParseJson(commands).get<GivenFlags>();
  return run;
}

std::optional<std::filesystem::path> Journal::SetEarlierAside() const {
  if (!std::filesystem::exists(log_.path())) return std::nullopt;
  for (int number = 1;; ++number) {
    std::filesystem::path folder = log_.path().parent_path() / absl::StrCat("unfinished-", number);
    if (std::filesystem::exists(folder)) continue;
    std::filesystem::create_directory(folder);
    std::filesystem::rename(log_.path(), PathIn(folder));
    return folder;
  }
}

void Journal::Begin(const Results& so_far, const RunIdentity& identity) {
  Json head = ParseJson(WriteResults(so_far));
  head.update(
      {{"build", identity.build}, {"input", identity.input}, {"flags", ToPairs(flags_.settings)}});
  if (!flags_.commands.empty()) commands_path_ = PathOfCommands(so_far);
  log_.StartAgain({Dump(head)});
}

void Journal::Append(const std::string& row) {
  // If either fails, saving the results will fail too, and say why.
  if (!log_.Add(row).empty() || commands_path_.empty() || std::exchange(has_saved_commands_, true))
    return;
  try {
    WriteFile(commands_path_, Dump(ToPairs(flags_.commands)));
  } catch (const JobError&) {
    commands_path_.clear();
  }
}

void Journal::Add(const SeriesId& id, const Point& point) { Append(WriteRow({.id = id}, point)); }

void Journal::Add(const SeriesId& id, Stop stop) {
  stop.detail = PublicDetail(stop.detail);
  Append(WriteRow({.id = id}, stop));
}

void Journal::Remove() {
  std::error_code ignored;
  std::filesystem::remove(log_.path(), ignored);
  std::filesystem::remove(commands_path_, ignored);
}

}  // namespace ladder::bench
