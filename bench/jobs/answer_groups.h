// The answers to one input, sorted into groups that agree.

#ifndef BENCH_JOBS_ANSWER_GROUPS_H_
#define BENCH_JOBS_ANSWER_GROUPS_H_

#include <map>
#include <string>
#include <utility>

#include "bench/process/subject.h"
#include "bench/results/catalogue.h"

namespace ladder::bench {

class AnswerGroups {
 public:
  // `input` names the input; its approach is passed over.
  AnswerGroups(Subject& subject, const ProblemInfo& problem, Case input)
      : subject_(&subject), problem_(&problem), input_(std::move(input)) {}

  void Add(const std::string& approach, const Prepared& prepared) {
    Add(approach, prepared.answer_hash, prepared.gist);
  }
  void Add(const std::string& approach, const Solution& solution);
  void Remove(const std::string& approach) { votes_.erase(approach); }

  // For each approach, a key that it shares with just those that it agrees with.
  std::map<std::string, std::string> Groups() const;

 private:
  struct Vote {
    std::string key;  // Empty for an outside program, of which only the printed answer is known.
    std::string gist;
  };

  void Add(const std::string& approach, const std::string& hash, const std::string& gist);
  std::string JudgedKey(const std::string& approach, const std::string& answer) const;

  Subject* subject_;
  const ProblemInfo* problem_;
  Case input_;
  std::map<std::string, Vote> votes_;
};

// Whether the answers to a problem must be compared by more than their hashes.
bool NeedsGist(const ProblemInfo& problem);

// The case of a text, with no approach.
Case CaseOfText(const ProblemInfo& problem, const TextInput& input);

}  // namespace ladder::bench

#endif  // BENCH_JOBS_ANSWER_GROUPS_H_
