#include "ladder/registry.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>

#include <absl/strings/ascii.h>

#include "ladder/claim.h"

namespace ladder {
namespace {

// Constructors of constants fill these in no particular order, so they are joined up later.
std::vector<const AnyProblem*>& Problems() {
  static std::vector<const AnyProblem*> problems;
  return problems;
}

std::vector<AnyApproach>& Approaches() {
  static std::vector<AnyApproach> approaches;
  return approaches;
}

[[noreturn]] void Reject(const std::string& where, const std::string& why) {
  throw std::invalid_argument(where + ": " + why);
}

std::string Named(std::string_view kind, std::string_view name) {
  return std::string(kind) + " \"" + std::string(name) + '"';
}

// Names end up in case names, file names and command lines, so they are kept plain.
void CheckName(const std::string& where, std::string_view name, std::set<std::string_view>& taken) {
  const auto plain = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
  if (name.empty() || name.front() == '-' || !std::ranges::all_of(name, plain)) {
    Reject(where, "a name is made of letters, digits, '-' and '_', and does not start with '-'");
  }
  if (name == "all") Reject(where, "the name \"all\" is kept for the command line");
  if (!taken.insert(name).second) Reject(where, "the name is registered twice");
}

void CheckClaim(const std::string& where, std::string_view claim) {
  try {
    ParseClaim(claim);
  } catch (const std::invalid_argument& error) {
    Reject(where, error.what());
  }
}

void CheckApproach(const std::string& where, const AnyApproach& approach,
                   const std::set<std::string_view>& shapes) {
  if (!approach.borrowing && !approach.consuming) Reject(where, ".solve is missing");
  CheckClaim(where + ", .time", approach.time);
  CheckClaim(where + ", .heap", approach.heap);
  CheckClaim(where + ", .stack", approach.stack);
  for (const ShapeClaims& claims : approach.by_shape) {
    if (!shapes.contains(claims.shape))
      Reject(where, "there is no " + Named("shape", claims.shape));
    for (const std::string_view claim : {claims.time, claims.heap, claims.stack}) {
      if (!claim.empty()) CheckClaim(where + ", .by_shape", claim);
    }
  }
}

void Check(const Registered& entry, std::set<std::string_view>& problem_names) {
  const ProblemFacts& facts = entry.problem->facts();
  const std::string where = Named("problem", facts.name);
  CheckName(where, facts.name, problem_names);
  if (const std::string_view field = entry.problem->MissingField(); !field.empty()) {
    Reject(where, "." + std::string(field) + " is missing");
  }
  std::set<std::string_view> shapes;
  for (const ShapeFacts& shape : facts.shapes) {
    CheckName(where + ", " + Named("shape", shape.name), shape.name, shapes);
  }
  std::set<std::string_view> approach_names;
  for (const AnyApproach& approach : entry.approaches) {
    const std::string here = where + ", " + Named("approach", approach.name);
    CheckName(here, approach.name, approach_names);
    CheckApproach(here, approach, shapes);
  }
}

std::vector<Registered> JoinUp() {
  std::vector<Registered> registry;
  for (const AnyProblem* problem : Problems()) registry.push_back({problem, {}});
  std::ranges::sort(registry, {}, [](const Registered& r) { return r.problem->facts().name; });

  std::ranges::sort(Approaches(), {}, [](const AnyApproach& approach) {
    return std::tuple(approach.rung, approach.name != RungName(approach.rung), approach.name);
  });
  for (const AnyApproach& approach : Approaches()) {
    const auto owner = std::ranges::find_if(registry, [&](const Registered& entry) {
      return *entry.problem->facts().type == *approach.problem;
    });
    if (owner == registry.end()) {
      Reject(Named("approach", approach.name), "no Problem<...> is registered for its problem");
    }
    owner->approaches.push_back(approach);
  }

  std::set<std::string_view> names;
  for (const Registered& entry : registry) Check(entry, names);
  return registry;
}

}  // namespace

void RegisterProblem(const AnyProblem& problem) { Problems().push_back(&problem); }

void RegisterApproach(const AnyApproach& approach) { Approaches().push_back(approach); }

const std::vector<Registered>& Registry() {
  static const std::vector<Registered> registry = JoinUp();
  return registry;
}

const Registered& FindProblem(std::string_view name) {
  for (const Registered& entry : Registry()) {
    if (entry.problem->facts().name == name) return entry;
  }
  throw std::invalid_argument("there is no " + Named("problem", name));
}

const AnyApproach& Registered::FindApproach(std::string_view name) const {
  const auto found = std::ranges::find(approaches, name, &AnyApproach::name);
  if (found == approaches.end())
    throw std::invalid_argument("there is no " + Named("approach", name));
  return *found;
}

}  // namespace ladder
