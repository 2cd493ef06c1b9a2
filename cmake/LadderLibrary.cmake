# ladder_unify(VARIABLE FOLDER)
# Sets VARIABLE to one file that includes all sources in FOLDER. Most of a build's time goes to the
# libraries' headers, which are then read once a folder; the price is that names private to a file
# must differ within its folder. Unlike UNITY_BUILD, it writes relative paths, so that ccache serves
# every checkout, and a name by which clang's analyzer knows to look inside.
function(ladder_unify variable folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB lines CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${folder}/*.cc")
  list(TRANSFORM lines REPLACE ".+" "#include \"\\0\"  // NOLINT(bugprone-suspicious-include)\n")
  list(JOIN lines "" text)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set(source "${PROJECT_BINARY_DIR}/${folder}/UnifiedSource.cc")
  cmake_path(NORMAL_PATH source)
  file(CONFIGURE OUTPUT "${source}" CONTENT "${text}")
  set(${variable} "${source}" PARENT_SCOPE)
endfunction()

# ladder_add_library(NAME FOLDER [LIBRARY...])
# Makes the static library ladder::NAME of the sources in FOLDER.
function(ladder_add_library name folder)
  ladder_unify(source "${folder}")
  add_library(ladder_${name} STATIC "${source}")
  add_library(ladder::${name} ALIAS ladder_${name})
  target_compile_features(ladder_${name} PUBLIC cxx_std_20)
  target_include_directories(ladder_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  target_link_libraries(ladder_${name} PUBLIC ${ARGN})
endfunction()

# ladder_embed(TARGET FILE SYMBOL)
# Defines `const std::string_view ladder::bench::SYMBOL` in TARGET, holding the text of FILE.
function(ladder_embed target file symbol)
  cmake_path(ABSOLUTE_PATH file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" text)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cc")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cc.in" "${source}" @ONLY)
  target_sources(${target} PRIVATE "${source}")
endfunction()
