// The inputs that programs are tried on, and their right answers. One seed gives the same inputs to
// every program.

#ifndef BENCH_JOBS_GRADE_ASSIGNMENT_H_
#define BENCH_JOBS_GRADE_ASSIGNMENT_H_

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "bench/harness/harness.h"
#include "bench/harness/programs/problem_commands.h"
#include "bench/jobs/progress.h"
#include "bench/results/catalogue.h"
#include "bench/results/line.h"

namespace ladder::bench {

struct Question {
  TextInput input;
  std::optional<std::string>
      answer{};  // Empty if the reference is too slow for it, or there is none.
};

struct AssignmentOptions {
  std::uint64_t seed = 1;
  Claims bounds{};       // Of time and heap.
  Arguments max_size{};  // If it is empty, it is chosen to suit the bound of time.
  std::vector<std::filesystem::path> test_folders{};
};

// Several threads may use it, but each must live as long as any does: the reference's processes end
// with the thread that started them.
class Assignment {
 public:
  // `commands` are those that the problem is made of, if it is not a suite's. What it is given must
  // outlive it. Throws UsageError.
  Assignment(Harness& harness, const ProblemInfo& problem, const ProblemCommands* commands,
             AssignmentOptions options);

  const ProblemInfo& problem() const { return problem_; }
  const Claims& bounds() const { return options_.bounds; }
  // No input is larger, in any parameter. Empty if there are only folders of tests.
  const Arguments& max_size() const { return options_.max_size; }

  // Small, corner and large inputs, and those of the folders. The shortest come first.
  std::vector<Question> MakeTests(Progress& progress);

  // On which all of a shape's parameters grow in proportion, up to the largest size.
  Line MainLine(const std::string& shape) const;
  // The largest round size on it at which the bound of time and the input are within these.
  std::int64_t LargestOn(const std::string& shape, const Line& line, double steps, double bytes);
  const Question& At(const std::string& shape, const Arguments& size);

  // What is wrong with an answer, if anything is.
  std::optional<Objection> Judge(const Question& question, const std::string& output);

  // Offers ever smaller questions, which the reference has answered, for as long as some `fails`.
  void Shrink(const Question& question, const std::function<bool(const Question&)>& fails);

 private:
  void ChooseMaxSize();
  double StepsAt(const Arguments& size) const;
  const TextInput& InputAt(const std::string& shape, const Arguments& size);
  TextInput Generate(const std::optional<std::string>& shape, const Arguments& size,
                     std::uint64_t stream);
  bool IsFair(const TextInput& input) const;
  // Throws CaseStopped if the reference fails.
  Question Answered(TextInput input);
  Question Asked(TextInput input);
  void AddFolder(const std::filesystem::path& folder, std::vector<Question>& tests);

  Harness& harness_;
  const ProblemInfo& problem_;
  const ProblemCommands* commands_;
  AssignmentOptions options_;
  std::recursive_mutex mutex_;
  std::map<std::pair<std::string, Arguments>, TextInput> inputs_;
  std::map<std::pair<std::string, Arguments>, Question> questions_;
  std::set<char> usual_characters_;
  std::size_t too_long_to_answer_ = SIZE_MAX;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_GRADE_ASSIGNMENT_H_
