cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Only an optimized build is worth timing")
project(lookup-table LANGUAGES CXX)

find_package(ladder 0.1 REQUIRED)
find_package(absl REQUIRED)
find_package(Boost CONFIG REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
ladder_add_suite(lookup-table SOURCES problem.cc
                 LIBRARIES absl::btree absl::flat_hash_map Boost::headers)

enable_testing()
add_test(NAME approaches-agree COMMAND lookup-table check)
