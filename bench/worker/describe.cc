#include "bench/worker/describe.h"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <utility>

#include <benchmark/benchmark.h>

#include "bench/results/catalogue.h"
#include "bench/worker/cpu_name.h"
#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/claim.h"
#include "ladder/random.h"
#include "ladder/registry.h"

namespace ladder::bench {
namespace {

// An empty claim leaves what `claims` has.
Claims Overlaid(Claims claims, const ShapeClaims& own) {
  for (const auto& [metric, text] : {std::pair(Metric::kTime, own.time),
                                     {Metric::kHeap, own.heap},
                                     {Metric::kStack, own.stack}}) {
    if (!text.empty()) claims[metric] = ParseClaim(text);
  }
  return claims;
}

ApproachInfo Describe(const AnyApproach& approach) {
  ApproachInfo info{.name = std::string(approach.name),
                    .rung = approach.rung,
                    .claims = Overlaid({}, {"", approach.time, approach.heap, approach.stack}),
                    .prebuilt = approach.prebuilt};
  for (const auto& [name, text] : kBuildSources) {
    const bool matches = ("/" + std::string(approach.file)).ends_with("/" + std::string(name));
    if (!matches || name.size() < info.source_name.size()) continue;
    info.source_name = name;
    info.source = text;
  }
  for (const ShapeClaims& claims : approach.by_shape)
    info.by_shape[std::string(claims.shape)] = Overlaid(info.claims, claims);
  return info;
}

}  // namespace

Catalogue DescribeCatalogue() {
  Catalogue catalogue;
  for (const Registered& entry : Registry()) {
    const ProblemFacts& facts = entry.problem->facts();
    ProblemInfo problem{.name = std::string(facts.name),
                        .summary = std::string(facts.summary),
                        .size_means = std::string(facts.size_means),
                        .example = std::string(facts.example),
                        .usual_limit = facts.usual_limit,
                        .max_size = facts.max_size,
                        .judged = facts.judged};
    if (problem.example.empty()) {
      Random random(1);
      problem.example = entry.problem->Write(
          entry.problem->Generate(0, std::min<std::int64_t>(5, facts.max_size), random));
    }
    for (const ShapeFacts& shape : facts.shapes) {
      problem.shapes.push_back({std::string(shape.name), std::string(shape.summary)});
    }
    for (const AnyApproach& approach : entry.approaches)
      problem.approaches.push_back(Describe(approach));
    catalogue.push_back(std::move(problem));
  }
  return catalogue;
}

std::optional<std::uint64_t> EntryOf(const AnyApproach& approach) {
  void* const function =
      reinterpret_cast<void*>(approach.consuming ? approach.consuming : approach.borrowing);
  dl_find_object found{};
  if (_dl_find_object(function, &found) != 0 || found.dlfo_link_map->l_prev) return std::nullopt;
  return reinterpret_cast<std::uintptr_t>(function) - found.dlfo_link_map->l_addr;
}

Platform DescribePlatform(const VectorChoice& vectors) {
  const benchmark::CPUInfo& cpu = benchmark::CPUInfo::Get();
  std::ifstream cpuinfo("/proc/cpuinfo");
  Platform platform{.commit = std::string(kBuildCommit),
                    .compiler = std::string(kBuildCompiler),
                    .flags = std::string(kBuildFlags),
                    .vector_target = vectors.timed,
                    .counted_target = vectors.counted,
                    .cpu = CpuNameIn(cpuinfo),
                    .num_cpus = cpu.num_cpus,
                    .mhz_per_cpu = static_cast<int>(cpu.cycles_per_second / 1e6),
                    .cpu_scaling_enabled = cpu.scaling == benchmark::CPUInfo::ENABLED};
  for (const benchmark::CPUInfo::CacheInfo& cache : cpu.caches) {
    platform.caches.push_back({cache.type, cache.level, cache.size, cache.num_sharing});
  }
  return platform;
}

}  // namespace ladder::bench
