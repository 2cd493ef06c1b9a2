#include "approaches/linear_recurrence/problem.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include "ladder/drawing.h"
#include "ladder/input_error.h"
#include "ladder/lists.h"
#include "ladder/problem.h"
#include "ladder/value_reader.h"

namespace ladder::linear_recurrence {
namespace {

// The moduli that CSES and Library Checker leave unsaid.
constexpr Residue kOfCses = 1'000'000'007;
constexpr Residue kOfLibraryChecker = 998'244'353;

constexpr const char* kUsage =
    "; the input is: d k m, then the first d terms, then the d coefficients";

Recurrence Fibonacci(Index index, Random& /*random*/) { return {{0, 1}, {1, 1}, index, kOfCses}; }

// The first letter of the next value's label, in lower case; or `usual` if it is none of `letters`.
char InitialOr(ValueReader reader, std::string_view letters, char usual) {
  const std::string_view label = reader.Label();
  const char initial = label.empty() ? usual : absl::ascii_tolower(label[0]);
  return letters.find(initial) == letters.npos ? usual : initial;
}

Residues TakeResidues(ValueReader& reader, Index count, Residue modulus, const std::string& what) {
  using Limits = std::numeric_limits<std::int64_t>;
  Residues residues;
  const auto take = [&] {
    const std::int64_t number = reader.Named("one of the " + what, Limits::min(), Limits::max());
    residues.push_back((number % modulus + modulus) % modulus);
  };
  if (reader.AtList()) {
    reader.List(take);
  } else {
    while (std::ssize(residues) < count && reader.HasMore()) take();
  }
  if (std::ssize(residues) == count) return residues;
  throw InputError(
      absl::StrCat("d is ", count, ", but the ", what, " number ", residues.size(), kUsage));
}

bool IsLoneNumber(ValueReader reader) {
  reader.Real();
  return !reader.HasMore();
}

Recurrence Read(std::string_view text) {
  ValueReader reader(text);
  reader.Headings();
  if (IsLoneNumber(reader)) return {{0, 1}, {1, 1}, reader.Named("k", 0, kMaxIndex), kOfCses};

  // They go by their labels, or else by their places. A first line of just two has no modulus.
  Index order = 0;
  Recurrence recurrence = {{}, {}, -1, kOfLibraryChecker};
  for (const char usual : {'d', 'k', 'm'}) {
    const char field = InitialOr(reader, "dkm", usual == 'm' && reader.AtLineEnd() ? '-' : usual);
    if (field == 'd') order = reader.Named("d", 1, kMaxOrder);
    if (field == 'k') recurrence.index = reader.Named("k", 0, kMaxIndex);
    if (field == 'm') recurrence.modulus = reader.Named("m", 1, kMaxModulus);
  }
  if (order == 0 || recurrence.index < 0)
    throw InputError(absl::StrCat(order == 0 ? "d" : "k", " is missing", kUsage));

  const bool opens_with_coefficients = InitialOr(reader, "c", 'a') == 'c';
  for (const bool are_coefficients : {opens_with_coefficients, !opens_with_coefficients}) {
    (are_coefficients ? recurrence.coefficients : recurrence.first) = TakeResidues(
        reader, order, recurrence.modulus, are_coefficients ? "coefficients" : "first terms");
  }
  reader.Finish();
  return recurrence;
}

std::string Write(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  return absl::StrCat(first.size(), " ", index, " ", modulus, "\n", JoinValues(first), "\n",
                      JoinValues(coefficients), "\n");
}

auto RandomModulo(Residue modulus) {
  return [=](Index index, Index order, Random& random) {
    return Recurrence{RandomList<Residue>(order, 0, modulus - 1, random),
                      RandomList<Residue>(order, 0, modulus - 1, random), index, modulus};
  };
}

// Moduli that are tiny, not prime or as large as may be; residues so near the modulus that sums of
// products overflow; coefficients that are mostly 0; and an index among the given terms.
Recurrence Arbitrary(Index index, Random& random) {
  constexpr std::array<Residue, 9> kModuli = {
      1, 2, 2, 6, 1 << 30, kOfLibraryChecker, kOfLibraryChecker, kOfCses, kMaxModulus};
  const Residue modulus = kModuli[random.Below(kModuli.size())];
  const Index order = random.Between(1, random.Below(2) == 0 ? 4 : std::min<Index>(index + 2, 200));
  const Residue least = random.Below(3) == 0 ? modulus - std::min<Residue>(modulus, 3) : 0;
  Recurrence recurrence = {RandomList<Residue>(order, least, modulus - 1, random),
                           RandomList<Residue>(order, least, modulus - 1, random), index, modulus};
  if (random.Below(4) == 0) {
    for (Residue& coefficient : recurrence.coefficients) coefficient *= random.Below(4) / 3;
  }
  return recurrence;
}

// All of up to three terms modulo 2, and of up to two modulo 3.
std::vector<Recurrence> SmallRecurrences() {
  std::vector<Recurrence> recurrences;
  for (Index index = 0; index <= 8; ++index) {
    for (const auto& [modulus, lists] : {std::pair(Residue{1}, AllLists<Residue>({0}, 2)),
                                         {2, AllLists<Residue>({0, 1}, 3)},
                                         {3, AllLists<Residue>({0, 1, 2}, 2)}}) {
      for (const Residues& first : lists) {
        for (const Residues& coefficients : lists) {
          if (first.size() == coefficients.size())
            recurrences.push_back({first, coefficients, index, modulus});
        }
      }
    }
  }
  return recurrences;
}

std::vector<Recurrence> Shrink(const Recurrence& recurrence) {
  std::vector<Recurrence> simpler;
  for (const Index index : ShrinkNumber(recurrence.index, 0))
    simpler.emplace_back(recurrence).index = index;
  for (const Index order : ShrinkNumber(std::ssize(recurrence.first), 1)) {
    Recurrence& shorter = simpler.emplace_back(recurrence);
    shorter.first.resize(order);
    shorter.coefficients.resize(order);
  }
  for (const auto list : {&Recurrence::first, &Recurrence::coefficients}) {
    for (Residues& smaller : ShrinkList(recurrence.*list)) {
      if (smaller.size() == recurrence.first.size())
        simpler.emplace_back(recurrence).*list = std::move(smaller);
    }
  }
  return simpler;
}

Drawing Draw(const Recurrence& recurrence) {
  Drawing drawing = DrawList("first terms", recurrence.first);
  drawing.push_back(DrawNumbers("coefficients", recurrence.coefficients));
  drawing.push_back({"k", {std::to_string(recurrence.index)}});
  return drawing;
}

Index OrderOf(const Recurrence& recurrence) { return std::ssize(recurrence.first); }

const Problem<LinearRecurrence> kProblem({
    .name = "linear-recurrence",
    .summary = "Each term is a sum of multiples of the d before it, as in Fibonacci's sequence. "
               "What is term number k, modulo m?",
    .example = "2 7 1000000007\n0 1\n1 1\n",
    .read = Read,
    .write = Write,
    .items = [](const Recurrence& recurrence) { return 2 * OrderOf(recurrence) + 3; },
    .shapes =
        {
            {.name = "fibonacci",
             .summary = "Fibonacci's sequence, modulo 1,000,000,007",
             .generate = Fibonacci},
            {.name = "random",
             .summary = "any terms and coefficients, modulo 998,244,353",
             .generate = RandomModulo(kOfLibraryChecker)},
            {.name = "composite",
             .summary = "any terms and coefficients, modulo 1,000,000,000",
             .generate = RandomModulo(1'000'000'000)},
            {.name = "binary",
             .summary = "any terms and coefficients, modulo 2",
             .generate = RandomModulo(2)},
        },
    .arbitrary = Arbitrary,
    .small_inputs = SmallRecurrences,
    .shrink = Shrink,
    .trace_legend = "A state is a term's number, from 0, and its value is that term.",
    .parameters =
        {
            {.name = "k",
             .means = "the term's number",
             .usual = 100'000,
             .max = kMaxIndex,
             .of = [](const Recurrence& recurrence) { return recurrence.index; }},
            {.name = "d",
             .means = "terms that each looks back at",
             .usual = 50,
             .max = kMaxOrder,
             .of = OrderOf,
             .at_most = "k"},
        },
    .call_name = "term",
    .cell_name = "term",
    .draw = Draw,
});

}  // namespace

Refusal DeclineHugeTable(const Recurrence& recurrence) {
  if (recurrence.index < Index{1} << 31) return std::nullopt;
  return "the table has a cell for each term, so k must be below 2^31";
}

}  // namespace ladder::linear_recurrence
