#include "bench/results/formats/history_store.h"

#include <algorithm>
#include <exception>
#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/escaping.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/results/formats/change_json.h"
#include "bench/results/formats/json.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/privacy.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

constexpr std::string_view kStorePrefix = "history-";

std::string ShortHash(const std::string& text) {
  return absl::StrCat(absl::Hex(Hash(text), absl::kZeroPad16));
}

// Names are keys, and so must come back byte for byte, which JSON's strings do not promise.
std::string ToKey(const std::string& bytes) { return absl::CHexEscape(bytes); }

std::string FromKey(const std::string& key) {
  std::string bytes;
  if (!absl::CUnescape(key, &bytes)) throw std::invalid_argument("a name is damaged");
  return bytes;
}

void RequireKnownFormat(const std::string& head) {
  const Json json = Json::parse(head.substr(0, 1 << 16), nullptr, /*allow_exceptions=*/false);
  if (!json.contains("history_format")) throw UsageError("its first line names no format");
  if (const Json& format = json["history_format"]; format != kHistoryFormat) {
    throw UsageError(absl::StrCat("it has format ", format.is_number() ? Dump(format) : "?",
                                  ", and this ladder reads format ", kHistoryFormat));
  }
}

template <class Map>
const typename Map::mapped_type* StoredAt(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

}  // namespace

Conditions PublicConditions(Conditions conditions) {
  for (auto& [what, value] : conditions) {
    if (what == "build command" || what == "arguments" || what == "commands")
      value = Concealed(value);
    if (what != "compilers") continue;
    // "g++ 12; CXX=g++; CXXFLAGS=-O2 -g"
    std::vector<std::string> facts = absl::StrSplit(value, "; ");
    bool in_variables = false;
    for (std::string& fact : facts) {
      const std::size_t start = fact.find('=') + 1;
      in_variables |= start > 0;
      if (in_variables) fact = fact.substr(0, start) + PublicFlags(fact.substr(start));
    }
    value = absl::StrJoin(facts, "; ");
  }
  return conditions;
}

HistoryStore::HistoryStore(const std::filesystem::path& folder, const Conditions& conditions,
                           const std::string& machine)
    : log_(folder /
           absl::StrCat(std::string(kStorePrefix), ShortHash(Dump(conditions)), ".jsonl")) {
  const std::string head =
      Dump({{"history_format", kHistoryFormat}, {"conditions", PublicConditions(conditions)}});
  std::vector<std::string> lines = log_.Lines();
  try {
    Read(lines);
  } catch (const UsageError& error) {
    throw UsageError(absl::StrCat(log_.path().string(), " cannot be used: ", error.what(),
                                  ". Remove it, or choose another --out"));
  }
  if (lines.empty()) {
    log_.StartAgain({head});
    NoteOthers(conditions);
  } else if (lines[0] != head) {
    // It is from when the first line, and each failed build's, had the commands in full.
    lines[0] = head;
    std::erase_if(
        lines, [](const std::string& line) { return absl::StrContains(line, R"("program":"")"); });
    WriteFile(log_.path(), absl::StrJoin(lines, "\n") + '\n');
  }
  if (machines_.insert(ShortHash(machine)).second)
    unwritten_machine_ = Dump({{"machine", ShortHash(machine)}});
  if (machines_.size() > 1)
    notes_.insert(
        "The store has comparisons from another machine with the same CPU and compilers. Both "
        "sides of each ran on one machine.");
}

void HistoryStore::Read(const std::vector<std::string>& lines) {
  if (lines.empty()) return;
  RequireKnownFormat(lines.front());
  int damaged = 0;
  for (const std::string& line : std::span(lines).subspan(1)) {
    try {
      ReadRecord(line);
    } catch (const std::exception&) {
      ++damaged;
    }
  }
  if (damaged > 0)
    notes_.insert("Passed over as damaged: " + Counted(damaged, "line") + " of the store.");
}

void HistoryStore::ReadRecord(const std::string& line) {
  const Json json = ParseJson(line);
  if (json.contains("machine")) {
    machines_.insert(json["machine"].get<std::string>());
  } else if (json.contains("sample")) {
    samples_.insert(json["sample"].get<std::string>());
  } else if (json.contains("commit")) {
    programs_[json["commit"]] = json.at("program");
  } else if (json.contains("names")) {
    std::vector<std::string> names = json["names"];
    std::ranges::transform(names, names.begin(), FromKey);
    names_[{json.at("programs"), FromKey(json.at("choice"))}] = std::move(names);
  } else {
    const std::string name = FromKey(json.at("case"));
    StoredCase measured{.budget = json.at("budget"), .is_second_look = json.at("second_look")};
    for (const Json& change : json.at("changes"))
      measured.changes.emplace_back(ChangeFromJson(change)).name = name;
    cases_[{json.at("programs"), name}] = std::move(measured);
  }
}

void HistoryStore::NoteOthers(const Conditions& conditions) {
  for (const std::filesystem::path& other :
       std::filesystem::directory_iterator(log_.path().parent_path())) {
    const std::string name = other.filename();
    if (other == log_.path() || !name.starts_with(kStorePrefix) || !name.ends_with(".jsonl"))
      continue;
    std::string line;
    std::getline(std::ifstream(other), line);
    const Json head = Json::parse(line.substr(0, 1 << 16), nullptr, /*allow_exceptions=*/false);
    std::vector<std::string> unlike;
    for (const auto& [what, value] : PublicConditions(conditions)) {
      const Json::json_pointer place("/conditions/" + what);
      const std::string theirs =
          head.contains(place) && head[place].is_string() ? Dump(head[place]) : "";
      if (theirs != Dump(value) && theirs != Dump(conditions.at(what))) unlike.push_back(what);
    }
    if (!unlike.empty())
      notes_.insert(absl::StrCat("Nothing is taken from ", OneLine(name, 80),
                                 ", which differs in: ", absl::StrJoin(unlike, ", "), "."));
  }
}

// A store may have one name for commits that gave the same machine code. They may still differ in
// their data, so each goes by its own id.
std::string HistoryStore::ProgramOf(const std::string& commit) const {
  const std::string* const program = StoredAt(programs_, commit);
  if (!program || program->empty()) return "";
  const auto is_its = [&](const auto& entry) { return entry.second == *program; };
  return std::ranges::count_if(programs_, is_its) == 1 ? *program : commit;
}

void HistoryStore::AddBuild(const std::string& commit) {
  Add(Dump({{"commit", commit}, {"program", commit}, {"failure", ""}}));
}

void HistoryStore::AddSample(const std::string& commit) {
  if (!IsSample(commit)) Add(Dump({{"sample", commit}}));
}

const std::vector<std::string>* HistoryStore::NamesOf(const ProgramPair& pair,
                                                      const std::string& choice) const {
  return StoredAt(names_, {pair, choice});
}

void HistoryStore::AddNames(const ProgramPair& pair, const std::string& choice,
                            const std::vector<std::string>& names) {
  Json keys = Json::array();
  for (const std::string& name : names) keys.push_back(ToKey(name));
  Add(Dump({{"programs", pair}, {"choice", ToKey(choice)}, {"names", keys}}));
}

const StoredCase* HistoryStore::CaseOf(const ProgramPair& pair, const std::string& name) const {
  return StoredAt(cases_, {pair, name});
}

void HistoryStore::AddCase(const ProgramPair& pair, const std::string& name,
                           const StoredCase& measured) {
  Json changes = Json::array();
  for (const Change& change : measured.changes) changes.push_back(ToWholeJson(change));
  Add(Dump({{"programs", pair},
            {"case", ToKey(name)},
            {"budget", measured.budget},
            {"second_look", measured.is_second_look},
            {"changes", changes}}));
}

// This run goes by what a later one will read.
void HistoryStore::Add(const std::string& line) {
  ReadRecord(line);
  if (log_.path().empty()) return;
  if (!unwritten_machine_.empty() && log_.Add(unwritten_machine_).empty())
    unwritten_machine_.clear();
  if (const std::string failure = log_.Add(line); !failure.empty())
    notes_.insert("Not all that was measured could be kept in the store: " + failure + ".");
}

}  // namespace ladder::bench
