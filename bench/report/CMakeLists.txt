ladder_add_library(report . ladder::analyze)
