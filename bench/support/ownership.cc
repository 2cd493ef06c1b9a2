#include "bench/support/ownership.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include "bench/support/files.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

// Has a name, a hash and a group for each file, each ended by a NUL.
constexpr std::string_view kRecordName = ".ladder-files";
constexpr std::string_view kListPrefix = ".ladder-";

// Before there was a record, each command left a list of its pictures alone, as .ladder-COMMAND.
std::vector<std::filesystem::path> ListsOfPictures(const std::filesystem::path& folder) {
  constexpr std::array kWriters = {"-report", "-compare", "-history", "-explain",
                                   "-worst",  "-svg",     "-png",     "-pdf"};
  std::vector<std::filesystem::path> lists;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder)) {
    const std::string name = path.filename();
    const auto ends_it = [&](const char* writer) { return name.ends_with(writer); };
    if (name.starts_with(kListPrefix) && std::filesystem::is_regular_file(path) &&
        std::ranges::any_of(kWriters, ends_it))
      lists.push_back(path);
  }
  return lists;
}

// The command's other files are known by their names, and by words that it always put in them.
void MigrateList(const std::filesystem::path& list, OwnFiles& files) {
  constexpr const char* kPage = R"(<link rel="icon" href="data:,">)";
  constexpr auto kUnlisted = std::to_array<std::array<const char*, 3>>(
      {{"report", "index.html", kPage},
       {"report", "results.csv", "problem,approach,rung,"},
       {"report", "results.json", R"("vector_target")"},
       {"compare", "compare.json", R"("paired": )"},
       {"compare", "compare.md", " (threshold "},
       {"history", "history.html", kPage},
       {"history", "history.json", R"("unmeasured": )"},
       {"history", "history.md", " (threshold "},
       {"explain", "explain.html", kPage}});
  const std::filesystem::path folder = list.parent_path();
  const std::string command = list.filename().string().substr(kListPrefix.size());
  const std::set<std::string> pictures = absl::StrSplit(Contents(list), '\n');
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    const std::string name = entry.path().filename();
    const auto add = [&](const std::string& group) {
      files.push_back(OwnFile::Of(name, Contents(entry), group));
    };
    if (pictures.contains(name)) add(command);
    for (const auto& [writer, its_name, words] : kUnlisted) {
      if (command == writer && name == its_name && absl::StrContains(Contents(entry), words))
        add("");
    }
    // PROBLEM.APPROACH.METRIC.SIZE.txt
    if (command == "worst" && name.ends_with(".txt") && std::ranges::count(name, '.') == 4)
      add(entry.path().stem().stem());
  }
}

}  // namespace

OwnFile OwnFile::Of(std::string name, std::string_view bytes, std::string group) {
  return {std::move(name), absl::StrCat(absl::Hex(Hash(bytes))), std::move(group)};
}

OwnFiles StillOwn(const std::filesystem::path& folder, OwnFiles files) {
  std::set<std::string> kept;
  std::erase_if(files, [&](const OwnFile& file) {
    const std::filesystem::path path = folder / file.name;
    return absl::StrContains(file.name, '/') ||
           !std::filesystem::is_regular_file(std::filesystem::symlink_status(path)) ||
           OwnFile::Of(file.name, Contents(path), "").hash != file.hash ||
           !kept.insert(file.name).second;
  });
  return files;
}

OwnFiles ReadOwnFiles(const std::filesystem::path& folder) {
  const std::vector<std::string> fields =
      absl::StrSplit(Contents(folder / kRecordName), absl::ByChar('\0'));
  OwnFiles files;
  for (std::size_t i = 0; i + 2 < fields.size(); i += 3)
    files.push_back({fields[i], fields[i + 1], fields[i + 2]});
  for (const std::filesystem::path& list : ListsOfPictures(folder)) MigrateList(list, files);
  return StillOwn(folder, std::move(files));
}

void WriteOwnFiles(const std::filesystem::path& folder, const OwnFiles& files) {
  std::string text;
  for (const auto& [name, hash, group] : files) {
    for (const std::string* field : {&name, &hash, &group}) text.append(*field).push_back('\0');
  }
  WriteFile(folder / kRecordName, text);
  for (const std::filesystem::path& list : ListsOfPictures(folder)) std::filesystem::remove(list);
}

}  // namespace ladder::bench
