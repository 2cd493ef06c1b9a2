#include "bench/worker/describe.h"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

#include <benchmark/benchmark.h>

#include "bench/results/catalogue.h"
#include "bench/worker/cpu_name.h"
#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/formula.h"
#include "ladder/random.h"
#include "ladder/registry.h"

namespace ladder::bench {
namespace {

// An empty claim leaves what `claims` has.
Claims Overlaid(Claims claims, const ShapeClaims& own, const ProblemFacts& facts) {
  for (const auto& [metric, text] : {std::pair(Metric::kTime, own.time),
                                     {Metric::kHeap, own.heap},
                                     {Metric::kStack, own.stack},
                                     {Metric::kBuildTime, own.build_time},
                                     {Metric::kQueryTime, own.query_time},
                                     {Metric::kKept, own.kept}}) {
    if (!text.empty()) claims[metric] = ParseFormula(text, facts.ParameterNames());
  }
  if (!claims.contains(Metric::kBuildTime) || !claims.contains(Metric::kQueryTime)) return claims;

  // The whole is the build, and so many queries.
  Formula& whole = claims[Metric::kTime] = claims[Metric::kBuildTime];
  whole.upper_bound |= claims[Metric::kQueryTime].upper_bound;
  std::erase(whole.terms, Formula::Product(whole.parameters.size()));
  for (Formula::Product term : claims[Metric::kQueryTime].terms) {
    term.back().power += 1;
    if (std::ranges::count(whole.terms, term) == 0) whole.terms.push_back(std::move(term));
  }
  return claims;
}

// The same in the first parameter alone, for a shape that ties the others to it.
Claims Tied(const Claims& claims, const ShapeFacts& shape, const ProblemFacts& facts) {
  const std::vector<std::string> names = facts.ParameterNames();
  Claims tied;
  for (const auto& [metric, formula] : claims) {
    if (const std::optional<Claim> claim = formula.Along(ParseTies(shape.ties, names)))
      (tied[metric] = *claim).parameters = {names[0]};
  }
  return tied;
}

ApproachInfo Describe(const AnyApproach& approach, const ProblemFacts& facts) {
  ShapeClaims own = {"", approach.time, approach.heap, approach.stack};
  if (const auto& structure = approach.structure) {
    own.build_time = structure->build_time;
    own.query_time = structure->query_time;
    own.kept = structure->kept;
  }
  ApproachInfo info{
      .name = std::string(approach.name),
      .rung = approach.rung == Rung::kNone ? std::nullopt : std::optional(approach.rung),
      .claims = Overlaid({}, own, facts),
      .prebuilt = approach.prebuilt,
      .is_structure = approach.structure != nullptr,
      .counter_example = std::string(approach.counter_example),
      .recovers = approach.recovering != nullptr};
  for (const auto& [name, text] : kBuildSources) {
    const bool matches = ("/" + std::string(approach.file)).ends_with("/" + std::string(name));
    if (!matches || name.size() < info.source_name.size()) continue;
    info.source_name = name;
    info.source = text;
  }
  for (const ShapeClaims& claims : approach.by_shape)
    info.by_shape[std::string(claims.shape)] = Overlaid(info.claims, claims, facts);
  for (const ShapeFacts& shape : facts.shapes) {
    const std::string name(shape.name);
    if (shape.parameters < facts.parameters.size() && !info.ClaimsOn(name).empty())
      info.by_shape.insert_or_assign(name, Tied(info.ClaimsOn(name), shape, facts));
  }
  return info;
}

std::vector<ParameterInfo> DescribeParameters(const ProblemFacts& facts) {
  if (facts.parameters.empty())
    return {{"n", std::string(facts.size_means), facts.usual_limit, facts.max_size}};
  std::vector<ParameterInfo> parameters;
  for (const auto& [name, means, usual, max, at_most] : facts.parameters) {
    ParameterInfo info{std::string(name), std::string(means), usual, max};
    const auto bound = std::ranges::find(parameters, at_most, &ParameterInfo::name);
    if (bound != parameters.end()) info.at_most = bound - parameters.begin();
    parameters.push_back(std::move(info));
  }
  return parameters;
}

}  // namespace

Catalogue DescribeCatalogue() {
  Catalogue catalogue;
  for (const Registered& entry : Registry()) {
    const ProblemFacts& facts = entry.problem->facts();
    ProblemInfo problem{.name = std::string(facts.name),
                        .summary = std::string(facts.summary),
                        .example = std::string(facts.example),
                        .parameters = DescribeParameters(facts),
                        .judged = facts.judged,
                        .guesses_size = facts.guesses_size};
    if (problem.example.empty()) {
      Random random(1);
      problem.example = entry.problem->Write(
          entry.problem->Generate(0, std::min<std::int64_t>(5, facts.max_size), random));
    }
    for (const ShapeFacts& shape : facts.shapes) {
      problem.shapes.push_back(
          {std::string(shape.name), std::string(shape.summary), shape.parameters});
    }
    for (const AnyApproach& approach : entry.approaches)
      problem.approaches.push_back(Describe(approach, facts));
    catalogue.push_back(std::move(problem));
  }
  return catalogue;
}

std::optional<std::uint64_t> EntryOf(const AnyApproach& approach) {
  const AnyApproach::Function solve = approach.consuming ? approach.consuming : approach.borrowing;
  void* const function = reinterpret_cast<void*>(solve ? solve : approach.recovering);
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
