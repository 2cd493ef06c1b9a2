ladder_add_library(support support ladder::core absl::str_format)
ladder_add_library(results results ladder::support nlohmann_json::nlohmann_json pugixml)
ladder_add_library(analyze analyze ladder::results)
# Not linked, or every project that finds this package would need Eigen too.
target_include_directories(ladder_analyze SYSTEM PRIVATE
                           $<TARGET_PROPERTY:Eigen3::Eigen,INTERFACE_INCLUDE_DIRECTORIES>)
add_subdirectory(report)
ladder_add_library(worker worker ladder::results absl::cleanup absl::flat_hash_map
                   absl::inlined_vector benchmark::benchmark hwy::hwy ${CMAKE_DL_LIBS})
add_subdirectory(worker/lone)
add_subdirectory(worker/probe)
ladder_add_library(process process ladder::support absl::cleanup seccomp)
ladder_add_library(harness harness ladder::process ladder::results elf)
ladder_add_library(measure measure ladder::harness)
ladder_add_library(jobs jobs ladder::measure ladder::analyze ladder::report)
ladder_add_library(cli cli ladder::jobs ladder::worker CLI11::CLI11)
target_compile_definitions(ladder_cli PRIVATE LADDER_VERSION="${PROJECT_VERSION}")

include(../cmake/LadderKit.cmake)
ladder_embed(ladder_jobs ../cmake/build_facts.cc.in kFactsSource)
ladder_embed(ladder_jobs jobs/trees/padding_linker kPaddingLinker)
ladder_embed(ladder_jobs jobs/new/CMakeLists.txt.in kNewCMakeLists)
ladder_embed(ladder_jobs jobs/new/CMakePresets.json.in kNewPresets)
ladder_embed(ladder_jobs jobs/new/problem.cc.in kNewSource)
ladder_embed(ladder_jobs jobs/new/README.md.in kNewReadme)

# Nothing in these is timed or hot, and they compile in half the time this way.
foreach(folder results report process harness measure jobs cli)
  target_compile_options(ladder_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
target_compile_options(ladder_analyze PRIVATE $<$<CONFIG:Release>:-O2>)
# With the sanitizers' checks even that is slow, so there only those that tests keep busy get it.
foreach(folder report jobs cli)
  target_compile_options(ladder_${folder} PRIVATE $<$<CONFIG:Sanitize>:-O0>)
endforeach()
