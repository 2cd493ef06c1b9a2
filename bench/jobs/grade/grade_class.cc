#include "bench/jobs/grade/grade_class.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <latch>
#include <mutex>
#include <system_error>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/str_cat.h>

#include "bench/process/child.h"
#include "bench/report/printable.h"
#include "bench/support/container.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/units.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

std::string KeyOf(const std::string& submission, std::uint64_t task, const GradingRules& rules) {
  std::uint64_t source = 0;
  try {
    source = Hash(Contents(rules.SourceOf(submission)));
  } catch (const DoesNotBuild& failure) {
    source = Hash(std::string(failure.what()));
  }
  return absl::StrCat(task, " ", source, " ", Hash(submission));
}

// A CPU each, as far as the container's CPUs and memory go.
std::ptrdiff_t GradersAtOnce(const GradingRules& rules) {
  const std::int64_t room = UsableMemory() / (2 * rules.launch.limits.memory_bytes);
  return std::clamp<std::int64_t>(
      room, 1, BuildJobs(ReadContainerLimits(), AllowedCpus().size(), UsableMemory()));
}

}  // namespace

GradingLog::GradingLog(const std::filesystem::path& folder) : log_(folder / ".ladder-grading") {
  for (const std::string& line : log_.Lines()) {
    if (std::optional<LoggedGrade> grade = LoggedGradeIn(line))
      earlier_.push_back(std::move(*grade));
  }
}

std::optional<std::uint64_t> GradingLog::seed() const {
  return earlier_.empty() ? std::nullopt : std::optional(earlier_.back().seed);
}

std::optional<Grade> GradingLog::Find(const std::string& key) const {
  const auto found = std::ranges::find(earlier_, key, &LoggedGrade::key);
  return found == earlier_.end() ? std::nullopt : std::optional(found->grade);
}

void GradingLog::Add(const LoggedGrade& grade) {
  if (const std::string why = log_.Add(LineOf(grade)); !why.empty())
    throw JobError("cannot write to " + log_.path().string() + ": " + why);
}

void GradingLog::Remove() const {
  std::error_code ignored;
  std::filesystem::remove(log_.path(), ignored);
}

std::vector<Grade> GradeClass(const std::vector<std::string>& submissions, Assignment& assignment,
                              const GradingRules& rules, std::uint64_t seed,
                              const std::string& settings, GradingLog& log, Progress& progress) {
  const std::vector<Question> tests = assignment.MakeTests(progress);
  std::uint64_t task = Hash(settings);
  for (const Question& test : tests)
    task = Mix(task) ^ Hash(test.input.text + test.answer.value_or(""));

  std::vector<Grade> grades(submissions.size());
  std::vector<std::size_t> left;
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    if (const std::optional<Grade> earlier = log.Find(KeyOf(submissions[i], task, rules))) {
      (grades[i] = *earlier).file = submissions[i];
    } else {
      left.push_back(i);
    }
  }
  std::size_t done = submissions.size() - left.size();
  if (done > 0)
    progress.Note(absl::StrCat("Going on, with ", Counted(done, "submission"), " graded already."));

  std::vector<std::future<void>> threads(std::min(GradersAtOnce(rules), std::ssize(left)));
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  std::latch all_done(std::ssize(threads));
  const auto take_submissions = [&] {
    const absl::Cleanup end = [&] {
      next = left.size();
      all_done.arrive_and_wait();
    };
    for (std::size_t turn = next++; turn < left.size(); turn = next++) {
      const std::string& submission = submissions[left[turn]];
      const std::string key = KeyOf(submission, task, rules);
      const Grade& grade = grades[left[turn]] = GradeOne(submission, assignment, tests, rules);
      const std::lock_guard lock(reporting);
      log.Add({seed, key, grade});
      progress.Note(absl::StrCat("[", ++done, "/", submissions.size(), "] ", Printable(submission),
                                 ": ", std::string(NameOf(grade.verdict))));
    }
  };
  for (std::future<void>& thread : threads)
    thread = std::async(std::launch::async, take_submissions);
  for (const std::future<void>& thread : threads) thread.wait();
  for (std::future<void>& thread : threads) thread.get();
  return grades;
}

}  // namespace ladder::bench
