# Run at build time, with `source`, `compiler` and `flags` set. Touches `source` only if it changes.
execute_process(COMMAND git rev-parse --verify --quiet --short=12 HEAD
                OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(commit)
  execute_process(COMMAND git --no-optional-locks status --porcelain
                  OUTPUT_VARIABLE changes ERROR_QUIET)
  if(changes)
    string(APPEND commit "-dirty")
  endif()
endif()

# Results are shared, so they hold no local path.
string(REGEX REPLACE "(^| )[^ ]*/[^ ]*" "" flags "${flags}")

file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <string_view>

namespace ladder::bench {
extern const std::string_view kBuildCommit = "@commit@";
extern const std::string_view kBuildCompiler = "@compiler@";
extern const std::string_view kBuildFlags = R"flags(@flags@)flags";
}  // namespace ladder::bench
]])
