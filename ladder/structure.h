// How a data structure joins the suite: it is built once, and then answers queries.
//
//   class SparseTable {
//    public:
//     explicit SparseTable(const Values& values);
//     Value Query(Range range) const;
//   };
//
//   const Structure<RangeMinimum, SparseTable> kApproach({
//       .name = "rmq", .build_time = "n log n", .query_time = "1", .kept = "n log n"});
//
// The problem's Input is a pair of the data and a vector of queries, and its Answer a vector of
// replies. It has two parameters, of which the second counts the queries.

#ifndef LADDER_STRUCTURE_H_
#define LADDER_STRUCTURE_H_

#include <algorithm>
#include <any>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "ladder/any_problem.h"
#include "ladder/approach.h"
#include "ladder/hash.h"
#include "ladder/rung.h"

namespace ladder {

// The types of such a problem: `struct Lookup : Queries<Keys, Key, bool> {};`
template <class Data, class Query, class Reply>
struct Queries {
  using Input = std::pair<Data, std::vector<Query>>;
  using Answer = std::vector<Reply>;
};

// How many queries will come. A structure that plans by that takes one after its data.
struct QueryCount {
  std::size_t queries;
};

// Any function of a structure and a query, in a loop over the queries. The loop is compiled with
// the function, so that it can be inlined as in a real program.
template <class P, class S>
struct QueryLoop {
  using Query = typename P::Input::second_type::value_type;
  using Answer = typename P::Answer;

  static constexpr auto kMember = [](auto& structure, const Query& query) {
    return structure.Query(query);
  };
  static void AskAll(const auto& ask, auto& structure, std::span<const Query> queries,
                     Answer& replies) {
    auto reply = replies.begin();
    for (const Query& query : queries) *reply++ = std::invoke(ask, structure, query);
  }

  QueryLoop() {
    if constexpr (requires(S structure, const Query& query) { structure.Query(query); })
      *this = kMember;
    // One that chooses among several has them as a std::variant, and each gets a loop of its own.
    if constexpr (requires(S structure) { structure.chosen.index(); }) {
      run = [](S& structure, std::span<const Query> queries, Answer& replies) {
        std::visit([&](auto& chosen) { AskAll(kMember, chosen, queries, replies); },
                   structure.chosen);
      };
    }
  }
  template <class Function>
  QueryLoop(Function ask)
      : run([ask](S& structure, std::span<const Query> queries, Answer& replies) {
          AskAll(ask, structure, queries, replies);
        }) {}

  std::function<void(S&, std::span<const Query>, Answer&)> run;
};

// See ApproachSpec for the fields that are not explained here.
template <class P, class S>
struct StructureSpec {
  using Data = typename P::Input::first_type;

  std::string_view name;
  Rung rung{Rung::kNone};

  std::string_view build_time{};
  std::string_view query_time{};  // Of one query, on average.
  std::string_view
      kept{};  // The memory that it holds once it is built, or comes to hold as it is queried.
  std::string_view heap{};
  std::string_view stack{};
  std::vector<ShapeClaims> by_shape{};

  // By default, the constructor from the data, or from that and a QueryCount. The data outlives
  // the structure.
  std::function<S(const Data&)> build{};
  // By default, the member Query, or that of the variant `chosen`. It may change the structure, as
  // a cache would.
  QueryLoop<P, S> query{};

  Refusal (*declines)(const typename P::Input&){};
  bool prebuilt{};
  std::string_view counter_example{};
  std::string_view trace_legend{};
};

namespace internal {

template <class P, class S>
concept TakesQueryCount =
    std::is_constructible_v<S, const typename P::Input::first_type&, QueryCount>;

template <class P, class S>
class StructureBatch final : public Batch {
  using Input = typename P::Input;
  using Answer = typename P::Answer;

 public:
  explicit StructureBatch(const StructureSpec<P, S>& spec) : spec_(spec) {}

  void Add(std::any input) override { inputs_.push_back(std::any_cast<Input>(std::move(input))); }
  std::size_t size() const override { return inputs_.size(); }
  void Refill(std::size_t /*first*/, std::size_t /*count*/) override {}
  void Skim(std::size_t /*first*/, std::size_t /*calls*/) override {}
  void Watch(PhaseWatcher* watcher) override { watcher_ = watcher; }
  void AskInTurn(std::size_t queries) override { asked_ = queries; }

  std::uint64_t Run(std::size_t first, std::size_t calls) override {
    const std::size_t turns = Turns();
    std::size_t turn = first / size() % turns;
    std::uint64_t sum = 0;
    for (std::size_t next = first % size(); calls > 0; --calls) {
      const Input& input = inputs_[next];
      const std::size_t count = std::min(asked_, input.second.size());
      Call(input, std::min(turn * count, input.second.size() - count), count);
      sum += Fingerprint(replies_);
      if (++next < size()) continue;
      next = 0;
      if (++turn == turns) turn = 0;
    }
    return sum;
  }
  std::size_t Period() const override { return size() * Turns(); }

  void SolveFirst() override { Call(inputs_[0], 0, inputs_[0].second.size()); }
  std::any TakeAnswer() override { return std::exchange(replies_, {}); }

  std::any InputAt(std::size_t index) const override { return &inputs_[index]; }
  std::any LatestAnswer() const override { return &replies_; }
  std::uint64_t LatestFingerprint() const override { return Fingerprint(replies_); }

 private:
  // The calls that it takes to get through an input's queries.
  std::size_t Turns() const {
    return std::max<std::size_t>(1, inputs_[0].second.size() / std::max<std::size_t>(1, asked_));
  }

  S Build(const typename Input::first_type& data, std::size_t queries) const {
    if constexpr (TakesQueryCount<P, S>) {
      if (!spec_.build) return S(data, QueryCount{queries});
    }
    return spec_.build(data);
  }

  void Call(const Input& input, std::size_t first, std::size_t count) {
    if (replies_.size() != count) replies_.resize(count);
    if (watcher_) watcher_->Began();
    S structure = Build(input.first, count);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a structure may be a mere pointer.
    if (watcher_) watcher_->Built(sizeof(S));
    spec_.query.run(structure, std::span(input.second).subspan(first, count), replies_);
    if (watcher_) watcher_->Queried(count);
  }

  const StructureSpec<P, S>& spec_;
  std::vector<Input> inputs_;
  std::size_t asked_ = SIZE_MAX;  // In one call of Run.
  Answer replies_;
  PhaseWatcher* watcher_ = nullptr;
};

template <class P, class S>
struct TypedStructure final : AnyStructure {
  explicit TypedStructure(StructureSpec<P, S> given) : spec(std::move(given)) {
    build_time = spec.build_time;
    query_time = spec.query_time;
    kept = spec.kept;
  }
  std::unique_ptr<Batch> NewBatch() const override {
    return std::make_unique<StructureBatch<P, S>>(spec);
  }

  StructureSpec<P, S> spec;
};

}  // namespace internal

template <class P, class S>
class Structure {
 public:
  explicit Structure(StructureSpec<P, S> spec, const char* file = __builtin_FILE()) {
    using Data = typename StructureSpec<P, S>::Data;
    if constexpr (std::is_constructible_v<S, const Data&>) {
      if (!spec.build) spec.build = [](const Data& data) { return S(data); };
    }
    AnyApproach approach = {
        .problem = &typeid(P),
        .name = spec.name,
        .rung = spec.rung,
        .time = {},
        .heap = spec.heap,
        .stack = spec.stack,
        .by_shape = spec.by_shape,
        .borrowing = nullptr,
        .consuming = nullptr,
        .declines = reinterpret_cast<AnyApproach::Function>(spec.declines),
        .prebuilt = spec.prebuilt,
        .file = file,
        .counter_example = spec.counter_example,
        .trace_legend = spec.trace_legend,
    };
    if ((spec.build || internal::TakesQueryCount<P, S>) && spec.query.run)
      approach.structure = std::make_shared<internal::TypedStructure<P, S>>(std::move(spec));
    RegisterApproach(approach);
  }
};

}  // namespace ladder

#endif  // LADDER_STRUCTURE_H_
