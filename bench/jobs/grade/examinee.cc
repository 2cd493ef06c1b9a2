#include "bench/jobs/grade/examinee.h"

#include <algorithm>
#include <optional>

#include "bench/results/protocol.h"
#include "ladder/hash.h"

namespace ladder::bench {

void Examinee::RequireRight(const Question& question, const std::string& output) {
  const std::optional<Objection> objection = assignment_.Judge(question, output);
  if (!objection) return;
  FailedQuestion failure(question, StopReason::kWrong, objection->words);
  failure.output = output;
  failure.doubts_reference = objection->is_to_reference;
  throw FailedQuestion(std::move(failure));
}

const ResourceUse& Examinee::Ask(const Question& question, double seconds) {
  const std::uint64_t key = Hash(question.input.text + question.answer.value_or(""));
  if (passed_.contains(key)) return passed_[key];
  Finished finished;
  try {
    finished = program_.Run(question.input.text, launch_, std::min(seconds, seconds_),
                            2 * question.answer.value_or("").size());
  } catch (const ProgramStopped& stop) {
    FailedQuestion failure(question, stop.reason(), stop.how);
    failure.errors = stop.errors;
    throw FailedQuestion(std::move(failure));
  }
  RequireRight(question, finished.out);
  return passed_[key] = finished.use;
}

std::map<std::string, double> Examinee::Count(const Question& question, double seconds) {
  CountedProgram counted;
  try {
    counted = program_.Count(question.input.text, launch_, seconds);
  } catch (const ProgramStopped& stop) {
    throw CaseStopped(stop.reason(), "under valgrind it " + stop.how);
  }
  // It might else skip its work when it finds that it is being counted.
  if (assignment_.Judge(question, counted.out))
    throw CaseStopped(StopReason::kWrong, "under valgrind it gives another answer");
  return std::move(counted.instructions);
}

FailedQuestion Examinee::Smallest(FailedQuestion failure) {
  // Each try would take as long as the limit allows.
  if (failure.reason == StopReason::kTime || failure.reason == StopReason::kMemory) return failure;
  constexpr double kSecondsOfATry = 2;
  assignment_.Shrink(Question(failure.question), [&](const Question& smaller) {
    try {
      Ask(smaller, kSecondsOfATry);
      return false;
    } catch (const FailedQuestion& again) {
      const bool is_same =
          again.reason == failure.reason && again.doubts_reference == failure.doubts_reference;
      if (is_same) failure = again;
      return is_same;
    }
  });
  return failure;
}

}  // namespace ladder::bench
