find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

ladder_sources(fixture_sources suites)
ladder_add_suite(fixtures SOURCES ${fixture_sources} programs/dispatch.cc LIBRARIES hwy::hwy)

# The same approaches with nothing but a worker around them.
add_executable(lone_worker)
target_link_libraries(lone_worker PRIVATE fixtures-objects fixtures-facts ladder::lone)

add_executable(awkward programs/awkward.cc)
target_link_libraries(awkward PRIVATE ladder::core benchmark::benchmark)

add_executable(told programs/told.cc)
target_link_libraries(told PRIVATE ladder::core benchmark::benchmark)

# Valgrind cannot run what is sanitized.
add_executable(counted programs/counted.cc)
target_link_libraries(counted PRIVATE benchmark::benchmark)
target_include_directories(counted PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_features(counted PRIVATE cxx_std_20)
target_compile_options(counted PRIVATE -fno-sanitize=all)
target_link_options(counted PRIVATE -fno-sanitize=all)

add_executable(like_docker programs/like_docker.cc)

ladder_add_library(test_support support ladder::process)
# Only this library knows where the checkout is, so the tests can come from the compiler's cache.
target_compile_definitions(ladder_test_support PRIVATE LADDER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# ladder_add_tests(FOLDER [LIBRARY...])
# Makes one test program of the sources in FOLDER, or in each of its folders.
function(ladder_add_tests folder)
  add_executable(${folder}_test)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cc")
  list(TRANSFORM files REPLACE "/[^/]*$" "" OUTPUT_VARIABLE parts)
  list(REMOVE_DUPLICATES parts)
  foreach(part IN LISTS parts)
    ladder_sources(sources "${part}")
    target_sources(${folder}_test PRIVATE ${sources})
  endforeach()
  # Test bodies compile several times faster this way. The code under test is still optimized.
  target_compile_options(${folder}_test PRIVATE -O0)
  target_link_libraries(${folder}_test PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${folder}_test DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

ladder_add_tests(ladder ladder::core)
ladder_add_tests(approaches ladder-objects rapidcheck)
ladder_add_tests(bench ladder::jobs ladder::test_support)
target_sources(bench_test PRIVATE ../bench/worker/cpu_name.cc) # The rest needs a suite around it.
add_dependencies(bench_test ladder fixtures lone_worker awkward told counted like_docker)
ladder_add_tests(fuzz ladder-objects ladder::report ladder::test_support)

if(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
  add_executable(fuzzer fuzz/targets.cc)
  target_link_libraries(fuzzer PRIVATE ladder-objects ladder::report)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# Never built here: it gives clang-tidy the commands for the files of tests/released/run.
file(GLOB frozen_sources CONFIGURE_DEPENDS released/project/*.cc)
add_library(frozen_project OBJECT EXCLUDE_FROM_ALL ${frozen_sources})
target_link_libraries(frozen_project PRIVATE ladder::core)

# The sanitizers see nothing of what these test.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  file(GLOB python_tests CONFIGURE_DEPENDS browser/*_test.py scripts/*_test.py)
  foreach(file IN LISTS python_tests)
    cmake_path(GET file STEM name)
    add_test(NAME ${name} COMMAND /usr/bin/python3 "${file}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "LADDER=$<TARGET_FILE:ladder>"
                                            SKIP_RETURN_CODE 77)
  endforeach()
endif()
