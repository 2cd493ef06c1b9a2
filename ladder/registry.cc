#include "ladder/registry.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>

#include <absl/strings/ascii.h>

#include "ladder/formula.h"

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

std::vector<std::string>& Mistakes() {
  static std::vector<std::string> mistakes;
  return mistakes;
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

void CheckClaim(const std::string& where, std::string_view claim, const ProblemFacts& facts) {
  try {
    if (!claim.empty()) ParseFormula(claim, facts.ParameterNames());
  } catch (const std::invalid_argument& error) {
    Reject(where, error.what());
  }
}

void CheckStructure(const std::string& where, const AnyStructure& structure,
                    const ProblemFacts& facts) {
  if (std::ranges::any_of(facts.shapes, [](const ShapeFacts& s) { return s.parameters != 2; })) {
    Reject(where,
           "a structure's problem has two .parameters, for the data and the number of queries, and "
           "each of its shapes takes both");
  }
  CheckClaim(where + ", .build_time", structure.build_time, facts);
  CheckClaim(where + ", .query_time", structure.query_time, facts);
  CheckClaim(where + ", .kept", structure.kept, facts);
}

void CheckApproach(const std::string& where, const AnyApproach& approach,
                   const ProblemFacts& facts) {
  const bool solves = approach.borrowing || approach.consuming;
  if (!solves && !approach.recovering && !approach.structure)
    Reject(where, ".solve is missing; or of a structure, .build or .query");
  if (solves && approach.recovering) Reject(where, "give .solve or .recover, and not both");
  if (approach.recovering && !facts.evaluates)
    Reject(where, "it has .recover, so its problem needs .evaluate");
  if (approach.structure) CheckStructure(where, *approach.structure, facts);
  CheckClaim(where + ", .time", approach.time, facts);
  CheckClaim(where + ", .heap", approach.heap, facts);
  CheckClaim(where + ", .stack", approach.stack, facts);
  for (const ShapeClaims& own : approach.by_shape) {
    if (std::ranges::count(facts.shapes, own.shape, &ShapeFacts::name) == 0)
      Reject(where, "there is no " + Named("shape", own.shape));
    for (const std::string_view claim :
         {own.time, own.heap, own.stack, own.build_time, own.query_time, own.kept})
      CheckClaim(where + ", .by_shape", claim, facts);
  }
}

void CheckParameters(const std::string& where, const ProblemFacts& facts) {
  std::set<std::string_view> earlier;
  for (const ParameterFacts& parameter : facts.parameters) {
    const std::string_view name = parameter.name;
    const std::string here = where + ", " + Named("parameter", name);
    const auto plain = [](char c) { return absl::ascii_isalnum(c) || c == '_'; };
    if (name.empty() || !absl::ascii_isalpha(name[0]) || !std::ranges::all_of(name, plain) ||
        name == "log" || name == "sqrt")
      Reject(here, "a name starts with a letter, has letters, digits and '_', and is no function");
    if (parameter.usual < 1 || parameter.max < 1) Reject(here, "its sizes start at 1");
    if (!parameter.at_most.empty() && !earlier.contains(parameter.at_most))
      Reject(here, ".at_most names no earlier parameter");
    if (!earlier.insert(name).second) Reject(here, "the name is registered twice");
  }
}

void CheckShape(const std::string& where, const ShapeFacts& shape, const ProblemFacts& facts) {
  const std::vector<std::string> names = facts.ParameterNames();
  if (shape.parameters != 1 && shape.parameters != names.size()) {
    Reject(where, "it takes " + std::to_string(shape.parameters) +
                      " sizes, and the problem's .parameters name " + std::to_string(names.size()));
  }
  try {
    ParseTies(shape.ties, names);
  } catch (const std::invalid_argument& error) {
    Reject(where + ", .ties", error.what());
  }
}

void Check(const Registered& entry, std::set<std::string_view>& problem_names) {
  const ProblemFacts& facts = entry.problem->facts();
  const std::string where = Named("problem", facts.name);
  CheckName(where, facts.name, problem_names);
  if (const std::string_view field = entry.problem->MissingField(); !field.empty()) {
    Reject(where, "." + std::string(field) + " is missing");
  }
  CheckParameters(where, facts);
  std::set<std::string_view> shapes;
  for (const ShapeFacts& shape : facts.shapes) {
    const std::string here = where + ", " + Named("shape", shape.name);
    CheckName(here, shape.name, shapes);
    CheckShape(here, shape, facts);
  }
  std::set<std::string_view> approach_names;
  for (const AnyApproach& approach : entry.approaches) {
    const std::string here = where + ", " + Named("approach", approach.name);
    CheckName(here, approach.name, approach_names);
    CheckApproach(here, approach, facts);
  }
}

std::vector<Registered> JoinUp() {
  if (!Mistakes().empty()) throw std::invalid_argument(Mistakes().front());
  std::vector<Registered> registry;
  for (const AnyProblem* problem : Problems()) registry.push_back({problem, {}});
  std::ranges::sort(registry, {}, [](const Registered& r) { return r.problem->facts().name; });

  std::ranges::stable_sort(Approaches(), {}, [](const AnyApproach& approach) {
    const std::string_view name = approach.rung == Rung::kNone ? "" : approach.name;
    return std::tuple(approach.rung, name != RungName(approach.rung), name);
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

void RegisterMistake(const std::string& sentence) { Mistakes().push_back(sentence); }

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
