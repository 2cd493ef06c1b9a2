#include "bench/results/formats/journal.h"

#include <fcntl.h>

#include <exception>
#include <fstream>
#include <system_error>

#include "bench/results/formats/json.h"
#include "bench/results/formats/results_json.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"

namespace ladder::bench {

std::optional<UnfinishedRun> Journal::Load(const std::filesystem::path& folder) {
  const std::filesystem::path path = PathIn(folder);
  std::ifstream file(path);
  std::string line;
  if (!std::getline(file, line)) return std::nullopt;
  UnfinishedRun run;
  Json json;
  try {
    json = ParseJson(line);
    run.flags = json.at("flags").get<GivenFlags>();
    run.identity = {.build = json.value("build", ""), .input = json.value("input", "")};
    while (std::getline(file, line) && !file.eof()) {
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
    throw UsageError(path.string() + " is damaged: " + MessageOf(error));
  }
  run.results = ParseResults(Dump(json), path);
  return run;
}

void Journal::Begin(const Results& so_far, const RunIdentity& identity) {
  Json head = ParseJson(WriteResults(so_far));
  head.update({{"build", identity.build}, {"input", identity.input}, {"flags", Json::array()}});
  for (const auto& [name, value] : flags_) head["flags"].push_back(Json::array({name, value}));
  unwritten_head_ = Dump(head) + '\n';
}

void Journal::Append(const std::string& row) {
  if (!unwritten_head_.empty()) {
    try {
      WriteFile(path_, std::exchange(unwritten_head_, {}));
    } catch (const JobError&) {
      return;  // Saving the results will fail too, and say why.
    }
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  }
  if (file_.is_open() && !WriteAll(file_.get(), row + '\n')) file_ = Descriptor();
}

void Journal::Add(const SeriesId& id, const Point& point) { Append(WriteRow({.id = id}, point)); }

void Journal::Add(const SeriesId& id, const Stop& stop) { Append(WriteRow({.id = id}, stop)); }

void Journal::Remove() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

}  // namespace ladder::bench
