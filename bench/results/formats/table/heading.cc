#include "bench/results/formats/table/heading.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

enum class Sense {
  kNone,
  kFiller,
  kTime,
  kRate,
  kMemory,
  kCount,
  kSize,
  kRepetition,
  kIndex,
  kSetting,
  kName,
  kAside,
  kMedian,
  kMean,
  kExtreme,
  kSpread,
};

constexpr auto kVocabulary = std::to_array<std::pair<Sense, std::string_view>>({
    {Sense::kTime,
     " t time times timing timings runtime runtimes elapsed duration latency tempo tempos tiempo "
     "tiempos temps zeit laufzeit dauer czas timp waktu tijd süre время час 时间 耗时 시간 "},
    {Sense::kRate, " throughput bandwidth gflops mflops "},
    {Sense::kMemory, " memory mem memoria memória mémoire speicher rss ram память 内存 "},
    {Sense::kCount,
     " work steps comparisons compares comparaciones comparacoes comparações comparaisons comps "
     "cmps "
     "swaps trocas intercambios ops operations calls moves assignments exchanges collisions probes "
     "allocations allocs instructions cycles misses accesses inversions multiplications visited "
     "expanded iterations iters depth count vergleiche сравнения сравнений "},
    {Sense::kSize,
     " n size sizes length len elements element elementos elems items item nodes vertices edges "
     "rows "
     "cols columns records keys dimension dim entries tamanho tam tamaño tamano taille größe "
     "groesse anzahl rozmiar ukuran размер розмір 规模 大小 크기 "},
    {Sense::kRepetition, " trial run rep repetition repeat attempt execucao execução rodada "},
    {Sense::kIndex, " index idx id # no nr seed sample test experiment round unnamed "},
    {Sense::kSetting,
     " thread threads nthreads core cores cpus procs processes processors workers threshold cutoff "
     "chunk batch block "},
    {Sense::kName,
     " algorithm algorithms algo algoritmo algorithme algorithmus algorytm method name "
     "implementation impl variant benchmark function structure language алгоритм "},
    {Sense::kAside,
     " speedup ratio relative efficiency percent theoretical expected predicted timestamp date "
     "checksum "
     "remark remarks comment comments notes trials runs repetitions repeats reps samples "},
    {Sense::kMedian, " median "},
    {Sense::kMean, " avg average mean media medio média médio promedio moyenne "},
    {Sense::kExtreme, " min max minimum maximum "},
    {Sense::kSpread,
     " std stddev stdev sd dev deviation sigma variance var error err stderr ci iqr desvio cv "},
    {Sense::kFiller,
     " execution exec running taken total in of the de per op cpu wall wallclock real peak used "
     "usage input array list data problem number num value result measured standard traced "},
});

Sense SenseOf(const std::string& word) {
  for (const auto& [sense, words] : kVocabulary) {
    if (IsAmongWords(word, words)) return sense;
  }
  return Sense::kNone;
}

// In lower case, and parted in "inputSize" and "run2" too. A unit such as "ops/s" stays whole.
std::vector<std::string> WordsOfHeading(const std::string& text) {
  std::string spaced;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char before = i > 0 ? text[i - 1] : ' ';
    const bool starts_word =
        (absl::ascii_islower(before) && absl::ascii_isupper(text[i]) && text[i] != 'B') ||
        (absl::ascii_isalpha(before) && absl::ascii_isdigit(text[i]));
    if (starts_word) spaced += ' ';
    spaced += text[i] == '_' ? ' ' : absl::ascii_tolower(text[i]);
  }
  absl::StrReplaceAll({{"Время", "время"},
                       {"Час", "час"},
                       {"Размер", "размер"},
                       {"Розмір", "розмір"},
                       {"run time", "runtime"},
                       {" per ", "/"},
                       {" / ", "/"},
                       {"(min)", " minutes"},
                       {"(b)", " bytes"},
                       {"(second)", " seconds"},
                       {"（", " "},
                       {"）", " "}},
                      &spaced);
  std::vector<std::string> words;
  for (const absl::string_view part :
       absl::StrSplit(spaced, absl::ByAnyChar(" -()[],.:=*^\n"), absl::SkipEmpty())) {
    const std::string word(part);
    const std::string parted = UnitNamed(word) ? word : absl::StrReplaceAll(word, {{"/", " per "}});
    for (const absl::string_view each : absl::StrSplit(parted, ' ', absl::SkipEmpty()))
      words.emplace_back(each);
  }
  return words;
}

// The words of a heading, by their sense.
struct Senses {
  explicit Senses(std::vector<std::string> words) {
    for (std::size_t i = words.size(); i-- > 0 && !unit;) {
      // These are more often a name, or the least of something.
      if (!IsAmongWords(words[i], " b h min second ")) unit = UnitNamed(words[i]);
      if (unit) words.erase(words.begin() + i);
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
      Sense sense = SenseOf(words[i]);
      const Sense next = i + 1 < words.size() ? SenseOf(words[i + 1]) : Sense::kFiller;
      if (sense == Sense::kRepetition && next == Sense::kNone &&
          absl::ascii_isdigit(words[i + 1][0])) {
        is_repetition = true;
        ++i;
        continue;
      }
      if (words[i] == "per" && next == Sense::kSize) {
        sense = Sense::kSpread;
        ++i;
      }
      if (words[i] == "std" && i == 0 && next == Sense::kNone) sense = Sense::kNone;
      by_sense[sense].push_back(words[i]);
    }
  }
  bool Has(Sense sense) const { return by_sense.contains(sense); }

  std::optional<NamedUnit> unit;
  std::map<Sense, std::vector<std::string>> by_sense;
  bool is_repetition = false;
};

Statistic StatisticOf(const Senses& senses) {
  if (senses.Has(Sense::kSpread)) return Statistic::kSpread;
  if (senses.Has(Sense::kExtreme)) return Statistic::kExtreme;
  if (senses.Has(Sense::kMedian)) return Statistic::kMedian;
  return senses.Has(Sense::kMean) ? Statistic::kMean : Statistic::kPlain;
}

// The first of these senses that it has decides.
Role RoleOf(const Senses& senses) {
  constexpr auto kRoles = std::to_array<std::pair<Sense, Role>>({{Sense::kAside, Role::kAside},
                                                                 {Sense::kTime, Role::kValue},
                                                                 {Sense::kRate, Role::kValue},
                                                                 {Sense::kMemory, Role::kValue},
                                                                 {Sense::kSetting, Role::kSetting},
                                                                 {Sense::kSize, Role::kSize},
                                                                 {Sense::kCount, Role::kValue},
                                                                 {Sense::kRepetition, Role::kIndex},
                                                                 {Sense::kIndex, Role::kIndex},
                                                                 {Sense::kName, Role::kName},
                                                                 {Sense::kMedian, Role::kValue},
                                                                 {Sense::kMean, Role::kValue}});
  for (const auto& [sense, role] : kRoles) {
    if (senses.Has(sense)) return role;
  }
  return senses.is_repetition ? Role::kValue : Role::kUnknown;
}

}  // namespace

void Heading::Measure(Unit stated) {
  role = Role::kValue;
  says_time = stated == Unit::kNanoseconds;
  counter.clear();
  if (says_time || metric != Metric::kStack) metric = says_time ? Metric::kTime : Metric::kHeap;
  if (says_time || !IsAmongWords(name, " heap stack space ")) return;
  metric = name == "stack" ? Metric::kStack : Metric::kHeap;
  name.clear();
}

Heading ReadHeading(const std::string& text) {
  if (absl::StrContains(text, '%')) return {.role = Role::kAside};
  const std::vector<std::string> words = WordsOfHeading(text);
  Senses senses(words);
  Heading heading = {
      .unit = senses.unit,
      .role = words == std::vector<std::string>{"input"} ? Role::kSize : RoleOf(senses),
      .statistic = StatisticOf(senses),
      .says_time = senses.Has(Sense::kTime) || senses.Has(Sense::kRate),
      .is_repetition = senses.is_repetition,
      .is_plain_size = words.size() == 1 && IsAmongWords(words[0], " n size ")};
  if (senses.Has(Sense::kRate) && !heading.unit) heading.unit = {.is_rate = true};
  if (heading.role == Role::kValue && !heading.says_time) {
    if (senses.Has(Sense::kMemory)) {
      heading.metric = Metric::kHeap;
    } else if (senses.Has(Sense::kCount)) {
      const std::string& counted = senses.by_sense[Sense::kCount][0];
      heading.metric = IsAmongWords(counted, " work steps ") ? Metric::kWork : Metric::kCount;
      if (heading.metric == Metric::kCount) heading.counter = counted;
    }
  }
  heading.name = absl::StrJoin(senses.by_sense[Sense::kNone], " ");
  // A size may be given in bytes.
  const bool is_size = heading.role == Role::kSize && !IsAmongWords(heading.name, " heap stack ");
  if (heading.unit && (heading.unit->unit != Unit::kBytes || !is_size))
    heading.Measure(heading.unit->unit);
  return heading;
}

}  // namespace ladder::bench
