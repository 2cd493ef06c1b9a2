#include "bench/jobs/compare/side_differences.h"

#include <cstdlib>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

namespace ladder::bench {
namespace {

std::string CacheSizes(const Platform& platform) {
  return absl::StrJoin(platform.caches, "/", [](std::string* out, const Cache& cache) {
    absl::StrAppend(out, cache.size >> 10, "K");
  });
}

}  // namespace

std::vector<std::string> SideDifferences(const ComparedSide& before, const ComparedSide& after) {
  const Platform& a = before.platform();
  const Platform& b = after.platform();
  std::vector<std::string> notes;
  const auto note = [&](const char* what, const char* fact, const std::string& old_text,
                        const std::string& new_text) {
    if (old_text.empty() || new_text.empty() || old_text == new_text) return;
    notes.push_back(absl::StrCat("The sides come from different ", what, ": ", fact, " ", old_text,
                                 " against ", new_text, "."));
  };
  const auto number = [](int value) { return value > 0 ? std::to_string(value) : ""; };
  note("machines", "host", a.host, b.host);
  note("machines", "CPU", a.cpu, b.cpu);
  note("machines", "caches", CacheSizes(a), CacheSizes(b));
  if (before.saved || after.saved)
    note("machines", "number of CPUs", number(a.num_cpus), number(b.num_cpus));
  // The clock that a machine reports wanders by itself.
  if (before.saved && after.saved && std::abs(a.mhz_per_cpu - b.mhz_per_cpu) > a.mhz_per_cpu / 10) {
    note("machines", "MHz", number(a.mhz_per_cpu), number(b.mhz_per_cpu));
  }
  note("builds", "compiler", a.compiler, b.compiler);
  note("builds", "flags", a.flags, b.flags);
  note("builds", "library", a.library, b.library);
  note("builds", "vector target", a.vector_target, b.vector_target);
  if (!before.catalogue().empty() && !after.catalogue().empty() &&
      a.counted_target.empty() != b.counted_target.empty()) {
    notes.emplace_back(
        "One side comes from an earlier ladder, which did not count other threads, mmap, or the C "
        "library's string functions. Where those are used, heap and work differ for that alone.");
  }
  return notes;
}

}  // namespace ladder::bench
