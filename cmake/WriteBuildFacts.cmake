cmake_minimum_required(VERSION 3.25)

# Run at build time, with `source`, `flags` and `files` set.
# It touches `source` only if that changes.
execute_process(COMMAND git rev-parse --verify --quiet --short=12 HEAD
                OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(commit)
  execute_process(COMMAND git --no-optional-locks status --porcelain
                  OUTPUT_VARIABLE changes ERROR_QUIET)
  if(changes)
    string(APPEND commit "-dirty")
  endif()
endif()

# Results are shared, so they hold no local path.
string(REGEX REPLACE "(^| )[^ ]*/[^ ]*" "" flags "${flags}")

set(sources "")
foreach(file IN LISTS files)
  cmake_path(ABSOLUTE_PATH file NORMALIZE)
  cmake_path(RELATIVE_PATH file OUTPUT_VARIABLE name)
  if(EXISTS "${file}" AND NOT name MATCHES "^\\.\\./")
    file(READ "${file}" text)
    string(APPEND sources "{R\"embedded(${name})embedded\", R\"embedded(${text})embedded\"},\n")
  endif()
endforeach()

configure_file("${CMAKE_CURRENT_LIST_DIR}/build_facts.cc.in" "${source}" @ONLY)
