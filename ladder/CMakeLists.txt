ladder_add_library(core . absl::strings)
