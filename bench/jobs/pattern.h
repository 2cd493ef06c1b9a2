#ifndef BENCH_JOBS_PATTERN_H_
#define BENCH_JOBS_PATTERN_H_

#include <memory>
#include <string>

namespace ladder::bench {

// A POSIX extended regular expression that may match anywhere in a name, as Google Benchmark's
// filter does.
class Pattern {
 public:
  // Throws UsageError.
  explicit Pattern(const std::string& expression);

  const std::string& expression() const { return expression_; }
  bool Matches(const std::string& name) const;

 private:
  struct Compiled;
  std::string expression_;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace ladder::bench

#endif  // BENCH_JOBS_PATTERN_H_
