# What the commits of trials.py link with, so that each builds in a fraction of a second.
add_library(trial-history STATIC main.cc ../gate/kernels.cc)
target_compile_definitions(trial-history PRIVATE EXTRA_PERCENT=0)
target_compile_options(trial-history PRIVATE -falign-functions=64 -falign-loops=64)
target_link_libraries(trial-history PRIVATE ladder::core benchmark::benchmark)
