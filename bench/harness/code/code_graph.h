// A program's functions and constants, and which refer to which, in a form that does not change
// when the linker moves them.

#ifndef BENCH_HARNESS_CODE_CODE_GRAPH_H_
#define BENCH_HARNESS_CODE_CODE_GRAPH_H_

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "bench/harness/code/elf_file.h"

namespace ladder::bench {

class CodeGraph {
 public:
  // `disassembly` is what `objdump --disassemble --wide` prints for the file, which is for x86.
  CodeGraph(const ElfFile& file, std::string_view disassembly);

  // Of all that can be reached from an address. What is called through a pointer that is set while
  // the program runs is not seen.
  struct Reach {
    std::uint64_t hash = 0;
    bool has_hidden_code = false;
  };
  Reach From(std::uint64_t address) const;
  // The same of each function that callgrind would give this name.
  std::multiset<std::uint64_t> FromFunction(const std::string& name) const;
  // The same of `main` and the constructors of static variables. Empty if it has no symbols.
  std::multiset<std::uint64_t> FromStart() const;

  // Code is hidden if it needs a feature that valgrind denies, such as AVX-512: a program that asks
  // then takes another path. This is the Reach of each function that has some.
  std::multiset<std::uint64_t> HiddenCode() const;

 private:
  struct Piece {
    std::uint64_t hash = 0;  // Of all but the addresses.
    std::vector<std::uint64_t> targets{};
    bool is_hidden = false;
  };

  void ReadCode(std::string_view disassembly);
  void ReadData(const ElfFile& file);

  std::map<std::uint64_t, Piece> pieces_;  // Each goes on to the next.
  std::multimap<std::string, std::uint64_t> functions_;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_CODE_CODE_GRAPH_H_
