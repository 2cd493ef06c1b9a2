ladder_add_library(probe . ladder::worker)

# Each function of the C library that libc.cc charges for is wrapped when a probe is linked.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS libc.cc)
file(READ libc.cc wrappers)
set(before_name "(\nCHARGED\\(|__wrap_)")
string(REGEX MATCHALL "${before_name}[a-z_]+" wrapped "${wrappers}")
list(TRANSFORM wrapped REPLACE "${before_name}" "LINKER:--wrap=")
target_link_options(ladder_probe INTERFACE LINKER:--wrap=main ${wrapped})
