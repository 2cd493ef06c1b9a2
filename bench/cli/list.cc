#include <iostream>

#include "bench/cli/flags.h"
#include "bench/report/text/listing.h"
#include "bench/support/errors.h"

namespace ladder::bench {
namespace {

class ListCommand final : public Command {
 public:
  Help Describe() const override {
    return {"list", "Show the problems, shapes, approaches and claims", "list --json"};
  }

  std::vector<Flag> Flags() override { return {JsonFlag(json_)}; }

  int Run(const Environment& environment) override {
    const Description& description = environment.suite.Describe();
    std::cout << (json_ ? RenderListingJson(description.catalogue, description.vector_targets)
                        : RenderListing(description.catalogue, description.vector_targets));
    return kAllWell;
  }

 private:
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> NewListCommand() { return std::make_unique<ListCommand>(); }

}  // namespace ladder::bench
