# The catalogue as an outside project, so that another compiler need not build the instrument too.
cmake_minimum_required(VERSION 3.25)
project(catalogue LANGUAGES CXX)

find_package(ladder REQUIRED)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(LADDER_UNITY ON)
include(../../cmake/LadderLibrary.cmake)
add_subdirectory(../../approaches approaches)
