# `ladder run` builds these. This target only gives clang-tidy their commands.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(library-rivals OBJECT ${sources})
target_link_libraries(library-rivals PRIVATE ladder::core)
target_include_directories(library-rivals SYSTEM PRIVATE /usr/include/wfa2lib)
