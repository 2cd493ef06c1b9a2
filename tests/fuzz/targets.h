// What libFuzzer drives, and the tests replay. Any bytes must be read or refused: a crash, any
// other exception, or a value that does not read back is a finding.

#ifndef TESTS_FUZZ_TARGETS_H_
#define TESTS_FUZZ_TARGETS_H_

#include <map>
#include <string>

namespace ladder::bench {

using FuzzTarget = void (*)(const std::string& bytes);

// By the name of its folder in corpus/.
const std::map<std::string, FuzzTarget>& FuzzTargets();

}  // namespace ladder::bench

#endif  // TESTS_FUZZ_TARGETS_H_
