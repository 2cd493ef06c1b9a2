// The one model of results. Every file of timings is read into it, and every table, chart, fit
// and page is a function of it.

#ifndef BENCH_RESULTS_RESULTS_H_
#define BENCH_RESULTS_RESULTS_H_

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/results/catalogue.h"
#include "bench/results/series.h"

namespace ladder::bench {

struct Cache {
  std::string type;  // "Data", "Instruction" or "Unified".
  int level = 0;
  std::int64_t size = 0;
  int num_sharing = 0;

  bool operator==(const Cache&) const = default;
};

// How a harness was built, and what it runs on.
struct Platform {
  std::string commit{};  // With "-dirty" after uncommitted changes; empty outside git.
  std::string compiler{};
  std::string flags{};
  std::string library{};  // What Google Benchmark says of its own build, in a file that it wrote.
  std::string vector_target{};
  std::string counted_target{};  // The vector target that work was counted on.
  std::string host{};            // Only in a file that Google Benchmark wrote.
  std::string cpu{};
  int num_cpus = 0;
  int mhz_per_cpu = 0;
  bool cpu_scaling_enabled = false;
  std::vector<Cache> caches{};
  std::vector<std::string> runs{};  // Of unlike runs that are overlaid: what each label stands for.

  // What ladder was built with says nothing of a user's own programs.
  void ForgetBuild() { commit = compiler = flags = vector_target = counted_target = ""; }

  bool operator==(const Platform&) const = default;
};

struct Context {
  std::string run_id{};
  std::string date{};  // ISO 8601, in UTC.
  Platform platform{};
  std::uint64_t seed = 0;
  std::vector<Arguments> named_sizes{};  // If the user chose them.
  std::vector<double> load_avg{};        // Over 1, 5 and 15 minutes, as the run began.
  std::optional<int> pinned_cpu{};

  bool operator==(const Context&) const = default;
};

// How a file that ladder did not write was read.
struct Origin {
  std::string file{};
  std::string format;                // "a table", "hyperfine's JSON"
  std::vector<std::string> sizes{};  // What was taken as such: columns, or arguments.
  std::vector<std::string> values{};
  std::vector<std::string> labels{};
  std::vector<std::string> notes{};  // Of what was left out.

  bool operator==(const Origin&) const = default;
};

// With no cases yet.
Series NewSeries(const SeriesId& id, const ProblemInfo& problem);

struct Results {
  Context context{};
  // If it is not empty, it has the problem and the approach of each series. Each point then has a
  // time, unless no series of its problem has any.
  Catalogue catalogue{};
  std::vector<Series> series{};
  std::vector<Origin> origins{};  // Empty if a suite measured them.

  // It is added if it is not there.
  Series& SeriesOf(const SeriesId& id);

  std::int64_t CountPoints() const;
  // Crashes and wrong answers.
  std::int64_t CountFaults() const;

  bool operator==(const Results&) const = default;
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_RESULTS_H_
