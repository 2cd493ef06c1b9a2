// What every form of a history says, as plain text.

#ifndef BENCH_REPORT_HISTORY_HISTORY_WORDS_H_
#define BENCH_REPORT_HISTORY_HISTORY_WORDS_H_

#include <string>
#include <vector>

#include "bench/results/history.h"

namespace ladder::bench {

std::string ShortId(const HistoryCommit& commit);

// "2 steps and 1 drift in 40 commits, of which 19 were built (threshold 2%)."
std::string OutcomeOf(const History& history);

// The commit and its subject, or the range and why it is no narrower.
std::string HeadingOf(const Step& step, const History& history);

// How sure its worst change is, or "" if that is no change of cost.
std::string SurenessOf(const Step& step);

// What is unsure, but seems to have moved.
std::vector<Step> SuspectsOf(const History& history);

struct HistoryPart {
  std::string title;
  std::vector<Step> steps;
};
// The steps, the breaks, and what is unsure but seems to have moved; none of them empty.
std::vector<HistoryPart> PartsOf(const History& history);

// What was not measured or not settled, and the history's own notes.
std::vector<std::string> NotesOn(const History& history);

}  // namespace ladder::bench

#endif  // BENCH_REPORT_HISTORY_HISTORY_WORDS_H_
