cmake_minimum_required(VERSION 3.25)
project(ladder VERSION 0.1.0 LANGUAGES CXX)

option(LADDER_BUILD_CATALOGUE "Build the catalogue as the ladder command" ${PROJECT_IS_TOP_LEVEL})
option(LADDER_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LADDER_UNITY "Compile each folder of the instrument as one file, which is quicker" ON)
option(LADDER_WERROR "Treat warnings as errors, as CI does" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${LADDER_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # g++ 12 sees overlaps in std::string that are not there.
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-subobject-linkage) # It takes the files of a unity build for headers.
else()
  add_compile_options(-Wno-deprecated-declarations) # clang 19 finds one inside libstdc++ 12.
endif()

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths made relative, every checkout and every commit shares one cache. The sloppiness is
  # what a precompiled header needs.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
      CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

find_package(absl REQUIRED)
find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)

include(cmake/LadderLibrary.cmake)
include(cmake/LadderSuite.cmake)

add_subdirectory(ladder)
add_subdirectory(bench)
if(LADDER_BUILD_CATALOGUE)
  add_subdirectory(approaches)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/LadderPackage.cmake)
endif()
if(LADDER_BUILD_CATALOGUE AND LADDER_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks/gate EXCLUDE_FROM_ALL)
  add_subdirectory(benchmarks/history EXCLUDE_FROM_ALL)
  add_subdirectory(benchmarks/libraries EXCLUDE_FROM_ALL)
  add_subdirectory(benchmarks/worst EXCLUDE_FROM_ALL)
endif()
