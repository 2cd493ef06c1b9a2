find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB fixture_sources CONFIGURE_DEPENDS suites/*.cc)
ladder_add_suite(fixtures SOURCES ${fixture_sources})

ladder_add_library(harness support ladder::process)
# Only this one file knows where the checkout is, so the others can come from the compiler's cache.
set_source_files_properties(support/harness.cc PROPERTIES
  COMPILE_DEFINITIONS LADDER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# ladder_add_tests(FOLDER [LIBRARY...])
# Makes one test program of the sources in and below FOLDER.
function(ladder_add_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cc")
  add_executable(${folder}_test ${sources})
  # Test bodies compile several times faster this way. The code under test is still optimized.
  target_compile_options(${folder}_test PRIVATE -O0)
  target_link_libraries(${folder}_test PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${folder}_test DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

ladder_add_tests(ladder ladder::core)
ladder_add_tests(approaches ladder-objects rapidcheck)
ladder_add_tests(bench ladder::jobs ladder::harness)
add_dependencies(bench_test ladder fixtures)
