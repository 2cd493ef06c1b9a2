#include "bench/jobs/worst/material.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <set>
#include <vector>

namespace ladder::bench::worst {
namespace {

std::uint64_t Distance(std::int64_t from, std::int64_t to) { return WrappingSum(to, from, -1); }

// `origin` + `places`, taken round into [least, most].
std::int64_t GoRound(std::int64_t origin, std::int64_t places, std::int64_t least,
                     std::int64_t most) {
  const __int128_t count = __int128_t{most} - least + 1;
  const __int128_t value = __int128_t{origin} + places;
  if (value >= least && value <= most) return static_cast<std::int64_t>(value);
  return static_cast<std::int64_t>(least + ((value - least) % count + count) % count);
}

}  // namespace

void Domain::Learn(const Numbers& values) {
  for (const std::int64_t value : values) {
    least_ = std::min(least_, value);
    most_ = std::max(most_, value);
    if (part_.kind != FlatPart::kLetter) continue;
    const auto place = std::ranges::lower_bound(letters_, value);
    if (place == letters_.end() || *place != value) letters_.insert(place, value);
  }
  // A sample from 1 to a million does not hold 1. Zero is left out, as it often marks a gap.
  if (least_ > part_.zero && least_ <= most_ &&
      (least_ == most_ || Distance(part_.zero, least_) <= Distance(least_, most_)))
    least_ = part_.zero + 1;
}

bool Domain::Holds(std::int64_t value) const { return value >= least_ && value <= most_; }

std::uint64_t Domain::Span() const {
  return letters_.empty() ? Distance(least_, most_) : letters_.size() - 1;
}

std::int64_t Domain::At(std::int64_t place) const {
  return letters_.empty() ? GoRound(Origin(), place, least_, most_)
                          : letters_[GoRound(0, place, 0, std::ssize(letters_) - 1)];
}

std::int64_t Domain::PlaceOf(std::int64_t value) const {
  return letters_.empty() ? WrappingSum(value, Origin(), -1)
                          : std::ranges::lower_bound(letters_, value) - letters_.begin();
}

std::int64_t Domain::AnyAt(std::int64_t place) const {
  return letters_.empty() ? GoRound(Origin(), place, part_.least, part_.most) : At(place);
}

std::int64_t Domain::Across(double share, bool whole_type) const {
  if (!letters_.empty()) return At(std::llround(share * Span()));
  const std::int64_t least = whole_type ? part_.least : least_;
  const __uint128_t span = Distance(least, whole_type ? part_.most : most_);
  return WrappingSum(least, static_cast<std::int64_t>(span * std::llround(share * 0x1p53) >> 53));
}

void Material::Learn(const FlatValue& input) {
  for (std::size_t i = 0; i < parts.size(); ++i) domains[i].Learn(input[i]);
}

std::vector<std::size_t> Material::ValueParts() const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].kind != FlatPart::kLength && !shapes[0][i].empty()) found.push_back(i);
  }
  return found;
}

// Lists of one length may be the columns of a table, and inner lists the rows of a grid.
std::vector<std::size_t> Material::FreeLengths() const {
  std::vector<std::size_t> found;
  std::set<std::int64_t> lengths;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].kind != FlatPart::kLength || parts[i].list || shapes[0][i][0] == 0) continue;
    found.push_back(i);
    lengths.insert(shapes[0][i][0]);
  }
  if (!has_parameters && lengths.size() < 2) found.clear();
  return found;
}

bool Material::IsUnusual(const FlatValue& input) const {
  for (std::size_t i = 0; i < input.size(); ++i) {
    if (parts[i].kind == FlatPart::kLength && has_parameters) continue;
    if (!std::ranges::all_of(input[i], [&](std::int64_t value) { return domains[i].Holds(value); }))
      return true;
  }
  return false;
}

}  // namespace ladder::bench::worst
