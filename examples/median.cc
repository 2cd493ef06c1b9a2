#include <algorithm>
#include <vector>

#include <ladder/ladder.h>

std::vector<int> Make(int n, ladder::Random& random) { return RandomList(n, 0, 999'999, random); }

int Sorted(std::vector<int> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

int Selected(std::vector<int> values) {
  const auto middle = values.begin() + values.size() / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

LADDER_RACE(Make, Sorted, Selected);
