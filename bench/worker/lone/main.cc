// The entry point of a suite that is only a worker. The linker puts it in the place of any `main`
// that a user's file has.

#include "bench/worker/serve.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses the name.
extern "C" int __wrap_main() { return ladder::bench::ServeRequests(); }
