// What grading finds.

#ifndef BENCH_RESULTS_GRADE_H_
#define BENCH_RESULTS_GRADE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ladder::bench {

enum class GradeVerdict {
  kAccepted,
  kWrong,
  kTooSlow,
  kTooHungry,
  kCrash,
  kHang,
  kDoesNotBuild,
  kUndecided,
};

// "accepted", "too-slow" and so on.
std::string_view NameOf(GradeVerdict verdict);

// A text that bears a verdict out, such as an answer or the compiler's words.
struct Exhibit {
  std::string title;
  std::string text;
};

// A program's growth along the line that has decided its verdict.
struct GrowthSeen {
  struct At {
    double size = 0;
    double value = 0;    // Instructions, or bytes.
    double allowed = 0;  // The bound, scaled to meet the first value.
  };

  bool is_time = true;
  std::string parameter{};
  std::string bound{};
  std::string inputs{};  // "on the shape sorted, as n grows"
  std::vector<At> points{};
};

struct Grade {
  std::string file;
  GradeVerdict verdict = GradeVerdict::kUndecided;
  double mark = 0;
  std::string reason{};
  std::optional<std::string> growth_class{};
  std::optional<std::string> input{};  // The smallest that was found to fail.
  std::vector<Exhibit> exhibits{};
  GrowthSeen growth{};  // May have no points.
};

struct ClassGrades {
  std::string problem;
  std::string task;  // The bounds and the sizes, in a sentence.
  std::uint64_t seed = 0;
  double full_mark = 100;
  std::vector<Grade> grades{};
};

}  // namespace ladder::bench

#endif  // BENCH_RESULTS_GRADE_H_
