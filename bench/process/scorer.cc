#include "bench/process/scorer.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "bench/process/worker_link.h"
#include "bench/results/formats/flat_message.h"
#include "bench/results/formats/json.h"
#include "bench/results/protocol.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "ladder/input_error.h"
#include "ladder/values.h"

namespace ladder::bench {

// Starts a probe whenever there is none.
class Scorer::Link {
 public:
  Link(const Suite& suite, std::string problem) : suite_(suite), problem_(std::move(problem)) {}

  Json Ask(Json request, const Specimen& specimen = {}, double seconds = kMakingSeconds) {
    if (!probe_) probe_ = suite_.LaunchProbe({});
    request["problem"] = problem_;
    try {
      return probe_->AskAbout(specimen.flat.empty() ? specimen.text : PackFlat(specimen.flat),
                              std::move(request), Deadline(seconds));
    } catch (const CaseStopped& stop) {
      if (stop.reason() != StopReason::kDeclined) Close();
      throw;
    }
  }

  void Close() { probe_.reset(); }

 private:
  static constexpr double kMakingSeconds = 10;

  const Suite& suite_;
  std::string problem_;
  std::unique_ptr<WorkerLink> probe_;
};

namespace {

Specimen SpecimenIn(const Json& reply, bool is_flat) {
  const auto& text = reply.at("text").get_ref<const std::string&>();
  return is_flat ? Specimen{.flat = UnpackFlat(text)} : Specimen{.text = text};
}

}  // namespace

Scorer::Scorer(const Suite& suite, std::string problem, std::string approach, Metric metric)
    : link_(std::make_unique<Link>(suite, std::move(problem))),
      approach_(std::move(approach)),
      metric_(metric) {
  if (!std::filesystem::exists(suite.Probe()))
    throw JobError("the search counts work with " + suite.Probe().string() + ", which is missing");
  const Json form = link_->Ask({{"op", "form"}});
  parts_ = FlatPartsFromJson(form.at("parts"));
  mutates_ = form.at("mutates");
}

Scorer::~Scorer() = default;

Specimen Scorer::Generate(const std::string& shape, const Arguments& size, std::uint64_t seed) {
  const Json request = {{"op", "specimen"}, {"shape", shape}, {"sizes", size}, {"seed", seed}};
  return SpecimenIn(link_->Ask(request), !parts_.empty());
}

Specimen Scorer::Mutate(const Specimen& specimen, std::uint64_t seed) {
  return SpecimenIn(link_->Ask({{"op", "specimen"}, {"seed", seed}}, specimen), !parts_.empty());
}

std::optional<TextInput> Scorer::TextOf(const Specimen& specimen) {
  try {
    const Json reply = link_->Ask({{"op", "specimen_text"}}, specimen);
    return TextInput{
        .text = reply.at("text"), .size = reply.at("sizes"), .items = reply.at("items")};
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const CaseStopped&) {
    return std::nullopt;
  }
}

std::optional<Score> Scorer::Count(const Specimen& specimen, const SizeBounds& bounds,
                                   std::int64_t limit, double seconds) {
  Json request = {{"op", "score"}, {"approach", approach_}, {"limit", limit}};
  if (metric_ == Metric::kHeap) request["heap"] = true;
  if (!bounds.most.empty()) request.update({{"least", bounds.least}, {"most", bounds.most}});
  try {
    const Json reply = link_->Ask(std::move(request), specimen, seconds);
    return Score{.value = reply.at(metric_ == Metric::kHeap    ? "heap_bytes"
                                   : metric_ == Metric::kStack ? "depth_bytes"
                                                               : "work"),
                 .work = reply.at("work"),
                 .size = reply.at("sizes"),
                 .items = specimen.flat.empty() ? reply.at("items").get<std::int64_t>()
                                                : CountValues(specimen.flat)};
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const CaseStopped& stop) {
    if (stop.reason() == StopReason::kDeclined) return std::nullopt;
    throw;
  }
}

void Scorer::Forget() { link_->Close(); }

}  // namespace ladder::bench
