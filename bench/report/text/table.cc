#include "bench/report/text/table.h"

#include <cstdint>
#include <optional>
#include <vector>

#include "bench/analyze/race/race.h"
#include "bench/report/text/change_text.h"
#include "bench/report/text/grid.h"
#include "bench/report/text/key.h"
#include "bench/report/text/scaling.h"
#include "bench/report/text/structures.h"
#include "bench/report/text/summary.h"
#include "bench/support/units.h"

namespace ladder::bench {
namespace {

std::string Block(const Race& race) {
  const Summary summary = Summarize(race);
  std::string block = Paragraph("", TitleOf(race));
  for (const std::string& fault : summary.faults) block += Paragraph("  !! ", fault);
  for (const std::string& advice : summary.advice) block += Paragraph("  > ", advice);
  block += Grid(summary.columns, summary.rows);
  const Scaling scaling = ScalingOf(race);
  if (!scaling.rows.empty()) block += Grid(scaling.columns, scaling.rows);
  for (const std::string& forecast : scaling.forecasts) block += Paragraph("  ~ ", forecast);
  for (const std::string& note : summary.notes) block += Paragraph("  - ", note);
  if (const std::optional<StructureTables> tables = StructuresOf(race)) {
    for (const std::string& advice : tables->advice) block += Paragraph("  > ", advice);
    block += Paragraph("  ", tables->costs_caption) + Grid(kStructureColumns, tables->costs);
    block += Paragraph("  ", tables->break_even_caption) +
             Grid(tables->BreakEvenColumns(), tables->break_even);
  }
  return block + "\n";
}

}  // namespace

std::string RenderTable(const Results& results) {
  const std::vector<Race> races = RacesOf(results);
  if (races.empty()) return "Nothing was measured.\n";

  std::string table;
  for (const Race& race : races) table += Block(race);
  for (const std::string& run : results.context.platform.runs) table += Paragraph("", run);
  for (const Origin& origin : results.origins) {
    for (const std::string& sentence : SentencesOn(origin)) table += Paragraph("", sentence);
  }
  for (const std::string& paragraph : KeyTo(races)) table += Paragraph("", paragraph);
  if (const std::string warning = NoiseWarning(results); !warning.empty()) {
    table += Paragraph("", warning);
  }
  // Last, where it cannot scroll out of sight.
  if (const std::int64_t faults = results.CountFaults(); faults > 0) {
    table += Paragraph("!! ", Counted(faults, "case") + " crashed or gave a wrong answer.");
  }
  return table;
}

}  // namespace ladder::bench
