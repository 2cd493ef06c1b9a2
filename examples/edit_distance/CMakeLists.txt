cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Only an optimized build is worth timing")
project(edit-distance LANGUAGES CXX)

find_package(ladder 0.1 REQUIRED)
find_library(EDLIB edlib REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
file(GLOB sources CONFIGURE_DEPENDS *.cc)
ladder_add_suite(edit-distance SOURCES ${sources} LIBRARIES "${EDLIB}")

enable_testing()
add_test(NAME approaches-agree COMMAND edit-distance check)
add_test(NAME claims-hold COMMAND edit-distance verify)
