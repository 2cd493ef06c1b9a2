#include "bench/harness/code/code_comparison.h"

#include <cstddef>
#include <system_error>
#include <vector>

#include "bench/harness/code/libraries.h"
#include "bench/process/both_sides.h"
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

bool CodeComparison::IsOnlyRelinked() {
  if (is_only_relinked_) return *is_only_relinked_;
  CompareFiles();
  if (IsOneFile() || !can_follow_ || !same_libraries_) return is_only_relinked_.emplace(false);
  const auto [before, after] = GraphsOf(programs_);
  return is_only_relinked_.emplace(before && after && !before->FromStart().empty() &&
                                   before->FromStart() == after->FromStart());
}

std::optional<std::vector<CodeComparison::FilePair>> CodeComparison::OwnFiles(
    const CountedCode& counted) {
  std::array<std::vector<fs::path>, 2> own;
  for (const std::size_t side : {0, 1}) {
    for (const auto& [file, functions] : counted[side]) {
      if (!counted[1 - side].contains(file)) own[side].emplace_back(file);
    }
  }
  if (own[0].size() != own[1].size()) return std::nullopt;
  std::vector<FilePair> pairs(own[0].size());
  for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = {own[0][i], own[1][i]};
  return pairs;
}

bool CodeComparison::FunctionsAgree(const CountedCode& counted) {
  const std::optional<std::vector<FilePair>> own = OwnFiles(counted);
  if (!own || IsOneFile()) return false;
  for (const FilePair& files : *own) {
    for (const std::size_t side : {0, 1}) {
      for (const std::string& name : counted[side].at(files[side])) {
        const auto [known, is_new] = function_agrees_.try_emplace({files, name}, false);
        if (is_new) {
          const auto [before, after] = GraphsOf(files);
          known->second = before && after && !before->FromFunction(name).empty() &&
                          before->FromFunction(name) == after->FromFunction(name);
        }
        if (!known->second) return false;
      }
    }
  }
  return true;
}

std::optional<bool> CodeComparison::HiddenCodeAgrees(const Entries& entries,
                                                     const CountedCode& counted) {
  CompareFiles();
  if (const auto reach = ReachFrom(entries))
    return (*reach)[0].hash == (*reach)[1].hash ||
           (!(*reach)[0].has_hidden_code && !(*reach)[1].has_hidden_code);
  if (IsOneFile()) return std::nullopt;  // Two approaches, of which nothing is known.

  const std::optional<std::vector<FilePair>> own = OwnFiles(counted);
  if (!own) return std::nullopt;
  for (const FilePair& files : *own) {
    const auto [known, is_new] = hidden_code_agrees_.try_emplace(files);
    if (is_new) {
      const auto [before, after] = GraphsOf(known->first);
      if (before && after) known->second = before->HiddenCode() == after->HiddenCode();
    }
    if (known->second != true) return known->second;
  }
  return true;
}

}  // namespace ladder::bench
