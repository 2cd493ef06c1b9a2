#include "bench/analyze/infer/name_groups.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

namespace ladder::bench {
namespace {

using Members = std::vector<std::size_t>;

constexpr const char* kCoarseMarks = "/<[";
constexpr const char* kFineMarks = "/<[>_., ";

// Each part but the first starts with its mark.
std::vector<std::string> PartsOfName(const std::string& name, const char* marks) {
  std::vector<std::string> parts;
  for (std::size_t first = 0; first < name.size();) {
    const std::size_t end = std::min(name.find_first_of(marks, first + 1), name.size());
    parts.push_back(name.substr(first, end - first));
    first = end;
  }
  return parts;
}

// By the one part that makes the fewest groups, so that rivals stay together: six sorts on four
// kinds of input make four charts. Empty if no part makes groups of any size.
std::vector<Members> SplitByAPart(const std::vector<std::string>& names, const Members& members,
                                  const char* marks) {
  constexpr std::size_t kMostParts = 12;
  std::vector<std::vector<std::string>> parts;
  for (const std::size_t member : members) parts.push_back(PartsOfName(names[member], marks));
  std::vector<Members> best;
  for (std::size_t place = 0; place < kMostParts; ++place) {
    std::vector<Members> groups;
    std::map<std::string, std::size_t> known;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const auto [entry, is_new] =
          known.try_emplace(place < parts[i].size() ? parts[i][place] : "", groups.size());
      (is_new ? groups.emplace_back() : groups[entry->second]).push_back(members[i]);
    }
    // Templates of one name do one job, however many names there are.
    const bool is_job = place == 0 && absl::StrContains(names[members[0]], '<');
    if (groups.size() < 2 || 2 * groups.size() > members.size()) continue;
    if (is_job) return groups;
    if (best.empty() || groups.size() < best.size()) best = std::move(groups);
  }
  return best;
}

std::string TitleOfGroup(const std::vector<std::string>& names, const Members& members) {
  if (members.size() == 1) return names[members[0]];
  std::vector<std::string> head = PartsOfName(names[members[0]], kFineMarks);
  std::vector<std::string> tail = head;
  for (const std::size_t member : members) {
    const std::vector<std::string> parts = PartsOfName(names[member], kFineMarks);
    head.erase(std::ranges::mismatch(head, parts).in1, head.end());
    tail.erase(
        tail.begin(),
        std::mismatch(tail.rbegin(), tail.rend(), parts.rbegin(), parts.rend()).first.base());
  }
  const std::string start = absl::StrJoin(head, "");
  const std::string& first = names[members[0]];
  return absl::StrCat(start, start.empty() ? "" : first.substr(start.size(), 1), "*",
                      absl::StrJoin(tail, ""));
}

void AddGroups(const std::vector<std::string>& names, const Members& members, std::size_t most,
               std::vector<NameGroup>& groups) {
  std::vector<Members> split;
  if (members.size() > most) split = SplitByAPart(names, members, kCoarseMarks);
  if (members.size() > most && split.empty()) split = SplitByAPart(names, members, kFineMarks);
  // Those that would be alone go together.
  Members rest = split.empty() ? members : Members();
  for (const Members& part : split) {
    if (part.size() == 1) rest.push_back(part[0]);
    if (part.size() > 1) AddGroups(names, part, most, groups);
  }
  const std::size_t count = (rest.size() + most - 1) / most;
  for (std::size_t i = 0; i < count; ++i) {
    const Members part(rest.begin() + i * rest.size() / count,
                       rest.begin() + (i + 1) * rest.size() / count);
    groups.push_back({TitleOfGroup(names, part), part});
  }
}

}  // namespace

std::vector<NameGroup> GroupsOfNames(const std::vector<std::string>& names, std::size_t most) {
  Members all(names.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<NameGroup> groups;
  AddGroups(names, all, most, groups);
  return groups;
}

}  // namespace ladder::bench
