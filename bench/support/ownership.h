// The record, in a folder, of the files that ladder has written there.

#ifndef BENCH_SUPPORT_OWNERSHIP_H_
#define BENCH_SUPPORT_OWNERSHIP_H_

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::bench {

struct OwnFile {
  static OwnFile Of(std::string name, std::string_view bytes, std::string group);

  std::string name;
  std::string hash;   // Of its bytes, as they were written.
  std::string group;  // Files that are replaced as a whole set share one. Empty for any other.
};
using OwnFiles = std::vector<OwnFile>;

// Those that the folder still holds, unchanged.
OwnFiles StillOwn(const std::filesystem::path& folder, OwnFiles files);

// The same of those that the folder's record names.
OwnFiles ReadOwnFiles(const std::filesystem::path& folder);

// Throws JobError.
void WriteOwnFiles(const std::filesystem::path& folder, const OwnFiles& files);

}  // namespace ladder::bench

#endif  // BENCH_SUPPORT_OWNERSHIP_H_
