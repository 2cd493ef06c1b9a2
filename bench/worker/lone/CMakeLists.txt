ladder_add_library(lone . ladder::worker)
target_link_options(ladder_lone INTERFACE LINKER:--wrap=main)
