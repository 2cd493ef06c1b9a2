#ifndef APPROACHES_EDIT_DISTANCE_RMQ_SUFFIXES_H_
#define APPROACHES_EDIT_DISTANCE_RMQ_SUFFIXES_H_

#include <string_view>
#include <vector>

#include "approaches/edit_distance/problem.h"

namespace ladder::edit_distance {

// How many letters any two suffixes of a text start with in common. In sorted order that is the
// least that any neighbours between them share, and so a range minimum.
class CommonPrefixes {
 public:
  explicit CommonPrefixes(std::string_view text);  // In n log n.

  // Of the suffixes from two different places.
  Distance Length(Distance one, Distance other) const;

 private:
  std::vector<Distance> rank_;
  // A sparse table. Level 0 has what each suffix shares with the next in order.
  std::vector<std::vector<Distance>> shared_;
};

}  // namespace ladder::edit_distance

#endif  // APPROACHES_EDIT_DISTANCE_RMQ_SUFFIXES_H_
