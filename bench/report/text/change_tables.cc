#include "bench/report/text/change_tables.h"

#include <string>

#include "bench/report/text/change_text.h"

namespace ladder::bench {

Table ChangesTable(const std::vector<Change>& changes,
                   const std::function<bool(const Change&)>& fails) {
  Table table = {.speaks_for_itself = true, .is_wide = true};
  for (const char* heading : kChangeHeadings)
    table.columns.push_back({heading, table.columns.size() >= 3});
  for (const Change& change : changes) {
    const ChangeRow cells = RowOf(change);
    table.rows.push_back({{cells.begin(), cells.end()}, RemarkOn(change), fails(change)});
  }
  return table;
}

Table FunctionsTable(const Change& change) {
  Table table = {.caption = FunctionsHeading(change),
                 .columns = {{"old", true}, {"new", true}, {"function"}},
                 .is_wide = true};
  for (const FunctionChange& function : change.functions) {
    const FunctionRow cells = RowOf(function);
    table.rows.push_back({{cells.begin(), cells.end()}});
  }
  return table;
}

}  // namespace ladder::bench
