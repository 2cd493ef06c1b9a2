#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "bench/harness/scorer.h"
#include "bench/harness/suite/suite.h"
#include "bench/harness/suite/worker_link.h"
#include "bench/results/formats/flat_message.h"
#include "bench/results/formats/json.h"
#include "bench/results/protocol.h"
#include "bench/support/clock.h"
#include "bench/support/errors.h"
#include "ladder/input_error.h"
#include "ladder/values.h"

namespace ladder::bench {
namespace {

// Its probe lives until an input ends it.
class ProbeScorer final : public Scorer {
 public:
  ProbeScorer(const Suite& suite, SeriesId id, Metric metric)
      : suite_(suite), id_(std::move(id)), metric_(metric) {
    const Json form = Ask({{"op", "form"}});
    parts_ = FlatPartsFromJson(form.at("parts"));
    mutates_ = form.at("mutates");
  }

  const std::vector<FlatPart>& parts() const override { return parts_; }
  bool mutates() const override { return mutates_; }

  Specimen Generate(const std::string& shape, const Arguments& size, std::uint64_t seed) override {
    return SpecimenIn(Ask({{"op", "specimen"}, {"shape", shape}, {"sizes", size}, {"seed", seed}}));
  }

  Specimen Mutate(const Specimen& specimen, std::uint64_t seed) override {
    return SpecimenIn(Ask({{"op", "specimen"}, {"seed", seed}}, specimen));
  }

  std::optional<TextInput> TextOf(const Specimen& specimen) override {
    try {
      const Json reply = Ask({{"op", "specimen_text"}}, specimen);
      return TextInput{
          .text = reply.at("text"), .size = reply.at("sizes"), .items = reply.at("items")};
    } catch (const InputError&) {
      return std::nullopt;
    } catch (const CaseStopped&) {
      return std::nullopt;
    }
  }

  std::optional<Score> Count(const Specimen& specimen, const SizeBounds& bounds, std::int64_t limit,
                             double seconds) override {
    Json request = {{"op", "score"}, {"approach", id_.approach}, {"limit", limit}};
    if (metric_ == Metric::kHeap) request["heap"] = true;
    if (!bounds.most.empty()) request.update({{"least", bounds.least}, {"most", bounds.most}});
    try {
      const Json reply = Ask(std::move(request), specimen, seconds);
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

  void Forget() override { probe_.reset(); }

 private:
  static constexpr double kMakingSeconds = 10;

  Json Ask(Json request, const Specimen& specimen = {}, double seconds = kMakingSeconds) {
    if (!probe_) probe_ = suite_.LaunchProbe({});
    request["problem"] = id_.problem;
    try {
      return probe_->AskAbout(specimen.flat.empty() ? specimen.text : PackFlat(specimen.flat),
                              std::move(request), Deadline(seconds));
    } catch (const CaseStopped& stop) {
      if (stop.reason() != StopReason::kDeclined) probe_.reset();
      throw;
    }
  }

  Specimen SpecimenIn(const Json& reply) const {
    const auto& text = reply.at("text").get_ref<const std::string&>();
    return parts_.empty() ? Specimen{.text = text} : Specimen{.flat = UnpackFlat(text)};
  }

  const Suite& suite_;
  SeriesId id_;
  Metric metric_;
  std::unique_ptr<WorkerLink> probe_;
  std::vector<FlatPart> parts_;
  bool mutates_ = false;
};

}  // namespace

std::unique_ptr<Scorer> Suite::OpenScorer(const SeriesId& id, Metric metric) {
  if (!std::filesystem::exists(Probe()))
    throw JobError("the search counts work with " + Probe().string() + ", which is missing");
  return std::make_unique<ProbeScorer>(*this, id, metric);
}

}  // namespace ladder::bench
