if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW) # Later releases of CMake leave it to Boost to say where it is.
endif()
find_package(Boost REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cc)
list(FILTER sources EXCLUDE REGEX "/problem.cc$")
ladder_sources(problems . problem.cc)

# A problem only reads and makes inputs, and none of that is counted. So the probe shares its objects.
add_library(ladder-problems OBJECT ${problems})
_ladder_set_flags()
target_compile_options(ladder-problems PRIVATE ${timed_flags} $<$<CONFIG:Release>:-O2>)
target_link_libraries(ladder-problems PRIVATE ladder::core)

ladder_add_suite(ladder
  SOURCES ${sources}
  LIBRARIES $<TARGET_OBJECTS:ladder-problems> absl::btree absl::flat_hash_map Boost::headers hwy::hwy)

# Each approach is compiled by itself, twice, and reading these headers would be half of that.
if(LADDER_UNITY)
  set(headers <algorithm> <any> <array> <bit> <cmath> <functional> <memory> <numeric> <optional>
              <span> <string> <vector>)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND headers <immintrin.h>)
  endif()
  target_precompile_headers(ladder-objects PRIVATE ${headers})
  target_precompile_headers(ladder-probe PRIVATE ${headers})
  foreach(target ladder-objects ladder-probe) # Or else ccache would never know it again.
    target_compile_options(${target} PRIVATE
                           "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endforeach()
endif()
