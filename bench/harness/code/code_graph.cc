#include "bench/harness/code/code_graph.h"

#include <cxxabi.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <optional>
#include <string>

#include "bench/results/formats/callgrind.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

constexpr std::size_t kNotFound = std::string_view::npos;

std::uint64_t HexIn(std::string_view text) {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, 16);
  return number;
}

std::string Demangled(const std::string& symbol) {
  const std::unique_ptr<char, void (*)(void*)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return name && symbol.starts_with("_Z") ? name.get() : symbol;
}

bool IsPadding(std::string_view instruction) {
  return instruction.substr(0, instruction.find('<')).find("nop") != kNotFound ||
         instruction.starts_with("int3") || instruction.starts_with("xchg   %ax,%ax");
}

bool IsHidden(std::string_view bytes, std::string_view instruction) {
  constexpr auto kStarts = std::to_array<std::string_view>(
      {"sha1", "sha256", "gf2p8", "vgf2p8", "vaes", "{vex}", "tile"});
  return bytes.starts_with("62 ") ||  // The prefix of AVX-512.
         std::ranges::any_of(kStarts, [&](auto start) { return instruction.starts_with(start); });
}

// Takes the address out of "call 4a0 <f>" or "lea 0x2b(%rip),%rax  # 4a0 <v>".
std::optional<std::uint64_t> TakeTarget(std::string& instruction) {
  const std::size_t end = instruction.find(" <");
  if (end == kNotFound) return std::nullopt;
  const std::size_t start = instruction.rfind(' ', end - 1) + 1;
  const std::uint64_t target = HexIn(std::string_view(instruction).substr(start));
  instruction.resize(start);
  if (const std::size_t base = instruction.find("(%rip)"); base != kNotFound) {
    const std::size_t offset = instruction.find_last_of(" ,*:", base) + 1;
    instruction.erase(offset, base - offset);
  }
  return target;
}

}  // namespace

CodeGraph::CodeGraph(const ElfFile& file, std::string_view disassembly) {
  ReadCode(disassembly);
  ReadData(file);
}

void CodeGraph::ReadCode(std::string_view disassembly) {
  Piece* function = nullptr;
  bool is_stub = false;
  while (!disassembly.empty()) {
    const std::string_view line = disassembly.substr(0, disassembly.find('\n'));
    disassembly.remove_prefix(std::min(disassembly.size(), line.size() + 1));
    if (line.ends_with(">:")) {
      function = &pieces_[HexIn(line)];
      is_stub = line.ends_with("@plt>:");
      const std::size_t name = line.find('<') + 1;
      if (!is_stub)
        functions_.emplace(
            LastingName(Demangled(std::string(line.substr(name, line.size() - name - 2)))),
            HexIn(line));
      continue;
    }
    // An address, its bytes and its instruction, with tabs between them.
    const std::size_t bytes = line.find('\t') + 1;
    const std::size_t text = line.find('\t', bytes) + 1;
    if (!function || text == 0 || IsPadding(line.substr(text))) continue;
    std::string instruction(line.substr(text));
    function->is_hidden |= IsHidden(line.substr(bytes), instruction);
    const std::optional<std::uint64_t> target = TakeTarget(instruction);
    function->hash = Hash(function->hash + Hash(instruction));
    if (!target) continue;
    function->targets.push_back(*target);
    if (is_stub) function = nullptr;  // The rest is its number in a table.
  }
}

// A constant with no symbol goes on to the next that anything refers to.
void CodeGraph::ReadData(const ElfFile& file) {
  std::set<std::uint64_t> starts;
  const auto add_start = [&](std::uint64_t address) {
    const auto next = file.variables().upper_bound(address);
    if (next == file.variables().begin() || std::prev(next)->second <= address)
      starts.insert(address);
  };
  for (const auto& [start, end] : file.variables()) starts.insert({start, end});
  for (const auto& [address, piece] : pieces_) std::ranges::for_each(piece.targets, add_start);
  for (const auto& [address, pointer] : file.pointers()) add_start(pointer.addend);

  for (const ElfFile::Section& section : file.sections()) {
    if (section.is_code) continue;
    const std::uint64_t section_end = section.address + section.size;
    starts.insert(section_end);
    for (std::uint64_t start = section.address; start < section_end;) {
      const std::uint64_t end = *starts.upper_bound(start);
      std::string bytes =
          section.bytes.empty() ? "" : section.bytes.substr(start - section.address, end - start);
      Piece& piece = pieces_[start];
      for (auto at = file.pointers().lower_bound(start); at != file.pointers().lower_bound(end);
           ++at) {
        const auto& [address, pointer] = *at;
        piece.hash = Hash(piece.hash + Hash(pointer.symbol) + address - start);
        if (pointer.symbol.empty()) piece.targets.push_back(pointer.addend);
        if (!bytes.empty()) bytes.replace(address - start, 8, 8, '\0');
      }
      bytes.resize(bytes.find_last_not_of('\0') + 1);  // Padding.
      piece.hash = Hash(piece.hash + Hash(bytes));
      start = end;
    }
  }
}

// Pieces are numbered in the order in which they are met, which takes the place of their addresses.
CodeGraph::Reach CodeGraph::From(std::uint64_t address) const {
  Reach reach;
  std::map<const Piece*, std::uint64_t> numbers;
  std::vector<std::uint64_t> targets = {address};
  while (!targets.empty()) {
    const std::uint64_t target = targets.back();
    targets.pop_back();
    const auto next = pieces_.upper_bound(target);
    if (next == pieces_.begin()) continue;
    const auto& [start, piece] = *std::prev(next);
    const auto [entry, is_new] = numbers.try_emplace(&piece, numbers.size());
    reach.hash = Hash(reach.hash + piece.hash + Hash(entry->second) + target - start);
    reach.has_hidden_code |= piece.is_hidden;
    if (is_new) targets.insert(targets.end(), piece.targets.begin(), piece.targets.end());
  }
  return reach;
}

std::multiset<std::uint64_t> CodeGraph::FromFunction(const std::string& name) const {
  std::multiset<std::uint64_t> hashes;
  for (auto [each, end] = functions_.equal_range(name); each != end; ++each)
    hashes.insert(From(each->second).hash);
  return hashes;
}

std::multiset<std::uint64_t> CodeGraph::FromStart() const {
  std::multiset<std::uint64_t> hashes;
  for (const auto& [name, address] : functions_) {
    if (name == "main" || name.starts_with("_GLOBAL__sub_I")) hashes.insert(From(address).hash);
  }
  return hashes;
}

std::multiset<std::uint64_t> CodeGraph::HiddenCode() const {
  std::multiset<std::uint64_t> hashes;
  for (const auto& [address, piece] : pieces_) {
    if (piece.is_hidden) hashes.insert(From(address).hash);
  }
  return hashes;
}

}  // namespace ladder::bench
