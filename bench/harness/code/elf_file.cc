#include "bench/harness/code/elf_file.h"

#include <elf.h>

#include <fstream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "ladder/hash.h"

namespace ladder::bench {
namespace {

constexpr std::uint32_t kPackedRelocations = 19;  // SHT_RELR, which older headers lack.

// These throw std::out_of_range if the file is not what its headers say.
std::string_view PartOf(std::string_view file, std::uint64_t offset, std::uint64_t size) {
  const std::string_view part = file.substr(offset, size);
  if (part.size() < size) throw std::out_of_range("the file is cut short");
  return part;
}

template <class Record>
std::vector<Record> RecordsIn(std::string_view bytes) {
  std::vector<Record> records(bytes.size() / sizeof(Record));
  bytes.copy(reinterpret_cast<char*>(records.data()), records.size() * sizeof(Record));
  return records;
}

}  // namespace

std::optional<ElfFile> ElfFile::Read(const std::filesystem::path& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return std::nullopt;
  std::string file(size, '\0');
  std::ifstream(path, std::ios::binary).read(file.data(), std::ssize(file));
  if (!file.starts_with(ELFMAG "\2")) return std::nullopt;
  try {
    ElfFile elf(file);
    return elf.sections_.empty() ? std::nullopt : std::optional(std::move(elf));
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
}

ElfFile::ElfFile(std::string_view file) {
  const Elf64_Ehdr header = RecordsIn<Elf64_Ehdr>(PartOf(file, 0, sizeof(Elf64_Ehdr))).front();
  is_x86_ = header.e_machine == EM_X86_64;
  shows_all_addresses_ = is_x86_ && header.e_type == ET_DYN;
  const auto headers =
      RecordsIn<Elf64_Shdr>(PartOf(file, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr)));
  const auto bytes_of = [&](const Elf64_Shdr& section) {
    return PartOf(file, section.sh_offset, section.sh_type == SHT_NOBITS ? 0 : section.sh_size);
  };

  for (const Elf64_Shdr& section : headers) {
    if (section.sh_type == SHT_SYMTAB) {
      for (const Elf64_Sym& symbol : RecordsIn<Elf64_Sym>(bytes_of(section))) {
        if (ELF64_ST_TYPE(symbol.st_info) == STT_OBJECT && symbol.st_size > 0)
          variables_[symbol.st_value] = symbol.st_value + symbol.st_size;
      }
    }
    if ((section.sh_flags & SHF_ALLOC) == 0 || section.sh_type == SHT_NOTE) continue;
    // Threads' zeroed variables take no addresses of their own.
    if ((section.sh_flags & SHF_TLS) != 0 && section.sh_type == SHT_NOBITS) continue;
    sections_.push_back({section.sh_addr, section.sh_size, std::string(bytes_of(section)),
                         (section.sh_flags & SHF_EXECINSTR) != 0});
    if (section.sh_type == kPackedRelocations) shows_all_addresses_ = false;
    if (section.sh_type != SHT_RELA || section.sh_link == 0) continue;

    const Elf64_Shdr& table = headers.at(section.sh_link);
    const auto symbols = RecordsIn<Elf64_Sym>(bytes_of(table));
    const std::string_view names = bytes_of(headers.at(table.sh_link));
    for (const Elf64_Rela& relocation : RecordsIn<Elf64_Rela>(bytes_of(section))) {
      const Elf64_Sym& symbol = symbols.at(ELF64_R_SYM(relocation.r_info));
      const std::string_view name = names.substr(symbol.st_name);
      const bool is_here = symbol.st_shndx != SHN_UNDEF;
      pointers_[relocation.r_offset] = {is_here ? "" : std::string(name.substr(0, name.find('\0'))),
                                        (is_here ? symbol.st_value : 0) + relocation.r_addend};
    }
  }
}

std::uint64_t ElfFile::ImageHash() const {
  std::uint64_t hash = 0;
  for (const Section& section : sections_)
    hash = Hash(hash + Hash(section.bytes) + Hash(section.address) + section.size);
  return hash;
}

}  // namespace ladder::bench
