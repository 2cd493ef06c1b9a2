// Keeps a build from reaching the user's own folders through symbolic links.

#ifndef BENCH_JOBS_TREES_LINKS_H_
#define BENCH_JOBS_TREES_LINKS_H_

#include <filesystem>
#include <string>
#include <vector>

namespace ladder::bench {

struct ReplacedLinks {
  bool any = false;  // Then the tree holds copies of what may change unseen.
  std::vector<std::string> notes{};
};

// `tree` is a copy of the project at `root`. Each link that leads out of it gives way to a copy of
// what it leads to; or to an empty folder, if the build puts `product` there or it is too large.
ReplacedLinks ReplaceOutsideLinks(const std::filesystem::path& root,
                                  const std::filesystem::path& tree,
                                  const std::filesystem::path& product);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_TREES_LINKS_H_
