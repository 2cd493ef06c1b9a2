# An outside project, written against the release at dc930ff. It is frozen: if it stops building or
# passing, mend ladder. What a later release adds goes into files of its own.
cmake_minimum_required(VERSION 3.25)
project(frozen CXX)

find_package(ladder 0.1 REQUIRED)
foreach(name core support results analyze report worker probe process jobs cli)
  if(NOT TARGET ladder::${name})
    message(FATAL_ERROR "The target ladder::${name} is gone.")
  endif()
endforeach()

ladder_add_suite(frozen SOURCES every_field.cc other_forms.cc LIBRARIES absl::strings)

add_executable(headers headers.cc)
target_link_libraries(headers PRIVATE frozen-objects ladder::core)
