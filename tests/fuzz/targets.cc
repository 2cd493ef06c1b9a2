#include "tests/fuzz/targets.h"

#include <any>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "bench/analyze/growth/fit.h"
#include "bench/analyze/growth/trend.h"
#include "bench/analyze/history/conclusions.h"
#include "bench/analyze/infer/infer_catalogue.h"
#include "bench/report/chart/sheet.h"
#include "bench/report/document/terminal.h"
#include "bench/report/history/history_page.h"
#include "bench/report/history/history_text.h"
#include "bench/report/page/page.h"
#include "bench/report/text/growth_text.h"
#include "bench/report/text/table.h"
#include "bench/results/formats/case_file.h"
#include "bench/results/formats/history_store.h"
#include "bench/results/formats/outside/benchmark_json.h"
#include "bench/results/formats/results_csv.h"
#include "bench/results/formats/results_json.h"
#include "bench/results/formats/timings_file.h"
#include "bench/results/reading.h"
#include "bench/results/results.h"
#include "bench/support/arguments.h"
#include "bench/support/errors.h"
#include "bench/support/quantities.h"
#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/claim.h"
#include "ladder/formula.h"
#include "ladder/input_error.h"
#include "ladder/registry.h"
#include "ladder/text.h"
#include "ladder/values.h"

namespace ladder::bench {
namespace {

void Require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

template <class Refusal, class Read>
void ReadOrRefuse(Read read) {
  try {
    read();
  } catch (const Refusal& refusal) {
    Require(*refusal.what() != '\0', "a refusal has no cause");
  }
}

template <class T>
void ReadPlain(const std::string& text) {
  std::optional<T> value;
  ReadOrRefuse<InputError>([&] { value = ReadValue<T>(text); });
  if (value)
    Require(WriteValue(ReadValue<T>(WriteValue(*value))) == WriteValue(*value),
            "a value does not read back");
}

void FuzzInputs(const std::string& bytes) {
  std::string text;
  ReadOrRefuse<InputError>([&] { text = DecodeText(bytes); });
  for (const Registered& entry : Registry()) {
    const AnyProblem& problem = *entry.problem;
    std::vector<std::any> inputs;
    ReadOrRefuse<InputError>([&] { inputs = problem.Read(text); });
    for (const std::any& input : inputs) {
      Require(
          problem.HashInput(problem.Read(problem.Write(input)).at(0)) == problem.HashInput(input),
          "an input does not read back");
    }
  }
  ReadPlain<std::pair<std::string, std::vector<std::string>>>(text);
  ReadPlain<std::vector<std::tuple<std::uint64_t, double, std::vector<bool>>>>(text);
}

// The flags' quantities are short texts of the same kind.
void FuzzClaims(const std::string& bytes) {
  std::optional<Claim> claim;
  ReadOrRefuse<std::invalid_argument>([&] { claim = ParseClaim(bytes); });
  if (claim)
    Require(ToString(ParseClaim(ToString(*claim))) == ToString(*claim),
            "a claim does not read back");
  std::optional<Formula> formula;
  ReadOrRefuse<std::invalid_argument>([&] { formula = ParseFormula(bytes, {"n", "W"}); });
  if (formula)
    Require(ToString(ParseFormula(ToString(*formula), {"n", "W"})) == ToString(*formula),
            "a formula does not read back");
  ReadOrRefuse<UsageError>(
      [&] { Require(IsWithin({1}, ParseArguments(bytes)), "a size is below 1"); });
  ReadOrRefuse<UsageError>([&] { Require(ParseSize(bytes) >= 1, "a size is below 1"); });
  ReadOrRefuse<UsageError>([&] { Require(ParseSeconds(bytes) > 0, "a time is not above 0"); });
  ReadOrRefuse<UsageError>([&] { Require(ParseBytes(bytes) >= 1, "an amount is below 1"); });
  ReadOrRefuse<UsageError>([&] { Require(ParsePercent(bytes) < 1, "a share is not below 1"); });
}

// Whatever is read can be fitted, compared and drawn.
void FuzzTrends(const std::string& bytes) {
  Results results;
  ReadOrRefuse<UsageError>([&] { results = ParseTimings(bytes, "f"); });
  const std::vector<Trend> trends = TrendsOf(results);
  std::vector<Fit> fits;
  fits.reserve(trends.size());
  for (const Trend& trend : trends) fits.push_back(FitGrowth(trend));
  RenderFits(trends, fits);
  if (results.origins.empty()) return;
  ReadingsOf(results);
  results = WithInferredCatalogue(results);
  ForTerminal(ResultsDocument(results));
  RenderCsv(results);
  RenderPage(results);
  DrawSheets(results);
}

// The start of a tool's file keeps the fuzzer within its reader.
template <const char* kStart>
void FuzzAfter(const std::string& bytes) {
  FuzzTrends(kStart + bytes);
}

constexpr char kBenchmarkCsv[] =
    "name,iterations,real_time,cpu_time,time_unit,error_occurred,error_message,";
constexpr char kBenchmarkConsole[] = "Benchmark Time CPU Iterations ";
constexpr char kHyperfineCsv[] = "command,mean,stddev,median,user,system,";
constexpr char kHyperfineJson[] = R"({"results": )";
constexpr char kJmhCsv[] = "Benchmark,Mode,Threads,Score,Unit,";
constexpr char kJmhJson[] = R"([{"primaryMetric": )";

void FuzzResults(const std::string& bytes) {
  ReadOrRefuse<UsageError>([&] { ParseCaseFile(bytes, "f"); });
  Results results;
  ReadOrRefuse<UsageError>([&] { results = ParseBenchmarkJson(bytes, "f"); });
  if (!ReadingsOf(results).empty()) FuzzTrends(bytes);
  if (results.catalogue.empty()) return;
  results = ParseResults(WriteResults(results), "f");  // Series of stops alone come last.
  Require(WriteResults(ParseResults(WriteResults(results), "f")) == WriteResults(results),
          "results do not read back");
  ForTerminal(ResultsDocument(results));
  RenderCsv(results);
  RenderPage(results);
  DrawSheets(results);
}

// Whatever the store says of the seed's one case can be concluded from, and drawn.
void FuzzHistory(const std::string& bytes) {
  SpanResults results;
  ReadOrRefuse<UsageError>([&] {
    const HistoryStore store(bytes);
    if (const StoredCase* const stored = store.CaseOf({"p1", "p3"}, "chain")) {
      for (const Span& span : {Span{0, 1}, Span{1, 2}, Span{0, 2}})
        results[span].changes = stored->changes;
    }
  });
  History history = {.range = "", .commits = std::vector<HistoryCommit>(3)};
  DrawConclusions(results, history);
  ForTerminal(HistoryDocument(history));
  RenderHistoryPage(history);
}

}  // namespace

const std::map<std::string, FuzzTarget>& FuzzTargets() {
  static const std::map<std::string, FuzzTarget> targets = {
      {"inputs", FuzzInputs},
      {"claims", FuzzClaims},
      {"results", FuzzResults},
      {"history", FuzzHistory},
      {"csv", FuzzTrends},
      {"harnesses", FuzzTrends},
      {"benchmark-csv", FuzzAfter<kBenchmarkCsv>},
      {"benchmark-console", FuzzAfter<kBenchmarkConsole>},
      {"hyperfine-csv", FuzzAfter<kHyperfineCsv>},
      {"hyperfine-json", FuzzAfter<kHyperfineJson>},
      {"jmh-csv", FuzzAfter<kJmhCsv>},
      {"jmh-json", FuzzAfter<kJmhJson>}};
  return targets;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const FuzzTarget target = FuzzTargets().at(std::getenv("LADDER_FUZZ_TARGET"));
  target(std::string(data, data + size));
  return 0;
}

}  // namespace ladder::bench
