#include "bench/jobs/trees/relink.h"

#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <system_error>

#include <absl/cleanup/cleanup.h>

#include "bench/harness/code/elf_file.h"
#include "bench/process/run_program.h"
#include "bench/support/files.h"

namespace ladder::bench {

extern const std::string_view kPaddingLinker;

std::vector<std::filesystem::path> Relink(const BuiltTree& built, int layouts,
                                          const Deadline& deadline) {
  namespace fs = std::filesystem;
  const fs::path program = built.executable();
  const std::optional<ElfFile> original = ElfFile::Read(program);
  if (!original) return {};

  const fs::path linkers = built.tree.parent_path() / "linkers";
  fs::create_directories(linkers);
  for (const std::string name : {"ld", "ld.bfd", "ld.gold", "ld.lld", "ld.mold"}) {
    fs::remove(linkers / name);
    if (!IsInstalled(name)) continue;
    WriteFile(linkers / name, kPaddingLinker);
    fs::permissions(linkers / name, fs::perms::owner_exec, fs::perm_options::add);
  }

  // The build may remove whatever it finds in its own folders.
  const fs::path aside = built.tree.parent_path() / "layouts";
  fs::create_directories(aside);
  fs::rename(program, aside / "original");
  const absl::Cleanup put_back = [&] {
    std::error_code ignored;
    fs::create_directories(program.parent_path(), ignored);
    fs::rename(aside / "original", program, ignored);
  };
  std::random_device entropy;
  for (int i = 0; i < layouts; ++i) {
    const bool ok =
        RunProgram(built.Command({"COMPILER_PATH=" + linkers.string(),
                                  "LADDER_LAYOUT=" + std::to_string(entropy() % 30'000)}),
                   "", deadline)
            .ok();
    const std::optional<ElfFile> relinked = ElfFile::Read(program);
    if (!ok || !relinked || relinked->ImageHash() == original->ImageHash()) return {};
    fs::rename(program, aside / std::to_string(i));
  }
  std::vector<fs::path> copies;
  for (int i = 0; i < layouts; ++i)
    fs::rename(aside / std::to_string(i),
               copies.emplace_back(program.string() + ".layout" + std::to_string(i)));
  return copies;
}

}  // namespace ladder::bench
