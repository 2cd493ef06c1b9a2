file(GLOB sources CONFIGURE_DEPENDS */*.cc)
add_library(ladder_objects OBJECT ${sources})
target_link_libraries(ladder_objects PUBLIC ladder::core absl::btree absl::flat_hash_map Boost::headers hwy::hwy)
target_compile_options(ladder_objects PRIVATE -fno-optimize-sibling-calls)
