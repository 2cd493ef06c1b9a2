#include "bench/analyze/shrink/shrink_text.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "bench/analyze/shrink/text_layout.h"
#include "ladder/hash.h"

namespace ladder::bench {
namespace {

// Values that may stand for one another: a column of a table, or all of any other block.
using ValueGroup = std::vector<std::string*>;

std::vector<ValueGroup> ValueGroupsOf(TextLayout& layout) {
  std::vector<ValueGroup> groups;
  for (std::size_t b = 0; b < layout.blocks.size(); ++b) {
    TextBlock& block = layout.blocks[b];
    if (block.is_letters) continue;
    const std::size_t start = groups.size();
    groups.resize(start + (block.across ? 1 : block.rows.at(0).size()));
    for (std::vector<std::string>& row : block.rows) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        if (WholeNumber(row[i]) && !layout.IsCount(b, i))
          groups[start + (block.across ? 0 : i)].push_back(&row[i]);
      }
    }
  }
  return groups;
}

std::set<std::int64_t> ValuesIn(const ValueGroup& group) {
  std::set<std::int64_t> values;
  for (const std::string* word : group) values.insert(WholeNumber(*word).value_or(0));
  return values;
}

using Renaming = std::map<std::int64_t, std::int64_t>;

void Rename(const ValueGroup& group, const Renaming& renaming) {
  for (std::string* word : group) {
    if (const auto found = renaming.find(WholeNumber(*word).value_or(0)); found != renaming.end())
      *word = std::to_string(found->second);
  }
}

// 1, 2, 3 for the positive ones, and -1, -2, -3 for the negative ones.
Renaming RanksOf(const std::set<std::int64_t>& values) {
  std::int64_t rank = -std::distance(values.begin(), values.lower_bound(0));
  Renaming ranks;
  for (const std::int64_t value : values) {
    if (value > 0 && rank == 0) ++rank;
    ranks[value] = rank++;
  }
  return ranks;
}

template <class List>
void EraseRange(List& list, std::size_t first, std::size_t count) {
  first = std::min(first, list.size() - count);  // There may be a row less than the count says.
  list.erase(list.begin() + first, list.begin() + first + count);
}

class TextShrinker {
 public:
  TextShrinker(const std::string& text, const std::function<bool(const std::string&)>& fails,
               const std::function<bool()>& may_go_on)
      : best_(text), layout_(TextLayout::Of(text)), fails_(fails), may_go_on_(may_go_on) {}

  std::string Run() && {
    TakeOneCase();
    // Where all values of a group are within a count, they may be places in what it counts.
    places_.resize(layout_.dimensions.size());
    for (std::size_t g = 0; const ValueGroup& group : ValueGroupsOf(layout_)) {
      const std::set<std::int64_t> values = ValuesIn(group);
      for (std::size_t d = 0; d < places_.size() && !values.empty(); ++d) {
        const TextDimension& dimension = layout_.dimensions[d];
        if (dimension.count && *values.begin() >= 0 &&
            std::cmp_less_equal(*values.rbegin(), dimension.length))
          places_[d].push_back(
              {g, std::cmp_less(*values.rbegin(), dimension.length) && values.contains(0)});
      }
      ++g;
    }
    for (std::string before; before != best_ && may_go_on_();) {
      before = best_;
      for (std::size_t d = layout_.dimensions.size(); d-- > 0;) CutAlong(d);
      LowerValues();
    }
    return std::move(best_);
  }

 private:
  struct Places {
    std::size_t group;
    bool from_zero;
  };

  bool Try(TextLayout layout) {
    std::string text = layout.Text();
    if (text == best_ || !tried_.insert(Hash(text)).second || !may_go_on_() || !fails_(text))
      return false;
    best_ = std::move(text);
    layout_ = std::move(layout);
    return true;
  }

  // A lone first number that counts nothing may be that of the cases that follow.
  bool HasCases() const {
    return layout_.blocks.size() > 2 && layout_.blocks[0].rows.size() == 1 &&
           layout_.blocks[0].rows[0].size() == 1 && !layout_.IsCount(0, 0);
  }

  void TakeOneCase() {
    const std::vector<TextBlock> blocks = layout_.blocks;
    const std::int64_t cases = HasCases() ? WholeNumber(blocks[0].rows[0][0]).value_or(0) : 0;
    if (cases < 2 || (blocks.size() - 1) % cases != 0) return;
    const std::size_t each = (blocks.size() - 1) / cases;
    for (auto first = blocks.begin() + 1; first != blocks.end(); first += each) {
      if (first->joins_line) return;
      if (Try(TextLayout::Of("1\n" + TextLayout{{first, first + each}}.Text()))) return;
    }
  }

  // Empty if some place would no longer be within the count.
  std::optional<TextLayout> Cut(std::size_t d, std::size_t first, std::size_t count) const {
    TextLayout cut = layout_;
    for (TextBlock& block : cut.blocks) {
      if (block.down == d && block.rows.size() <= count) return std::nullopt;
      if (block.down == d) EraseRange(block.rows, first, count);
      if (block.across != d) continue;
      for (std::vector<std::string>& row : block.rows) EraseRange(row, first, count);
    }
    TextDimension& dimension = cut.dimensions[d];
    const std::int64_t length = dimension.length -= count;
    if (dimension.count)
      cut.blocks[dimension.count->first].rows[0][dimension.count->second] = std::to_string(length);

    const std::vector<ValueGroup> groups = ValueGroupsOf(cut);
    ValueGroup places;
    bool from_zero = false;
    for (const Places& each : places_[d]) {
      places.insert(places.end(), groups[each.group].begin(), groups[each.group].end());
      from_zero |= each.from_zero;
    }
    const auto fit = [&] {
      return places.empty() || *ValuesIn(places).rbegin() <= length - (from_zero ? 1 : 0);
    };
    if (!fit()) Rename(places, RanksOf(ValuesIn(places)));
    return fit() ? std::optional(std::move(cut)) : std::nullopt;
  }

  // Halves, then quarters, and so on, each from the end.
  void CutAlong(std::size_t d) {
    const auto length = [&] { return layout_.dimensions[d].length; };
    for (std::size_t count = length() / 2; count > 0; count = std::min(count, length()) / 2) {
      for (std::size_t end = length(); end >= count && count < length() && may_go_on_();
           end -= count) {
        if (std::optional<TextLayout> cut = Cut(d, end - count, count)) Try(std::move(*cut));
      }
    }
  }

  ValueGroup AllValues(TextLayout& layout) const {
    ValueGroup all;
    for (const ValueGroup& group : ValueGroupsOf(layout))
      all.insert(all.end(), group.begin(), group.end());
    if (HasCases()) std::erase(all, layout.blocks[0].rows[0].data());
    return all;
  }

  bool TryRenaming(const Renaming& renaming) {
    TextLayout renamed = layout_;
    Rename(AllValues(renamed), renaming);
    return Try(std::move(renamed));
  }

  // All at once, and then each by halves towards its neighbour on the side of zero.
  void LowerValues() {
    const std::set<std::int64_t> values = ValuesIn(AllValues(layout_));
    if (TryRenaming(RanksOf(values))) return;
    const auto lower_each = [&](auto value, const auto& end, std::int64_t sign) {
      for (std::int64_t neighbour = 0; value != end && may_go_on_(); ++value) {
        std::int64_t now = *value;
        for (std::int64_t step = now - neighbour - sign; step != 0 && may_go_on_(); step /= 2) {
          if (sign * (now - step - neighbour) > 0 && TryRenaming({{now, now - step}})) now -= step;
        }
        neighbour = now;
      }
    };
    lower_each(values.upper_bound(0), values.end(), 1);
    lower_each(std::make_reverse_iterator(values.lower_bound(0)), values.rend(), -1);
  }

  std::string best_;
  TextLayout layout_;
  const std::function<bool(const std::string&)>& fails_;
  const std::function<bool()>& may_go_on_;
  std::vector<std::vector<Places>> places_;  // For each dimension.
  std::set<std::uint64_t> tried_;
};

}  // namespace

std::string ShrinkText(const std::string& text,
                       const std::function<bool(const std::string&)>& fails,
                       const std::function<bool()>& may_go_on) {
  return TextShrinker(text, fails, may_go_on).Run();
}

}  // namespace ladder::bench
