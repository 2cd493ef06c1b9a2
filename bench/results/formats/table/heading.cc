#include "bench/results/formats/table/heading.h"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace ladder::bench {
namespace {

// Each list has a space on both sides of a word. One that ends in '*' may go on.
constexpr std::string_view kTimeWords =
    " t time times timing* runtime* elapsed duration* latency cpu wall wallclock real tempo* "
    "tiempo* temps zeit "
    "laufzeit dauer czas* timp waktu tijd süre время час 时间* 耗时* 시간* ";
constexpr std::string_view kMemoryWords =
    " memory mem memoria memória mémoire speicher* rss ram память 内存* ";
constexpr std::string_view kCountWords =
    " compar* comp comps cmp cmps swap* troca* intercambio* permutation* ops operation* calls "
    "moves movimenta* "
    "assignment* exchanges collisions probes allocations allocs instructions cycles misses "
    "accesses inversions "
    "multiplications visited expanded vergleiche сравнени* ";
constexpr std::string_view kSizeWords =
    " n size sizes length len elements elementos elems items nodes vertices edges rows cols "
    "columns records keys "
    "dimension dim entries tamanho tam tamaño tamano taille größe groesse anzahl rozmiar ukuran "
    "размер* розмір* 规模* 大小 크기 ";
constexpr std::string_view kIndexWords =
    " trial run rep repetition repeat index idx id # no nr seed sample attempt test experiment "
    "round unnamed "
    "execucao execução rodada ";
constexpr std::string_view kSettingWords =
    " thread threads nthreads core cores cpus procs processes processors workers threshold cutoff "
    "chunk batch block ";
constexpr std::string_view kNameWords =
    " algorithm* algo algoritm* algorithme algorytm method* name implementation impl variant "
    "benchmark function "
    "structure language алгоритм ";
constexpr std::string_view kAsideWords =
    " speedup ratio efficiency throughput percent* % theor* expected predicted timestamp date "
    "checksum "
    "gflops mflops bandwidth log lg nlogn remark* comment* notes ";
constexpr std::string_view kSpreadWords =
    " std stddev stdev sd dev deviation sigma variance var error err stderr ci iqr desvio cv per ";
constexpr std::string_view kExtremeWords = " min max minimum maximum ";
constexpr std::string_view kFillerWords =
    " avg average mean median media medio média médio promedio moyenne execution exec running "
    "taken total in of the de "
    "peak used usage input array list data problem number num count value result measured op "
    "standard traced ";

bool IsAmongWords(const std::string& word, std::string_view list) {
  if (list.find(' ' + word + ' ') != list.npos) return true;
  for (std::size_t length = 3; length <= std::min<std::size_t>(word.size(), 24); ++length) {
    if (list.find(' ' + word.substr(0, length) + "* ") != list.npos) return true;
  }
  return false;
}

// In lower case, and parted in "inputSize" and "run2" too.
std::vector<std::string> WordsOfHeading(const std::string& text) {
  std::string spaced;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char before = i > 0 ? text[i - 1] : ' ';
    const bool starts_word =
        (absl::ascii_islower(before) && absl::ascii_isupper(text[i]) && text[i] != 'B') ||
        (absl::ascii_isalpha(before) && absl::ascii_isdigit(text[i]));
    if (starts_word) spaced += ' ';
    spaced += absl::ascii_tolower(text[i]);
  }
  absl::StrReplaceAll({{"Время", "время"},
                       {"Час", "час"},
                       {"Размер", "размер"},
                       {"Розмір", "розмір"},
                       {"run time", "runtime"},
                       {"run_time", "runtime"},
                       {"/n", " per "},
                       {"/s", " throughput "},
                       {"per s", " throughput "},
                       {"per_s", " throughput "},
                       {"(min)", " minutes"},
                       {"(b)", " bytes"},
                       {"%", " % "},
                       {"（", " "},
                       {"）", " "}},
                      &spaced);
  return absl::StrSplit(spaced, absl::ByAnyChar(" _-/()[],.:=*^\n"), absl::SkipEmpty());
}

// The words of a heading, which are taken away as they are understood.
class HeadingWords {
 public:
  explicit HeadingWords(const std::string& text) : words_(WordsOfHeading(text)) {}

  // Returns the first that it took, or "".
  std::string Take(std::string_view list) {
    const auto is_among = [&](const std::string& word) { return IsAmongWords(word, list); };
    const auto first = std::ranges::find_if(words_, is_among);
    std::string taken = first == words_.end() ? "" : *first;
    std::erase_if(words_, is_among);
    return taken;
  }
  bool Has(std::string_view list) const { return !HeadingWords(*this).Take(list).empty(); }
  bool IsOnly(std::string_view list) const {
    HeadingWords rest = *this;
    return !rest.Take(list).empty() && rest.words_.empty();
  }

  // "b", "h" and "min" are more often a name, or the least of something.
  std::optional<NamedUnit> TakeUnit() {
    for (auto word = words_.rbegin(); word != words_.rend(); ++word) {
      const std::optional<NamedUnit> unit = UnitNamed(*word);
      if (!unit || *word == "b" || *word == "h" || *word == "min") continue;
      words_.erase(word.base() - 1);
      return unit;
    }
    return std::nullopt;
  }

  // As in "run 2".
  bool TakeRepetition() {
    for (std::size_t i = 0; i + 1 < words_.size(); ++i) {
      if (!IsAmongWords(words_[i], kIndexWords) || !absl::ascii_isdigit(words_[i + 1][0])) continue;
      words_.erase(words_.begin() + i, words_.begin() + i + 2);
      return true;
    }
    return false;
  }

  std::string Rest() const { return absl::StrJoin(words_, " "); }

 private:
  std::vector<std::string> words_;
};

Statistic TakeStatistic(HeadingWords& words) {
  if (!words.Take(kSpreadWords).empty()) return Statistic::kSpread;
  if (!words.Take(kExtremeWords).empty()) return Statistic::kExtreme;
  return words.Has(" median ") ? Statistic::kMedian : Statistic::kPlain;
}

// Sets the metric, if the words name one. A heap or a stack may also be what was timed.
bool TakeMetric(HeadingWords& words, const std::optional<NamedUnit>& unit, Heading& heading) {
  const bool in_bytes = unit && unit->unit == Unit::kBytes;
  if ((!words.Take(kTimeWords).empty() && !in_bytes) || (unit && !in_bytes)) return true;
  HeadingWords but_size = words;
  but_size.Take(" size ");
  const bool is_memory = !words.Take(kMemoryWords).empty();
  if (is_memory || but_size.IsOnly(" heap stack space ") || (in_bytes && !words.Has(kSizeWords))) {
    heading.metric = but_size.IsOnly(" stack ") ? Metric::kStack : Metric::kHeap;
    words.Take(but_size.IsOnly(" heap stack space ") ? " heap stack space size " : " size ");
    return true;
  }
  if (!words.Take(" work steps ").empty()) {
    heading.metric = Metric::kWork;
    heading.scale = 1;
    return true;
  }
  heading.counter = words.Take(kCountWords);
  if (!heading.counter.empty()) heading.metric = Metric::kCount;
  return !heading.counter.empty();
}

Role RoleOfWords(const HeadingWords& words) {
  if (words.Has(kSettingWords)) return Role::kSetting;
  if (words.Has(kSizeWords)) return Role::kSize;
  if (words.IsOnly(kIndexWords)) return Role::kIndex;
  return words.Has(kNameWords) ? Role::kName : Role::kUnknown;
}

}  // namespace

std::optional<NamedUnit> UnitNamed(const std::string& word) {
  static const std::vector<std::pair<std::string_view, NamedUnit>> units = {
      {" ns nsec nano* нс ", {Unit::kNanoseconds, 1}},
      {" us µs μs usec micros microsec* microseg* mikro* мкс ", {Unit::kNanoseconds, 1e3}},
      {" ms msec millis* milis* мс ", {Unit::kNanoseconds, 1e6}},
      {" s sec secs seg second* segund* sekund* с сек 秒 ", {Unit::kNanoseconds, 1e9}},
      {" min mins minute* ", {Unit::kNanoseconds, 6e10}},
      {" h hour hours ", {Unit::kNanoseconds, 3.6e12}},
      {" b byte bytes ", {Unit::kBytes, 1}},
      {" kb ", {Unit::kBytes, 1e3}},
      {" mb ", {Unit::kBytes, 1e6}},
      {" gb ", {Unit::kBytes, 1e9}},
      {" kib ", {Unit::kBytes, 0x1p10}},
      {" mib ", {Unit::kBytes, 0x1p20}},
      {" gib ", {Unit::kBytes, 0x1p30}}};
  for (const auto& [names, unit] : units) {
    if (IsAmongWords(absl::AsciiStrToLower(word), names)) return unit;
  }
  return std::nullopt;
}

Heading ReadHeading(const std::string& text) {
  HeadingWords words(text);
  Heading heading{.is_plain_size = words.IsOnly(" n size ")};
  if (words.Has(kAsideWords) || words.IsOnly(" trials runs repetitions repeats reps samples "))
    return {.role = Role::kAside};
  heading.is_repetition = words.TakeRepetition();
  heading.statistic = TakeStatistic(words);
  // Alone, a capital S is likelier to be a variable than a unit.
  const std::optional<NamedUnit> unit = text == "S" ? std::nullopt : words.TakeUnit();
  heading.scale = unit ? unit->scale : 0;
  const bool says_size = words.IsOnly(" input ");
  const bool is_middle = words.Has(" avg average mean median ");
  words.Take(kFillerWords);
  const bool is_bare_value = words.Rest().empty() && (is_middle || heading.is_repetition);
  if (TakeMetric(words, unit, heading) || is_bare_value) {
    heading.role = Role::kValue;
  } else {
    heading.role = says_size ? Role::kSize : RoleOfWords(words);
    if (HeadingWords(text).Has(" count iterations iters depth total ")) heading.counter = text;
  }
  heading.harness = words.Rest();
  return heading;
}

}  // namespace ladder::bench
