# ladder_add_suite(NAME SOURCES source... [LIBRARIES library...])
#
# Builds the problems and approaches in SOURCES into two programs that sit side by side:
#   NAME        has every command of ladder, and is the one that is timed;
#   NAME-probe  is a worker of the same sources, compiled to count their work.
# The object library NAME-objects links the same approaches into a test.
#
# The sources go in as objects: from a static library, nothing would pull in their registrations.
function(ladder_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "SOURCES;LIBRARIES")
  if(NOT suite_SOURCES OR suite_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: ladder_add_suite(NAME SOURCES source... [LIBRARIES library...])")
  endif()

  if(NOT CMAKE_BUILD_TYPE OR CMAKE_BUILD_TYPE STREQUAL "Debug")
    message(WARNING "${name} is not optimized, so its times will mislead. Set CMAKE_BUILD_TYPE=Release.")
  endif()

  _ladder_set_flags()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(probe_flags ${gnu_probe_flags})
  else()
    set(probe_flags ${clang_probe_flags})
  endif()

  add_library(${name}-objects OBJECT ${suite_SOURCES})
  target_compile_options(${name}-objects PRIVATE ${timed_flags})
  target_link_libraries(${name}-objects PUBLIC ladder::core ${suite_LIBRARIES})

  _ladder_add_build_facts(${name}-facts "${suite_SOURCES}" ${timed_flags})

  # A lazily bound call would spend time and stack in the dynamic linker.
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}-objects ${name}-facts ladder::cli)
  target_link_options(${name} PRIVATE LINKER:-z,now,--as-needed)

  # Its own objects come first, so that the linker keeps their counted copies of templates.
  add_executable(${name}-probe ${suite_SOURCES})
  target_compile_options(${name}-probe PRIVATE ${probe_flags})
  set_target_properties(${name}-probe PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(${name}-probe PRIVATE ${name}-facts ladder::probe ${suite_LIBRARIES})
  target_link_options(${name}-probe PRIVATE LINKER:-z,now,--as-needed)
  add_dependencies(${name} ${name}-probe)
endfunction()

macro(_ladder_set_flags)
  # Aligned code runs at one speed wherever the linker puts it, and recursion that stays recursion
  # uses the stack that its source says.
  set(timed_flags -falign-functions=64 -falign-loops=64 -fno-optimize-sibling-calls)
  # A fortified build would call the C library by names whose work is not counted.
  set(probe_flags -DLADDER_PROBE -fno-optimize-sibling-calls -U_FORTIFY_SOURCE)
  set(gnu_probe_flags ${probe_flags} -fsanitize-coverage=trace-pc
      --param=max-inline-recursive-depth=0 --param=max-inline-recursive-depth-auto=0)
  set(clang_probe_flags ${probe_flags} -fsanitize-coverage=bb,trace-pc,no-prune
      -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -fno-builtin)
endmacro()

# An object library with the commit, compiler, flags and sources, which are looked up on every build.
function(_ladder_add_build_facts target files)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  string(JOIN " " flags ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} ${ARGN})
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.cc")
  add_custom_target(${target}-update
    COMMAND "${CMAKE_COMMAND}" "-Dsource=${source}" "-Dflags=${flags}"
            "-Dfiles=${files}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteBuildFacts.cmake"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    BYPRODUCTS "${source}"
    COMMENT "Looking up the commit"
    VERBATIM)
  add_library(${target} OBJECT "${source}")
  target_link_libraries(${target} PRIVATE ladder::worker)
  target_compile_options(${target} PRIVATE -w) # Sources may be longer than the standard's strings.
  add_dependencies(${target} ${target}-update)
endfunction()
