#include "bench/process/code/code_comparison.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <system_error>
#include <vector>

#include "bench/process/both_sides.h"
#include "bench/process/code/libraries.h"
#include "bench/process/run_program.h"
#include "bench/support/clock.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

constexpr double kDisassembledBytesPerSecond = 1e6;
constexpr std::size_t kMostDisassembly = std::size_t{1} << 29;

std::optional<CodeGraph> ReadGraph(const fs::path& path, const Deadline& deadline) {
  const std::optional<ElfFile> file = ElfFile::Read(path);
  if (!file || !file->is_x86() || !IsInstalled("objdump")) return std::nullopt;
  double code_bytes = 0;
  for (const ElfFile::Section& section : file->sections())
    code_bytes += section.is_code ? section.size : 0;
  if (code_bytes / kDisassembledBytesPerSecond > deadline.SecondsLeft()) return std::nullopt;
  const Finished objdump = RunProgram({.argv = {"objdump", "--disassemble", "--wide", path}}, "",
                                      deadline, kMostDisassembly);
  if (!objdump.ok() || objdump.flooded) return std::nullopt;
  return CodeGraph(*file, objdump.out);
}

}  // namespace

bool CodeComparison::IsOneFile() const {
  std::error_code error;
  return fs::equivalent(programs_[0], programs_[1], error) &&
         programs_[0].filename() == programs_[1].filename();
}

void CodeComparison::CompareFiles() {
  if (std::exchange(has_compared_files_, true)) return;
  const std::optional<ElfFile> before = ElfFile::Read(programs_[0]);
  const std::optional<ElfFile> after = ElfFile::Read(programs_[1]);
  if (!before || !after) return;
  const auto libraries =
      OnBothSides([&](std::size_t side) { return LibrariesOf(programs_[side]); });
  same_libraries_ = libraries[0] && libraries[0] == libraries[1];
  same_image_ = before->ImageHash() == after->ImageHash();
  can_follow_ = before->shows_all_addresses() && after->shows_all_addresses();
}

std::array<const CodeGraph*, 2> CodeComparison::GraphsOf(const std::array<fs::path, 2>& files) {
  const Deadline deadline(seconds_left_);
  auto read = OnBothSides([&](std::size_t side) {
    const bool is_known = graphs_.contains(files[side]) || (side == 1 && files[0] == files[1]);
    return is_known ? std::nullopt : ReadGraph(files[side], deadline);
  });
  seconds_left_ = deadline.SecondsLeft();
  std::array<const CodeGraph*, 2> graphs{};
  for (const std::size_t side : {0, 1}) {
    const auto& graph = graphs_.try_emplace(files[side], std::move(read[side])).first->second;
    graphs[side] = graph ? &*graph : nullptr;
  }
  return graphs;
}

std::optional<std::array<CodeGraph::Reach, 2>> CodeComparison::ReachFrom(const Entries& entries) {
  if (!entries[0] || !entries[1] || !can_follow_ || !same_libraries_) return std::nullopt;
  const auto [before, after] = GraphsOf(programs_);
  if (!before || !after) return std::nullopt;
  return std::array{before->From(*entries[0]), after->From(*entries[1])};
}

bool CodeComparison::IsIdentical(const Entries& entries) {
  if (IsOneFile() && entries[0] == entries[1]) return true;
  CompareFiles();
  if (same_image_ && same_libraries_ && entries[0] == entries[1]) return true;
  const auto reach = ReachFrom(entries);
  return reach && (*reach)[0].hash == (*reach)[1].hash;
}

std::optional<bool> CodeComparison::HiddenCodeAgrees(
    const Entries& entries, const std::array<std::set<std::string>, 2>& files) {
  CompareFiles();
  if (const auto reach = ReachFrom(entries))
    return (*reach)[0].hash == (*reach)[1].hash ||
           (!(*reach)[0].has_hidden_code && !(*reach)[1].has_hidden_code);
  if (IsOneFile()) return std::nullopt;  // Two approaches, of which nothing is known.

  // Files that only one side uses take each other's place in the order of their paths.
  std::array<std::vector<fs::path>, 2> own;
  for (const std::size_t side : {0, 1})
    std::ranges::set_difference(files[side], files[1 - side], std::back_inserter(own[side]));
  if (own[0].size() != own[1].size()) return std::nullopt;
  for (std::size_t i = 0; i < own[0].size(); ++i) {
    const auto [known, is_new] = hidden_code_agrees_.try_emplace({own[0][i], own[1][i]});
    if (is_new) {
      const auto [before, after] = GraphsOf(known->first);
      if (before && after) known->second = before->HiddenCode() == after->HiddenCode();
    }
    if (known->second != true) return known->second;
  }
  return true;
}

}  // namespace ladder::bench
