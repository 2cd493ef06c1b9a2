#ifndef TESTS_PROGRAMS_LATER_BUILD_H_
#define TESTS_PROGRAMS_LATER_BUILD_H_

#include <cerrno>
#include <string_view>

namespace ladder::fixtures {

// Lets one program play both sides of a comparison. See Scratch::LaterBuildOf.
inline bool IsLaterBuild() {
  return std::string_view(program_invocation_short_name).starts_with("after");
}

}  // namespace ladder::fixtures

#endif  // TESTS_PROGRAMS_LATER_BUILD_H_
