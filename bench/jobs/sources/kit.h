// How a suite is built, as cmake/LadderKit.cmake has found it.

#ifndef BENCH_JOBS_SOURCES_KIT_H_
#define BENCH_JOBS_SOURCES_KIT_H_

#include <string_view>

namespace ladder::bench {

// Each list has ';' between its words.
struct Kit {
  const char* compiler;  // That built this program.
  const char* sanitizers;
  const char* timed_flags;
  const char* gnu_probe_flags;
  const char* clang_probe_flags;
  const char* worker_libraries;
  const char* probe_libraries;
};

extern const Kit kKit;

// cmake/build_facts.cc.in
extern const std::string_view kFactsSource;

}  // namespace ladder::bench

#endif  // BENCH_JOBS_SOURCES_KIT_H_
