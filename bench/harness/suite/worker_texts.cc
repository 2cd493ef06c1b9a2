#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bench/harness/suite/suite.h"
#include "bench/harness/suite/worker_loan.h"
#include "bench/harness/texts.h"

namespace ladder::bench {
namespace {

constexpr double kJudgeSeconds = 60;

// The worker of an old ref may know only "size".
Arguments SizeIn(const Json& reply) {
  return reply.value("sizes", Arguments{reply.at("size").get<std::int64_t>()});
}

TextInput InputFromJson(const Json& json) {
  return {.text = json.at("text"), .size = SizeIn(json), .items = json.at("items")};
}

std::vector<TextInput> InputsFromJson(const Json& json) {
  std::vector<TextInput> inputs;
  for (const Json& input : json.at("inputs")) inputs.push_back(InputFromJson(input));
  return inputs;
}

class WorkerTextSession final : public TextSession {
 public:
  WorkerTextSession(Suite& suite, const LaunchOptions& options) : worker_(suite, options) {}

  TextInput Read(const std::string& problem, std::string text) override {
    const Json reply = worker_->AskAbout(text, {{"op", "read"}, {"problem", problem}});
    return {.text = std::move(text),
            .size = SizeIn(reply),
            .count = reply.at("count"),
            .items = reply.at("items")};
  }

  TextInput Generate(const std::string& problem, const std::optional<std::string>& shape,
                     const Arguments& size, std::uint64_t seed, const Deadline& deadline) override {
    Json request = {{"op", "generate"},
                    {"problem", problem},
                    {"size", size[0]},
                    {"sizes", size},
                    {"seed", seed}};
    if (shape) request["shape"] = *shape;
    return InputFromJson(worker_->Ask(request, deadline));
  }

  std::vector<TextInput> SmallInputs(const std::string& problem) override {
    return InputsFromJson(worker_->Ask({{"op", "small_inputs"}, {"problem", problem}}));
  }

  std::vector<TextInput> Shrink(const std::string& problem, const std::string& text) override {
    return InputsFromJson(worker_->Ask({{"op", "shrink"}, {"problem", problem}, {"input", text}}));
  }

  std::string Rewrite(const std::string& problem, const std::string& text) override {
    return worker_->Ask({{"op", "rewrite"}, {"problem", problem}, {"input", text}}).at("text");
  }

  bool Agree(const Case& c, const std::string& one, const std::string& other) override {
    Json request = RequestFor("agree", c);
    request.update({{"one", one}, {"other", other}});
    try {
      return worker_->Ask(std::move(request), Deadline(kJudgeSeconds)).at("agree");
    } catch (const CaseStopped&) {
      return false;  // A wrong answer can make a judge read out of bounds.
    }
  }

 private:
  WorkerLoan worker_;
};

class WorkerSolver final : public Solver {
 public:
  WorkerSolver(Suite& suite, const LaunchOptions& options) : worker_(suite, options) {}

  Solution Solve(const std::string& problem, const std::string& approach, const std::string& text,
                 bool audit, double seconds) override {
    Json reply = worker_->AskAbout(
        text, {{"op", "solve"}, {"problem", problem}, {"approach", approach}, {"audit", audit}},
        Deadline(seconds));
    return {.answer = std::move(reply.at("answer").get_ref<std::string&>()),
            .detail = reply.at("detail"),
            .hash = reply.at("answer_hash"),
            .kept_bytes = reply.at("kept_bytes"),
            .detail_hash = reply.value("detail_hash", ""),
            .with_solution = reply.value("with_solution", "")};
  }

 private:
  WorkerLoan worker_;
};

}  // namespace

std::unique_ptr<TextSession> Suite::OpenText(const LaunchOptions& options) {
  return std::make_unique<WorkerTextSession>(*this, options);
}

std::unique_ptr<Solver> Suite::OpenSolver(const LaunchOptions& options) {
  return std::make_unique<WorkerSolver>(*this, options);
}

}  // namespace ladder::bench
