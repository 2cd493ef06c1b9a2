#include "bench/jobs/trees/links.h"

#include <cstdint>
#include <system_error>

#include <absl/strings/str_cat.h>

#include "bench/process/interrupt.h"
#include "bench/support/quoting.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

// For all the links of a tree. Each entry counts as a block at least, which ends a cycle too.
constexpr std::int64_t kMostLinkedBytes = std::int64_t{1} << 30;
constexpr std::int64_t kLeastEntryBytes = 8 << 10;
constexpr int kMostNestedLinks = 8;

bool IsUnder(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

// All that is in or below `path`, without following links. It gives up past `most`.
std::int64_t BytesUnder(const fs::path& path, std::int64_t most) {
  if (!fs::is_directory(path)) return fs::file_size(path);
  std::int64_t bytes = 0;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied)) {
    const bool is_file = !entry.is_symlink() && entry.is_regular_file();
    bytes += kLeastEntryBytes + (is_file ? entry.file_size() : 0);
    if (bytes > most) break;
  }
  return bytes;
}

class LinkReplacer {
 public:
  LinkReplacer(const fs::path& root, const fs::path& tree, const fs::path& product)
      : root_(fs::canonical(root)),
        tree_(fs::canonical(tree)),
        product_((tree_ / product).lexically_normal()) {}

  ReplacedLinks Run() && {
    std::vector<fs::path> links;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(tree_)) {
      if (entry.is_symlink()) links.push_back(entry);
    }
    for (const fs::path& link : links) {
      // Each is judged by its own words, since another link on its way is replaced in its turn.
      const fs::path words = fs::read_symlink(link);
      const fs::path name = link.lexically_relative(tree_);
      if (words.is_absolute() || !IsUnder((link.parent_path() / words).lexically_normal(), tree_)) {
        fs::remove(link);
        Replace(link, root_ / name.parent_path() / words, 0);
      }
    }
    return std::move(replaced_);
  }

 private:
  // Puts something at `place`, where a link led to `words`.
  void Replace(const fs::path& place, const fs::path& words, int depth) {
    std::error_code unreadable;
    const fs::path target = fs::weakly_canonical(words, unreadable);
    if (IsUnder(target, root_)) {
      const fs::path ours = tree_ / target.lexically_relative(root_);
      if (fs::exists(fs::symlink_status(ours)))
        return fs::create_symlink(ours.lexically_relative(place.parent_path()), place);
    }
    if (place == product_) return;
    if (IsUnder(product_, place)) return void(fs::create_directory(place));
    replaced_.any = true;
    const fs::file_status status = fs::status(target, unreadable);
    if (fs::is_other(status)) return fs::create_symlink(target, place);  // Such as /dev/null.
    if (!fs::exists(status)) return;

    const std::int64_t bytes = BytesUnder(target, room_);
    if (bytes <= room_ && depth < kMostNestedLinks && !IsUnder(place, target)) {
      room_ -= bytes;
      return Copy(target, place, depth);
    }
    if (fs::is_directory(status)) fs::create_directory(place);
    replaced_.notes.push_back(absl::StrCat(
        "The link ", OneLine(place.lexically_relative(tree_).string(), 200),
        " leads out of the project to more than can be copied (", FormatBytes(kMostLinkedBytes),
        " in all), so the build finds nothing there. Give the build its real path if it needs "
        "that."));
  }

  // With their dates, by which a build tells what is stale.
  void Copy(const fs::path& from, const fs::path& to, int depth) {
    CheckInterrupt();
    if (fs::is_symlink(from)) return Replace(to, from, depth + 1);
    std::error_code unreadable;  // Then the build could not have read it either.
    if (fs::is_regular_file(from) && fs::copy_file(from, to, unreadable))
      fs::last_write_time(to, fs::last_write_time(from));
    if (!fs::is_directory(from)) return;
    fs::create_directory(to);
    for (const fs::path& part : fs::directory_iterator(from, unreadable))
      Copy(part, to / part.filename(), depth);
  }

  fs::path root_;
  fs::path tree_;
  fs::path product_;
  std::int64_t room_ = kMostLinkedBytes;
  ReplacedLinks replaced_;
};

}  // namespace

ReplacedLinks ReplaceOutsideLinks(const fs::path& root, const fs::path& tree,
                                  const fs::path& product) {
  return LinkReplacer(root, tree, product).Run();
}

}  // namespace ladder::bench
