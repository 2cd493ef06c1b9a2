// The system calls that a sandbox allows: those that compilers, interpreters and valgrind need, in
// the forms that touch no other process, no network, and no file behind Landlock's back.

#ifndef BENCH_PROCESS_CALL_FILTER_H_
#define BENCH_PROCESS_CALL_FILTER_H_

namespace ladder::bench {

// From now on any other call fails, as if the kernel lacked it. Unless Landlock `keeps_signals_in`,
// a signal may only go to this very process. Throws JobError.
void FilterSystemCalls(bool keeps_signals_in);

}  // namespace ladder::bench

#endif  // BENCH_PROCESS_CALL_FILTER_H_
