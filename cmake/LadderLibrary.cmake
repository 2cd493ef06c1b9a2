# ladder_sources(VARIABLE FOLDER [NAME])
# Sets VARIABLE to the sources in and below FOLDER, or to those called NAME, but for folders with a
# CMakeLists.txt of their own.
#
# With LADDER_UNITY, that is one file that includes them all. Most of a build's time goes to the
# libraries' headers, which are then read once; the price is that names private to a file must
# differ from the others'. Unlike UNITY_BUILD, it writes relative paths, so that ccache serves every
# checkout, and a name by which clang's analyzer knows to look inside.
function(ladder_sources variable folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  set(names ${ARGN} *.cc)
  list(GET names 0 name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/${name}")
  file(GLOB own_lists RELATIVE "${folder}" "${folder}/*/CMakeLists.txt")
  foreach(own_list IN LISTS own_lists)
    cmake_path(GET own_list PARENT_PATH child)
    list(FILTER sources EXCLUDE REGEX "^${child}/")
  endforeach()

  # Not the project's, since tests/catalogue_alone is another.
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${root}" OUTPUT_VARIABLE path)
  cmake_path(SET path NORMALIZE "${path}/")
  if(LADDER_UNITY)
    list(TRANSFORM sources REPLACE ".+"
         "#include \"${path}\\0\"  // NOLINT(bugprone-suspicious-include)\n")
    list(JOIN sources "" text)
    set(sources "${PROJECT_BINARY_DIR}/${path}UnifiedSource.cc")
    file(CONFIGURE OUTPUT "${sources}" CONTENT "${text}")
  else()
    list(TRANSFORM sources PREPEND "${root}/${path}")
  endif()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# ladder_add_library(NAME FOLDER [LIBRARY...])
# Makes the static library ladder::NAME of the sources in and below FOLDER.
function(ladder_add_library name folder)
  ladder_sources(sources "${folder}")
  add_library(ladder_${name} STATIC ${sources})
  add_library(ladder::${name} ALIAS ladder_${name})
  set_target_properties(ladder_${name} PROPERTIES
                        ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/ladder")
  target_compile_features(ladder_${name} PUBLIC cxx_std_20)
  target_include_directories(ladder_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  target_link_libraries(ladder_${name} PUBLIC ${ARGN})
endfunction()

# ladder_embed(TARGET FILE SYMBOL)
# Defines `const std::string_view ladder::bench::SYMBOL` in TARGET, holding the text of FILE.
function(ladder_embed target file symbol)
  cmake_path(ABSOLUTE_PATH file NORMALIZE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" text)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cc")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cc.in" "${source}" @ONLY)
  target_sources(${target} PRIVATE "${source}")
endfunction()
