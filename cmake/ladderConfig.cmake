# find_package(ladder) gives ladder_add_suite, and ladder::core for code that uses only the headers.
include(CMakeFindDependencyMacro)
find_dependency(absl)
find_dependency(benchmark)
find_dependency(CLI11)
find_dependency(hwy)
find_dependency(nlohmann_json)

include("${CMAKE_CURRENT_LIST_DIR}/ladderTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/LadderSuite.cmake")
