#include "bench/worker/serve.h"

int main() { return ladder::bench::ServeRequests(); }
