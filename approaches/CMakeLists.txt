find_package(Boost CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cc)
ladder_add_suite(ladder
  SOURCES ${sources}
  LIBRARIES absl::btree absl::flat_hash_map Boost::headers hwy::hwy)
