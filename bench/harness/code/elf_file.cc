#include "bench/harness/code/elf_file.h"

#include <fcntl.h>
#include <gelf.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "bench/support/descriptor.h"
#include "ladder/hash.h"

namespace ladder::bench {

std::optional<ElfFile> ElfFile::Read(const std::filesystem::path& path) {
  constexpr std::uint32_t kPackedRelocations = 19;  // SHT_RELR, which older headers lack.
  [[maybe_unused]] static const unsigned version = elf_version(EV_CURRENT);
  const Descriptor descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_begin(descriptor.get(), ELF_C_READ, nullptr),
                                                elf_end);
  const Elf64_Ehdr* const header = elf64_getehdr(elf.get());
  if (!header) return std::nullopt;

  ElfFile file;
  file.is_x86_ = header->e_machine == EM_X86_64;
  file.shows_all_addresses_ = file.is_x86_ && header->e_type == ET_DYN;
  for (Elf_Scn* each = nullptr; (each = elf_nextscn(elf.get(), each)) != nullptr;) {
    const Elf64_Shdr* const section = elf64_getshdr(each);
    if (!section) return std::nullopt;
    if (section->sh_type == SHT_SYMTAB) file.ReadVariables(each);
    if ((section->sh_flags & SHF_ALLOC) == 0 || section->sh_type == SHT_NOTE) continue;
    // Threads' zeroed variables take no addresses of their own.
    if ((section->sh_flags & SHF_TLS) != 0 && section->sh_type == SHT_NOBITS) continue;
    const Elf_Data* const data = elf_rawdata(each, nullptr);
    if (!data) return std::nullopt;
    file.sections_.push_back(
        {section->sh_addr, section->sh_size,
         data->d_buf ? std::string(static_cast<const char*>(data->d_buf), data->d_size) : "",
         (section->sh_flags & SHF_EXECINSTR) != 0});
    if (section->sh_type == kPackedRelocations) file.shows_all_addresses_ = false;
    if (section->sh_type == SHT_RELA && section->sh_link != 0) file.ReadPointers(elf.get(), each);
  }
  return file.sections_.empty() ? std::nullopt : std::optional(std::move(file));
}

void ElfFile::ReadVariables(Elf_Scn* symbols) {
  GElf_Sym symbol;
  for (int i = 0; gelf_getsym(elf_getdata(symbols, nullptr), i, &symbol); ++i) {
    if (GELF_ST_TYPE(symbol.st_info) == STT_OBJECT && symbol.st_size > 0)
      variables_[symbol.st_value] = symbol.st_value + symbol.st_size;
  }
}

void ElfFile::ReadPointers(Elf* elf, Elf_Scn* relocations) {
  Elf_Scn* const symbols = elf_getscn(elf, elf64_getshdr(relocations)->sh_link);
  GElf_Rela relocation;
  GElf_Sym symbol;
  for (int i = 0;
       gelf_getrela(elf_getdata(relocations, nullptr), i, &relocation) &&
       gelf_getsym(elf_getdata(symbols, nullptr), GELF_R_SYM(relocation.r_info), &symbol);
       ++i) {
    const char* const name = elf_strptr(elf, elf64_getshdr(symbols)->sh_link, symbol.st_name);
    const bool is_here = symbol.st_shndx != SHN_UNDEF;
    pointers_[relocation.r_offset] = {is_here || !name ? "" : name,
                                      (is_here ? symbol.st_value : 0) + relocation.r_addend};
  }
}

bool ElfFile::HoldsText(std::string_view text) const {
  return std::ranges::any_of(sections_, [&](const Section& section) {
    return section.bytes.find(text) != std::string::npos;
  });
}

std::uint64_t ElfFile::ImageHash() const {
  std::uint64_t hash = 0;
  for (const Section& section : sections_)
    hash = Hash(hash + Hash(section.bytes) + Hash(section.address) + section.size);
  return hash;
}

}  // namespace ladder::bench
