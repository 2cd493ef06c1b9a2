// Shares out many series among charts, by the parts that their names have in common.

#ifndef BENCH_ANALYZE_INFER_NAME_GROUPS_H_
#define BENCH_ANALYZE_INFER_NAME_GROUPS_H_

#include <cstddef>
#include <string>
#include <vector>

namespace ladder::bench {

struct NameGroup {
  std::string title;                 // What they share, with "*" for the rest. May be just that.
  std::vector<std::size_t> members;  // Places among the names, rising.
};

// No group has more than `most`.
std::vector<NameGroup> GroupsOfNames(const std::vector<std::string>& names, std::size_t most);

}  // namespace ladder::bench

#endif  // BENCH_ANALYZE_INFER_NAME_GROUPS_H_
