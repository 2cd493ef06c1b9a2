#include "bench/jobs/sources/build_sources.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <iterator>
#include <set>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "bench/jobs/pattern.h"
#include "bench/jobs/sources/compiler.h"
#include "bench/jobs/sources/kit.h"
#include "bench/jobs/sources/make.h"
#include "bench/report/printable.h"
#include "bench/results/protocol.h"
#include "bench/support/errors.h"
#include "bench/support/files.h"
#include "bench/support/quoting.h"
#include "ladder/text.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words Listing(const char* list) { return absl::StrSplit(list, ';', absl::SkipEmpty()); }

// An installation and a build tree are laid out alike.
fs::path InPrefix(const char* part) { return ThisExecutable().parent_path().parent_path() / part; }

bool IsIn(const fs::path& folder, const fs::path& file) {
  return fs::weakly_canonical(file).string().starts_with(fs::weakly_canonical(folder).string() +
                                                         '/');
}

bool IsForLinker(const std::string& word) {
  return word.starts_with("-l") || word.starts_with("-L") || word.starts_with("-Wl,") ||
         word.ends_with(".a") || word.ends_with(".so") || word.ends_with(".o");
}

// One compiler's build of the order.
class SourceBuilder {
 public:
  SourceBuilder(const SourceOrder& order, Compiler compiler, fs::path cache)
      : order_(order), compiler_(std::move(compiler)), cache_(std::move(cache)) {
    flags_ = Words{"-O3", "-DNDEBUG"} + Listing(kKit.sanitizers) + Listing(kKit.timed_flags) +
             compiler_.flags + order.flags;
    const Pattern watches_heap("^-fsanitize=.*(address|thread|memory|leak)");
    for (const std::string& flag : compiler_.flags + order.flags) {
      if (!watches_heap.Matches(flag)) continue;
      throw UsageError(OneLine(flag, 80) +
                       " would see nothing, since ladder's own meter stands in for malloc. "
                       "-fsanitize=undefined and -D_GLIBCXX_ASSERTIONS work");
    }
#ifdef __x86_64__
    if (order.is_for_valgrind && std::ranges::any_of(flags_, MayAskForAvx512))
      flags_.emplace_back("-mno-avx512f");
#endif
    for (const std::string& file : order.files)
      Add(file.starts_with('@') ? "./" + file : file, fs::path(file).filename());
  }

  // The next steps, which need none of one another. Each of these three is called in turn.
  std::vector<BuildStep*> CompileFiles() { return TakeSteps(); }

  std::vector<BuildStep*> CompileTheRest() {
    const fs::path catalogue = InPrefix("share/ladder/approaches");
    std::set<fs::path> folders(order_.folders.begin(), order_.folders.end());
    bool is_benchmark = false;
    is_suite_ = !folders.empty();
    for (const fs::path& input : Inputs()) {
      is_suite_ |= input.filename() == "approach.h" && input.parent_path().filename() == "ladder";
      is_benchmark |= input.string().ends_with("benchmark/benchmark.h");
      const fs::path folder = catalogue / input.parent_path().filename();
      if (input.filename() == "problem.h" && fs::exists(folder / "problem.h") &&
          input.parent_path().parent_path().filename() == "approaches")
        folders.insert(folder);
    }
    if (!is_suite_ && !is_benchmark) {
      throw UsageError(Printable(order_.files.at(0)) +
                       " has nothing to measure. Include <ladder/ladder.h>, and end it with a line "
                       "such as LADDER_RACE(Make, One, Other);");
    }
    for (const fs::path& folder : folders) {
      for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        const auto is_it = [&](const std::string& given) { return IsSameFile(given, file); };
        if (file.extension() == ".cc" && std::ranges::none_of(order_.files, is_it))
          Add(file, folder.filename() / file.filename());
      }
    }
    if (is_suite_) AddFacts();
    return TakeSteps();
  }

  std::vector<BuildStep*> Link() {
    const auto command = [&](const Words& objects, const Words& libraries) {
      return compiler_.program + objects + flags_ +
             Words{"-Wl,-z,now,--as-needed", "-L" + InPrefix("lib/ladder").string(),
                   "-Wl,--start-group"} +
             libraries + Words{"-lstdc++", "-lm", "-Wl,--end-group"};
    };
    const Words timed =
        command(objects_, is_suite_ ? Listing(kKit.worker_libraries)
                                    : Words{"-lbenchmark_main", "-lbenchmark", "-pthread"});
    // A run that is under way keeps its program, whatever is built meanwhile.
    Words contents = timed;
    for (const std::string& object : objects_ + probe_objects_)
      contents.push_back(HashOfFile(object));
    executable_ = cache_ / NameFor(contents);
    steps_.push_back({timed, executable_});
    if (is_suite_ && !order_.is_for_valgrind) {
      steps_.push_back({command(probe_objects_, Listing(kKit.probe_libraries)),
                        executable_.string() + std::string(kProbeSuffix)});
    }
    return TakeSteps();
  }

  SourceBuild Result() const {
    SourceBuild build = {compiler_.label, executable_, is_suite_};
    const fs::path shared = InPrefix("share/ladder");
    for (const fs::path& input : order_.is_for_valgrind ? Inputs() : std::set<fs::path>()) {
      if (compiler_.IsSystemFile(input) || IsIn(InPrefix("include/ladder"), input)) continue;
      const bool is_shared = input.string().starts_with(shared.string());
      build.own_files[fs::weakly_canonical(input)] =
          is_shared ? input.lexically_relative(shared) : input.lexically_normal();
    }
    return build;
  }

 private:
  // Returns the object.
  std::string Compile(const std::string& source, const Words& more) {
    Words flags = flags_;
    std::erase_if(flags, IsForLinker);
    // Highway 1.0.3 would not compile for the newest CPUs, whose target it lacks by default.
    if (std::ranges::any_of(flags, MayAskForAvx512))
      flags.insert(flags.begin(), "-DHWY_DISABLED_TARGETS=HWY_AVX3_DL");
    const Words command =
        compiler_.program + Words{"-std=c++20"} + flags + more +
        Words{"-I" + InPrefix("share/ladder").string(), "-I" + InPrefix("include").string()};
    const std::string name =
        NameFor(command + Words{compiler_.identity, source, fs::absolute(source)});
    return steps_.emplace_back(BuildStep{command, cache_ / (name + ".o"), source}).output;
  }

  // `name` is what the page calls it.
  void Add(const std::string& source, const std::string& name) {
    // Lines change no code. This version of them is the last that older valgrinds read.
    objects_.push_back(Compile(source, {"-gdwarf-4", "-g1"}));
    if (!order_.is_for_valgrind) {
      probe_objects_.push_back(Compile(
          source, Listing(compiler_.is_clang ? kKit.clang_probe_flags : kKit.gnu_probe_flags)));
    }
    absl::StrAppend(&texts_, "{\"", absl::CEscape(name), "\", \"",
                    absl::CEscape(WithValidUtf8(Contents(source))), "\"},\n");
  }

  void AddFacts() {
    const std::string text = absl::StrReplaceAll(
        std::string(kFactsSource),
        {{"@commit@", ""}, {"@flags@", absl::StrJoin(flags_, " ")}, {"@sources@", texts_}});
    const fs::path source = cache_ / (NameFor({text}) + ".cc");
    if (!fs::exists(source)) WriteFile(source, text);
    probe_objects_.push_back(objects_.emplace_back(Compile(source, {"-w"})));
  }

  std::set<fs::path> Inputs() const {
    std::set<fs::path> inputs;
    for (const BuildStep& step : steps_) {
      if (!step.source.empty()) inputs.insert(step.inputs.begin(), step.inputs.end());
    }
    return inputs;
  }

  std::vector<BuildStep*> TakeSteps() {
    std::vector<BuildStep*> steps;
    for (; taken_ < steps_.size(); ++taken_) steps.push_back(&steps_[taken_]);
    return steps;
  }

  const SourceOrder& order_;
  Compiler compiler_;
  fs::path cache_;
  Words flags_;
  std::deque<BuildStep> steps_;
  std::size_t taken_ = 0;
  Words objects_;
  Words probe_objects_;
  std::string texts_;  // Of the sources, as C++.
  bool is_suite_ = false;
  fs::path executable_;
};

}  // namespace

bool MayAskForAvx512(const std::string& flags) {
  return absl::StrContains(flags, "-march") || absl::StrContains(flags, "avx512");
}

bool IsSourceFile(const std::string& name) {
  const std::string ending = absl::AsciiStrToLower(fs::path(name).extension().string());
  return ending == ".cc" || ending == ".cpp" || ending == ".cxx" || ending == ".c++";
}

std::optional<fs::path> SourcesOf(const ProblemInfo& problem) {
  if (problem.approaches.empty()) return std::nullopt;
  const fs::path file = InPrefix("share/ladder/approaches") / problem.approaches[0].source_name;
  return fs::is_regular_file(file) ? std::optional(file.parent_path()) : std::nullopt;
}

std::vector<SourceBuild> BuildSources(const SourceOrder& order, Progress& progress) {
  if (!fs::exists(InPrefix("lib/ladder"))) {
    throw UsageError(
        "only the `ladder` command builds source files, since it has the libraries beside it");
  }
  for (const std::string& file : order.files) {
    if (!fs::is_regular_file(file)) throw UsageError("there is no file " + OneLine(file, 200));
  }
  const fs::path cache = BuildsFolder();
  std::deque<SourceBuilder> builders;
  for (Compiler& compiler : CompilersNamed(order.compilers))
    builders.emplace_back(order, std::move(compiler), cache);

  const std::string what =
      order.files.empty() ? "the catalogue's code" : Printable(Listed(order.files));
  bool has_said = false;
  const auto say = [&] {
    if (!std::exchange(has_said, true)) progress.Note("Building " + what);
  };
  for (const auto stage :
       {&SourceBuilder::CompileFiles, &SourceBuilder::CompileTheRest, &SourceBuilder::Link}) {
    std::vector<BuildStep*> steps;
    for (SourceBuilder& builder : builders)
      std::ranges::copy((builder.*stage)(), std::back_inserter(steps));
    if (MakeAll(steps, say)) continue;
    throw UsageError(what + (stage == &SourceBuilder::Link
                                 ? " cannot be linked. Name any library after --, as in: -- -ledlib"
                                 : " cannot be compiled"));
  }
  std::vector<SourceBuild> builds;
  builds.reserve(builders.size());
  for (const SourceBuilder& builder : builders) builds.push_back(builder.Result());
  return builds;
}

}  // namespace ladder::bench
