if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW) # Later releases of CMake leave it to Boost to say where it is.
endif()
find_package(Boost REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cc)
ladder_add_suite(ladder
  SOURCES ${sources}
  LIBRARIES absl::btree absl::flat_hash_map Boost::headers hwy::hwy)
