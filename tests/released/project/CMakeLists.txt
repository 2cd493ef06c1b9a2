# An outside project, written by the manual of the release d205192. It is frozen: if it stops
# building or passing, mend ladder. What a later release adds goes into files of its own.
cmake_minimum_required(VERSION 3.25)
project(frozen CXX)

find_package(ladder 0.1 REQUIRED)
ladder_add_suite(frozen SOURCES every_field.cc other_forms.cc LIBRARIES absl::strings)
