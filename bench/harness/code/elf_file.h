// The parts of a program's or a library's file that end up in memory.

#ifndef BENCH_HARNESS_CODE_ELF_FILE_H_
#define BENCH_HARNESS_CODE_ELF_FILE_H_

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct Elf;
struct Elf_Scn;

namespace ladder::bench {

class ElfFile {
 public:
  // Empty unless it is a sound ELF file of 64 bits.
  static std::optional<ElfFile> Read(const std::filesystem::path& path);

  struct Section {
    std::uint64_t address;
    std::uint64_t size;
    std::string bytes;  // Empty where it starts as zeros.
    bool is_code;
  };
  // A word that the loader fills in: with `addend` past a named symbol, or past the file's start.
  struct Pointer {
    std::string symbol;
    std::uint64_t addend;
  };

  // All but notes, which hold such things as the build's id.
  const std::vector<Section>& sections() const { return sections_; }
  const std::map<std::uint64_t, Pointer>& pointers() const { return pointers_; }
  // The end of each variable that has a symbol, by its start.
  const std::map<std::uint64_t, std::uint64_t>& variables() const { return variables_; }
  bool is_x86() const { return is_x86_; }
  // Whether every address in it is relative to the code, or among pointers().
  bool shows_all_addresses() const { return shows_all_addresses_; }

  // These two are of the sections.
  bool HoldsText(std::string_view text) const;
  std::uint64_t ImageHash() const;

 private:
  void ReadVariables(Elf_Scn* symbols);
  void ReadPointers(Elf* elf, Elf_Scn* relocations);

  std::vector<Section> sections_;
  std::map<std::uint64_t, Pointer> pointers_;
  std::map<std::uint64_t, std::uint64_t> variables_;
  bool is_x86_ = false;
  bool shows_all_addresses_ = false;
};

}  // namespace ladder::bench

#endif  // BENCH_HARNESS_CODE_ELF_FILE_H_
