// The requests that take and give text. Each returns its reply.

#ifndef BENCH_WORKER_TEXT_REQUESTS_H_
#define BENCH_WORKER_TEXT_REQUESTS_H_

#include <any>
#include <cstdint>
#include <string>
#include <vector>

#include "bench/results/formats/json.h"
#include "bench/worker/loaded_case.h"
#include "bench/worker/meters/call_stack.h"
#include "ladder/registry.h"

namespace ladder::bench {

std::string HexHash(std::uint64_t hash);

// The input's text, sizes and items.
Json WithSize(const AnyProblem& problem, const std::any& input);

const Registered& ProblemOf(const Json& request);

// What the request's "input" holds. Throws InputError.
std::vector<std::any> InputsOf(const Json& request);

// The inputs of the request's case: its "input", or those of its shape.
InputSource SourceOf(const Json& request);

Json ServeRead(const Json& request);
Json ServeRewrite(const Json& request);
Json ServeAgree(const Json& request);
Json ServeTrace(const Json& request, CallStack& stack);
Json ServeGenerate(const Json& request);
Json ServeSmallInputs(const Json& request);
Json ServeShrink(const Json& request);
Json ServeSolve(const Json& request, CallStack& stack);

}  // namespace ladder::bench

#endif  // BENCH_WORKER_TEXT_REQUESTS_H_
