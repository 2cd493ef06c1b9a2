ladder_add_library(report . ladder::analyze absl::strings absl::str_format)

ladder_embed(ladder_report chart/chart.css kChartStyle)
file(GLOB kinds CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/chart/kinds" chart/kinds/*.cc)
list(TRANSFORM kinds REPLACE "[.]cc$" "")
foreach(kind IN LISTS kinds)
  string(APPEND declarations
         "namespace ${kind} { std::vector<Panel> Panels(const Race&, const Platform&); }\n")
  string(APPEND functions "${kind}::Panels, ")
endforeach()
configure_file(chart/panel_kinds.cc.in panel_kinds.cc @ONLY)
target_sources(ladder_report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/panel_kinds.cc")

ladder_embed(ladder_report page/templates/page.html kPageTemplate)
ladder_embed(ladder_report page/templates/page.css kPageStyle)
ladder_embed(ladder_report page/templates/page_dark.css kPageDarkStyle)
ladder_embed(ladder_report page/templates/problem.html kProblemTemplate)
ladder_embed(ladder_report page/templates/race.html kRaceTemplate)
ladder_embed(ladder_report page/templates/explorer.html kExplorerTemplate)
ladder_embed(ladder_report page/templates/explorer.css kExplorerStyle)

# A page of one file cannot import modules, so the scripts are joined into one. main.js runs last.
set(script "")
foreach(part data dom view link card readout tradeoff controls explorer main)
  set(file "${CMAKE_CURRENT_SOURCE_DIR}/page/scripts/${part}.js")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" text)
  string(APPEND script "${text}\n")
endforeach()
file(CONFIGURE OUTPUT explorer.js CONTENT "@script@" @ONLY)
ladder_embed(ladder_report "${CMAKE_CURRENT_BINARY_DIR}/explorer.js" kExplorerScript)

ladder_embed(ladder_report history/templates/history.html kHistoryTemplate)
ladder_embed(ladder_report history/templates/history_charts.html kHistoryChartsTemplate)
ladder_embed(ladder_report history/templates/history.css kHistoryStyle)

ladder_embed(ladder_report profile/templates/profile.html kProfileTemplate)
ladder_embed(ladder_report profile/templates/profile.css kProfileStyle)

ladder_embed(ladder_report trace/templates/trace.dot kTraceGraphTemplate)
ladder_embed(ladder_report trace/templates/trace.html kTracePageTemplate)
ladder_embed(ladder_report trace/templates/trace_section.html kTraceSectionTemplate)
ladder_embed(ladder_report trace/templates/trace.css kTraceStyle)
ladder_embed(ladder_report trace/templates/trace.js kTraceScript)
