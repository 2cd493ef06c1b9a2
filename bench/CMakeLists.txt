ladder_add_library(support support ladder::core absl::str_format)
ladder_add_library(results results ladder::support nlohmann_json::nlohmann_json)
ladder_add_library(analyze analyze ladder::results Boost::headers)
add_subdirectory(report)
