# The builds that trials.py compares: each as a suite, and as a plain Google Benchmark program.
add_custom_target(gate-trials DEPENDS ladder)

function(add_build name extra_percent)
  ladder_add_suite(trial-suite-${name} SOURCES ${ARGN} kernels.cc suite.cc LIBRARIES benchmark::benchmark)
  add_executable(trial-plain-${name} ${ARGN} kernels.cc plain.cc)
  target_link_libraries(trial-plain-${name} PRIVATE ladder::core benchmark::benchmark)
  target_compile_options(trial-plain-${name} PRIVATE -falign-functions=64 -falign-loops=64)
  foreach(target trial-suite-${name}-objects trial-suite-${name}-probe trial-plain-${name})
    target_compile_definitions(${target} PRIVATE EXTRA_PERCENT=${extra_percent})
    if(NOT name STREQUAL "relinked") # clang-tidy need see each file only once.
      set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    endif()
  endforeach()
  add_dependencies(gate-trials trial-suite-${name} trial-plain-${name})
endfunction()

add_build(base 0)
add_build(relinked 0 padding.cc)
add_build(plus2 2)
add_build(plus5 5)
