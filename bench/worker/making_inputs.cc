#include "bench/worker/making_inputs.h"

#include "bench/results/protocol.h"
#include "bench/support/descriptor.h"

namespace ladder::bench {
namespace {

bool sends_notices = false;

}  // namespace

void SendNoticesOfMakingInputs() { sends_notices = true; }

// If `make` throws, the reply that says so ends the notice.
void WhileMakingInputs(const std::function<void()>& make) {
  if (sends_notices) WriteAll(kWorkerDescriptor, "{\"making_inputs\":true}\n");
  make();
  if (sends_notices) WriteAll(kWorkerDescriptor, "{\"making_inputs\":false}\n");
}

}  // namespace ladder::bench
