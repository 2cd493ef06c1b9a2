find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# ladder_add_tests(NAME FOLDER [LIBRARY...])
# Makes one test program of the sources in FOLDER.
function(ladder_add_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cc")
  if(NOT sources)
    return()
  endif()
  add_executable(${name} ${sources})
  # Test bodies compile several times faster this way. The code under test is still optimized.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

ladder_add_tests(ladder_test ladder ladder::core)
ladder_add_tests(approaches_test approaches ladder-objects rapidcheck)
ladder_add_tests(analyze_test bench/analyze ladder::analyze)
ladder_add_tests(report_test bench/report ladder::report)
